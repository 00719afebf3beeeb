"""An ACT-R model as frozen data.

In a slot, a plain string is a chunk's name, `"=x"` is a variable, `Text` is a Lisp string, `None` is nil and `True`
is t. An expression is a value, or a tuple in Lisp's order such as `("+", "=n", 1)`. With a `Text` in first place,
it calls the command of that name, which the task supplies.

    Production(
        "count-down",
        when=[Match("goal", ("left", ">", 0), left="=n"), Query("retrieval", state="free")],
        then=[Bind("=m", ("-", "=n", 1)), Modify("goal", left="=m"), Request("retrieval", number="=m")],
    )
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple, TypeAlias, TypeGuard

from nl2ca.actr.parameters import Parameters


class ModelWarning(UserWarning):
    """Something in a model that Lisp ACT-R accepts with a warning, or that has no effect here."""


@dataclass(frozen=True)
class Text:
    """A Lisp string. Unlike a name, it is no chunk, spreads no activation, and is compared without regard to case."""

    text: str


@dataclass(frozen=True)
class Items:
    """A Lisp list as a value. Like a string, it is no chunk."""

    values: tuple["Value", ...]


Value: TypeAlias = str | float | bool | Text | Items | None
Expression: TypeAlias = "Value | tuple[Expression, ...]"


def is_variable(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and len(value) > 1 and value.startswith("=")


class SlotTest(NamedTuple):
    """`slot` may be a variable, or in a retrieval request a parameter such as `:recently-retrieved`."""

    slot: str
    operator: str  # == != < <= > >=
    value: Value


class _Frozen:
    """Takes lists and keeps tuples, so that a model cannot change after it is made."""

    def __post_init__(self) -> None:
        for name, value in (values := vars(self)).items():
            if isinstance(value, list):
                values[name] = tuple(value)


@dataclass(frozen=True, init=False)
class BufferStatement:
    """Slots come as keywords, as `(slot, value)`, as `(slot, operator, value)` or as a mapping.

    In an action, a lone name or variable stands for all the slots of that chunk. `isa` adds the type's defaults.
    """

    buffer: str
    tests: tuple[SlotTest, ...]
    chunk: str | None
    isa: str | None

    def __init__(
        self, buffer: str, /, *parts: tuple | Mapping[str, Value] | str, isa: str | None = None, **slots: Value
    ) -> None:
        tests, chunk = [], None
        for part in (*parts, slots):
            if isinstance(part, str):
                chunk = part
            elif isinstance(part, Mapping):
                tests += [SlotTest(slot, "==", value) for slot, value in part.items()]
            else:
                tests.append(SlotTest(part[0], "==", part[1]) if len(part) == 2 else SlotTest(*part))
        vars(self).update(buffer=buffer, tests=tuple(tests), chunk=chunk, isa=isa)


class Match(BufferStatement):
    """`=buffer>` as a condition."""


class Query(BufferStatement):
    """`?buffer>`, on `state`, `buffer`, `error`, or what its module adds, such as `recently-retrieved`."""


class Modify(BufferStatement):
    """`=buffer>` as an action. With no slots, it only keeps the chunk from being harvested."""


class Request(BufferStatement):
    """`+buffer>`"""


class RequestChange(BufferStatement):
    """`*buffer>`: the buffer's module makes the change, which takes the imaginal module its usual delay."""


class Overwrite(BufferStatement):
    """`@buffer>`: the old chunk does not go to memory."""


class Clear(BufferStatement):
    """`-buffer>`"""


@dataclass(frozen=True)
class Bind:
    """`!bind!`. As a condition, it fails when the expression is nil."""

    variable: str
    expression: Expression
    safe: bool = False  # production compilation may carry it over


@dataclass(frozen=True)
class Eval:
    """`!eval!`: a condition that must not be nil, or an action such as `("trigger-reward", "=pay")`."""

    expression: Expression
    safe: bool = False


@dataclass(frozen=True)
class Output(_Frozen):
    """`!output!`. A `Text` in first place is a format for the other values."""

    values: Sequence[Value]


@dataclass(frozen=True)
class Call(_Frozen):
    """`!eval! ("name" ...)`: an action that the engine reports to the task, and runs if the task has such a command."""

    name: str
    values: Sequence[Value] = ()


@dataclass(frozen=True)
class Stop:
    """`!stop!`"""


Condition: TypeAlias = Match | Query | Bind | Eval
Action: TypeAlias = Modify | Request | RequestChange | Overwrite | Clear | Bind | Eval | Output | Call | Stop


@dataclass(frozen=True)
class Production(_Frozen):
    name: str
    when: Sequence[Condition] = ()
    then: Sequence[Action] = ()
    _: KW_ONLY
    utility: float | None = None  # :u, or else the parameter iu
    reward: float | bool | None = None  # True is the null reward, which only ends the episode
    action_time: float | None = None  # :at in seconds, or else the parameter dat
    fixed_utility: bool = False
    offsets: Sequence[str] = ()  # ours: slots of the goal whose numbers add to the utility in a choice, not in learning
    disabled: bool = False
    documentation: str = ""


@dataclass(frozen=True)
class ChunkType(_Frozen):
    """Declares slots. A slot that no type declares is an error."""

    name: str
    slots: Sequence[str] = ()
    _: KW_ONLY
    defaults: Mapping[str, Value] = field(default_factory=dict)
    include: Sequence[str] = ()


@dataclass(frozen=True)
class Chunk(_Frozen):
    name: str
    slots: Mapping[str, Value] = field(default_factory=dict)
    _: KW_ONLY
    isa: str | None = None
    base_level: float | None = None  # without base-level learning
    references: float | None = None  # with it: how often it has been used, by default once for each time below
    reference_times: Sequence[float] | None = None  # newest first; by default evenly spread over its life
    creation_time: float = 0.0
    permanent_noise: float | None = None


@dataclass(frozen=True)
class Model(_Frozen):
    name: str
    _: KW_ONLY
    parameters: Parameters = field(default_factory=Parameters)
    chunk_types: Sequence[ChunkType] = ()
    memory: Sequence[Chunk] = ()  # add-dm
    chunks: Sequence[Chunk] = ()  # define-chunks: known by name, but not in memory
    productions: Sequence[Production] = ()
    # The name of the chunk that each buffer starts with. Of several, each pushes the one before it into memory.
    buffers: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)
    similarities: Sequence[tuple[str, str, float]] = ()
    associations: Sequence[tuple[str, str, float]] = ()  # add-sji: source j, chunk i, strength
    setup: Sequence[Call] = ()  # commands that run at the start of each run, such as install-device
    variables: Mapping[str, Value] = field(default_factory=dict)  # for `symbol-value` and `set`, at the start of a run
    source: str = field(default="", compare=False)  # the file, for messages

    def first_chunks(self) -> list[tuple[str, str]]:
        """Each buffer and chunk of `buffers`, in the order in which they are placed."""
        return [(buffer, name) for buffer, n in self.buffers.items() for name in ((n,) if isinstance(n, str) else n)]
