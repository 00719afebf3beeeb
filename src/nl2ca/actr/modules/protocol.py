"""What a module is. The standard ones are written against this protocol too.

class Counter(Module):
    name = "counter"
    buffers = (Buffer("tally", "counter"),)
    chunk_types = chunk_types("total: sum")

    def request(self, buffer: str, request: ModuleRequest) -> None:
        self.host.schedule(100, self.host.buffers[buffer].put, {"sum": request.get("sum") + 1})
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from nl2ca.actr.kernel.layout import NIL, SERIAL_BITS
from nl2ca.actr.model import Chunk, ChunkType, SlotTest, Value

if TYPE_CHECKING:
    from nl2ca.actr.live.host import Host

LOW, MEDIUM, HIGH = range(3)  # the detail of the trace at which an event shows
CodedTest = tuple[str, str, float]  # a slot, an operator, and a value as the kernel holds it


@dataclass(frozen=True)
class Buffer:
    name: str
    module: str  # as the trace shows it
    _: KW_ONLY
    queries: tuple[str, ...] = ()  # besides `state`, `buffer` and `error`
    request_parameters: tuple[str, ...] = ()
    takes_changes: bool = False  # requests with `*`
    harvested: bool = True  # it is cleared by a production that matches it and does not keep it
    checked: bool = True  # a request waits for `state free`, unless the production has a query of its own
    copies: bool = False  # each chunk in it has a name of its own
    state_of: str = ""  # another buffer, whose `state` it shares
    compiles_as: str = "motor"  # goal, imaginal, retrieval, perceptual or motor, for production compilation


CORE_BUFFERS = (
    Buffer("goal", "goal", takes_changes=True, harvested=False, checked=False, compiles_as="goal"),
    Buffer("imaginal", "imaginal", takes_changes=True, compiles_as="imaginal"),
    Buffer("retrieval", "declarative", queries=("recently-retrieved",), checked=False, compiles_as="retrieval"),
)


class ModuleRequest:
    """A request with its variables filled in. Read its values at once: clearing the buffer may merge their chunks."""

    __slots__ = ("_decode", "codes", "memo")

    def __init__(self, codes: list[CodedTest], decode: Callable[[float], Value]) -> None:
        self.codes, self._decode = codes, decode
        self.memo: Any = None  # for what the module makes of it: an equal request may come as this same object

    @property
    def tests(self) -> list[SlotTest]:
        return [SlotTest(slot, operator, self._decode(code)) for slot, operator, code in self.codes]

    def code(self, slot: str) -> float:
        for name, operator, code in self.codes:
            if name == slot and operator == "==":
                return code
        return NIL

    def get(self, slot: str) -> Any:
        """The value that the slot is to have, or None."""
        return self._decode(self.code(slot))


class Module:
    """One instance serves a model for all of its runs. Times are whole milliseconds."""

    name: ClassVar[str]
    buffers: ClassVar[Sequence[Buffer]] = ()
    chunk_types: ClassVar[Sequence[ChunkType]] = ()
    chunks: ClassVar[Sequence[Chunk]] = ()
    parameters: ClassVar[Mapping[str, Any]] = {}  # names for `sgp`, with their defaults; see `host.parameter`
    stems: ClassVar[Sequence[str]] = ()  # what it names its chunks after, as `text` for text0, text1, ...
    commands: ClassVar[Sequence[str]] = ()  # its methods that a task or a model file may call, as Lisp spells them

    def __init__(self, host: "Host") -> None:
        self.host = host

    def reset(self) -> None:
        """A run starts. The buffers are empty, and no event is pending."""

    def request(self, buffer: str, request: ModuleRequest) -> None:
        """`+buffer>`. The buffer is cleared next, so schedule the result, with no delay if need be."""
        self.host.warn(self.name, f"The {buffer} buffer takes no requests")

    def change(self, buffer: str, request: ModuleRequest) -> None:
        """`*buffer>`, if the buffer `takes_changes`."""
        self.host.warn(self.name, f"The {buffer} buffer takes no modification requests")

    def query(self, buffer: str, name: str, value: Value) -> bool:
        """One of the buffer's own `queries`."""
        return False


def chunk_types(*lines: str) -> tuple[ChunkType, ...]:
    """Each line is as `name: slot slot=default`, where a default is a name, or t."""
    types = []
    for line in lines:
        name, slots = line.split(":")
        parts = [slot.partition("=") for slot in slots.split()]
        defaults: dict[str, Value] = {slot: default == "t" or default for slot, _, default in parts if default}
        types.append(ChunkType(name, [slot for slot, _, _ in parts], defaults=defaults))
    return tuple(types)


def command_types(**slots: str) -> tuple[ChunkType, ...]:
    """For each request, a type whose `cmd` is its own name."""
    names = {name.replace("_", "-"): own for name, own in slots.items()}
    return chunk_types(*(f"{name}: cmd={name} {own}" for name, own in names.items()))


def command_chunks(types: Sequence[ChunkType]) -> tuple[Chunk, ...]:
    """These let a request be a lone name, as in `+manual> click-mouse`."""
    return tuple(Chunk(kind.name, kind.defaults) for kind in types)


def copy_serial(number: int, copy: int) -> int:
    """What follows a module's stem in the name of a copy, as 3 and 0 in text3-0."""
    return number << SERIAL_BITS | copy % 63 + 1 << SERIAL_BITS - 6


def command_of(request: ModuleRequest) -> Any:
    return request.get("cmd") or (request.get("clear") and "clear")
