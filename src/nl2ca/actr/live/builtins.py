"""The engine's own commands, by their names in Lisp ACT-R.

Each is a public method of a class in `operations`. A name is a `str`, a string a `Text`, and a list a `list`.
"""

import inspect
from typing import TYPE_CHECKING, Any

from nl2ca.actr.lisp.code import TAKE_LISTS
from nl2ca.actr.lisp.definitions import is_keyword
from nl2ca.actr.live.commands import Function
from nl2ca.actr.live.operations.devices import DeviceOperations
from nl2ca.actr.live.operations.memory import MemoryOperations
from nl2ca.actr.live.operations.printing import PrintingOperations
from nl2ca.actr.live.operations.time import TimeOperations
from nl2ca.actr.modules.catalog import STANDARD_MODULES
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

_GROUPS = (MemoryOperations, TimeOperations, DeviceOperations, PrintingOperations)
_METHODS = {group: [name for name in vars(group) if name[0] != "_"] for group in _GROUPS}
_PLAIN_NAMES = [
    *(name.replace("_", "-") for names in _METHODS.values() for name in names),
    *(name for module in STANDARD_MODULES for name in module.commands),
]
BUILTIN_NAMES = frozenset([*_PLAIN_NAMES, *(f"{name}-fct" for name in _PLAIN_NAMES)])


def builtin_commands(host: "Host") -> dict[str, Function]:
    methods = [getattr(owner, name) for group, names in _METHODS.items() for owner in [group(host)] for name in names]
    methods += [getattr(module, name.replace("-", "_")) for module in host.modules.values() for name in module.commands]
    commands = {method.__name__.replace("_", "-"): _with_keywords(method) for method in methods}
    return commands | {f"{name}-fct": _with_list(own) if name in TAKE_LISTS else own for name, own in commands.items()}


def _with_list(function: Function) -> Function:
    return lambda *arguments: function(*arguments[:-1], *(arguments[-1] or ()))


def _with_keywords(function: Any) -> Function:
    """Options come as in Lisp, `:x 10`, or as the remote interface sends them, in a last list of pairs."""
    if not (names := function.__kwdefaults__):
        return function
    positions = function.__code__.co_argcount - inspect.ismethod(function)

    def call(*arguments: Any) -> Any:
        start = next((i for i, item in enumerate(arguments[:positions]) if _names_option(item, names)), positions)
        rest = arguments[start:]
        pairs = (
            rest[0] or () if len(rest) == 1 and not is_keyword(rest[0]) else zip(rest[::2], rest[1::2], strict=False)
        )
        options = {str(name).lower().lstrip(":").replace("-", "_"): value for name, value in pairs}
        for name in options.keys() - names.keys():
            raise InputError(function.__name__.replace("_", "-"), f"it has no option :{name}")
        return function(*arguments[:start], **options)

    return call


def _names_option(item: Any, names: dict[str, Any]) -> bool:
    return is_keyword(item) and item[1:].replace("-", "_") in names
