"""A module in the style of the remote interface, whose parts are commands."""

from collections.abc import Sequence
from typing import Any

from nl2ca.actr.client.loaded import connection, inward, outward
from nl2ca.actr.model import Value
from nl2ca.actr.modules.protocol import Buffer, Module, ModuleRequest

_MODIFIERS = {"==": "=", "!=": "-"}


def module_from_commands(
    name: str, buffers: Sequence[Any], parameters: Sequence[Any], interface: Sequence[Any]
) -> type[Module]:
    commands = {str(part).lower(): command for part, command in interface}
    options = {
        str(parameter).lower().lstrip(":"): dict(rest[0] or () if rest else ()) for parameter, *rest in parameters
    }

    def call(part: str, *arguments: Any) -> Any:
        own = commands.get(part)
        results = [connection.call_own(c, *arguments) for c in (own if isinstance(own, list) else [own]) if c]
        return results[-1] if results else None

    class Remote(Module):
        def reset(self) -> None:
            if not hasattr(self, "_model"):
                self._model = outward(self.host.model.name)
                call("creation", self._model)
            call("reset", self._model)
            for parameter in options:
                call("params", self._model, [f":{parameter.upper()}", outward(self.host.parameter(parameter))])

        def request(self, buffer: str, request: ModuleRequest) -> None:
            call("request", self._model, buffer.upper(), _specification(request))

        def change(self, buffer: str, request: ModuleRequest) -> None:
            call("buffer-mod", self._model, buffer.upper(), _specification(request))

        def query(self, buffer: str, name: str, value: Value) -> bool:
            return bool(call("query", self._model, buffer.upper(), name.upper(), outward(value)))

    Remote.name = name.lower()
    Remote.buffers = [_buffer(Remote.name, inward(buffer), "buffer-mod" in commands) for buffer in buffers]
    Remote.parameters = {
        own: inward(given.get("default-value")) for own, given in options.items() if given.get("owner", True)
    }
    return Remote


def _buffer(module: str, described: Any, takes_changes: bool) -> Buffer:
    """A name, or a list of it, its spread of activation, its request parameters and its queries."""
    name, _, parameters, queries, *_ = *(described if isinstance(described, list) else [described]), None, None, None
    own = tuple(map(str, (*(queries or ()), "state")))
    return Buffer(
        str(name), module, queries=own, request_parameters=tuple(parameters or ()), takes_changes=takes_changes
    )


def _specification(request: ModuleRequest) -> list[list[Any]]:
    return [[_MODIFIERS.get(op, op), slot.upper(), outward(value, embeds=True)] for slot, op, value in request.tests]
