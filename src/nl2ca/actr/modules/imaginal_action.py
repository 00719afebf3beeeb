"""The imaginal module's second buffer, through which a command changes the imaginal chunk."""

from typing import Any

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.functions import items_of
from nl2ca.actr.model import Text
from nl2ca.actr.modules.protocol import LOW, MEDIUM, Buffer, Module, ModuleRequest, chunk_types
from nl2ca.actr.output import printed


class ImaginalAction(Module):
    name = "imaginal"
    buffers = (Buffer("imaginal-action", "imaginal", state_of="imaginal"),)
    chunk_types = chunk_types("generic-action: action slots result", "simple-action: action slots simple=t")
    commands = ("set-imaginal-free", "set-imaginal-error")

    def request(self, buffer: str, request: ModuleRequest) -> None:
        host, imaginal, action = self.host, self.host.buffers["imaginal"], request.get("action")
        if imaginal.status & k.BUSY:
            host.warn("imaginal", "A request was ignored because the imaginal module was busy")
            return
        if not isinstance(action, str | Text):
            host.warn("imaginal", "An imaginal-action request needs a command in its action slot")
            return
        imaginal.set_busy(True)
        imaginal.set_error(False)
        result = host.call(action.text if isinstance(action, Text) else action, *items_of(request.get("slots")))
        if request.get("simple"):
            delay = k.milliseconds(host.parameters.imaginal_delay)
            delay = host.random.varied(delay) if host.parameters.vidt else delay
            host.schedule_shown(0, imaginal.clear, [], "imaginal", "CLEAR-BUFFER IMAGINAL", MEDIUM, 0)
            host.schedule(delay, self._finish, result, priority=-1000)

    def set_imaginal_free(self) -> bool:
        self.host.buffers["imaginal"].set_busy(False)
        return True

    def set_imaginal_error(self) -> bool:
        self.host.buffers["imaginal"].fail()
        self.host.buffers["imaginal-action"].fail()
        return True

    def _finish(self, result: Any) -> None:
        if self.host.chunks.find(result):
            self.host.trace("imaginal", f"SET-BUFFER-CHUNK IMAGINAL {printed(result)}", LOW)
            self.host.buffers["imaginal"].put_copy(result)
        else:
            self.set_imaginal_error()
        self.set_imaginal_free()
