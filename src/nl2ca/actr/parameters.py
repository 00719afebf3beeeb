"""ACT-R's general parameters, under their `sgp` names and with Lisp's defaults. Times are in seconds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from typing import Any

from nl2ca.errors import InputError, suggest

BUFFERS = ("goal", "imaginal", "retrieval")
DETAILS = ("low", "medium", "high")
LARGEST_NUMBER = 3.4e38  # of a Lisp single float
LONGEST_SECONDS = 1e12


def is_number(value: object, low: float = -LARGEST_NUMBER, high: float = LARGEST_NUMBER) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and low <= value <= high  # type: ignore[operator]


@dataclass(frozen=True, kw_only=True)
class Parameters:
    esc: bool = False  # subsymbolic computations: without them there is no activation, `egs` noise or learning
    er: bool = False  # break ties at random
    seed: int | tuple[int, int] = 0  # Lisp's form, (seed, draws made), gives the first run Lisp's random numbers
    # Productions
    dat: float = 0.05
    egs: float = 0.0  # scale of logistic utility noise
    gumbel: float = 0.0  # ours: scale of Gumbel utility noise, which makes choice a softmax at this temperature
    ul: bool = False
    alpha: float = 0.2
    reward_decay: float = 1.0  # ours: reward lost for each second since a production was selected
    iu: float = 0.0
    ut: float | None = None
    do_not_harvest: tuple[str, ...] = ()  # besides the goal
    # Memory
    bll: float | None = None
    ol: bool | int = True
    blc: float = 0.0
    ans: float | None = None
    pas: float | None = None
    lf: float = 1.0
    le: float = 1.0
    rt: float = 0.0
    mp: float | None = None
    ms: float = 0.0
    md: float = -1.0
    mas: float | None = None
    nsji: bool = False
    ga: float = 0.0
    imaginal_activation: float = 1.0
    retrieval_activation: float = 0.0
    declarative_num_finsts: int = 4
    declarative_finst_span: float = 3.0
    ignore_buffers: tuple[str, ...] = ()  # their chunks do not go to memory
    # Timing
    imaginal_delay: float = 0.2
    randomize_time: bool | int = False
    vpft: bool = False
    vidt: bool = False
    # The printed trace
    trace_detail: str = "medium"
    act: bool = False
    ult: bool = False

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            expected, accepts = _RULES.get(name) or (_SWITCH if isinstance(DEFAULTS[name], bool) else _NUMBER)
            if not (accepts(value) or (value is None and DEFAULTS[name] is None)):
                raise InputError(f"parameter {lisp_name(name)}", f"must be {expected}, not {value!r}")

    def updated(self, changes: Mapping[str, Any]) -> "Parameters":
        """A copy with changes, whose names may be written as in Lisp (`:imaginal-delay`), with None for nil."""
        named: dict[str, Any] = {}
        for written, value in changes.items():
            name = written.lower().removeprefix(":").replace("-", "_")
            if name not in DEFAULTS:
                known = suggest(lisp_name(name), map(lisp_name, DEFAULTS))
                raise InputError(f"parameter {lisp_name(name)}", f"is unknown or not supported; {known}")
            value = tuple(value) if isinstance(value, list) else value
            if isinstance(DEFAULTS[name], tuple):
                value = (value,) if isinstance(value, str) else value or ()
            named[name] = False if value is None and isinstance(DEFAULTS[name], bool) else value
        return replace(self, **named)


def lisp_name(name: str) -> str:
    return ":" + name.replace("_", "-")


def _whole(value: object, low: int, high: int) -> bool:
    return isinstance(value, Integral) and is_number(value, low, high)


def _is_seed(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) == 2 and _whole(value[0], 0, 2**64 - 1) and _whole(value[1], 0, 10**9)
    return _whole(value, 0, 2**127)


DEFAULTS = {item.name: item.default for item in fields(Parameters)}
_SWITCH = ("t or nil", lambda value: isinstance(value, bool))
_NUMBER = ("a number", is_number)
_RULES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(
        ("dat", "egs", "gumbel", "ans", "pas", "bll", "lf", "le", "imaginal_delay", "declarative_finst_span"),
        ("a number that is not negative", lambda value: is_number(value, 0, LONGEST_SECONDS)),
    ),
    **dict.fromkeys(
        ("ol", "randomize_time"),
        ("t, nil or a positive whole number", lambda value: isinstance(value, bool) or _whole(value, 1, 10**6)),
    ),
    **dict.fromkeys(
        ("do_not_harvest", "ignore_buffers"),
        ("among " + ", ".join(BUFFERS), lambda value: isinstance(value, tuple) and all(b in BUFFERS for b in value)),
    ),
    "alpha": ("between 0 and 1", lambda value: is_number(value, 0, 1)),
    "seed": ("a whole number, or Lisp's (seed count) with a count of at most 1,000,000,000", _is_seed),
    "declarative_num_finsts": ("a whole number up to 1,000,000", lambda value: _whole(value, 0, 10**6)),
    "trace_detail": ("low, medium or high", lambda value: value in DETAILS),
}
