"""ACT-R's general parameters, under their `sgp` names and with Lisp's defaults. Times are in seconds."""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import dataclass, fields
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Any

from nl2ca.errors import InputError

BUFFERS = ("goal", "imaginal", "retrieval")  # those that the kernel serves
MODULE_BUFFERS = (
    "visual-location", "visual", "manual", "aural-location", "aural", "vocal", "temporal", "imaginal-action",
    "blending",
)  # fmt: skip
DETAILS = ("low", "medium", "high")
LARGEST_NUMBER = 3.4e38  # of a Lisp single float
LONGEST_SECONDS = 1e12
_LIST_HOOKS = (
    "cycle-hook conflict-set-hook utility-offsets reward-notify-hook activation-offsets retrieval-request-hook "
    "retrieval-set-hook retrieved-chunk-hook chunk-add-hook chunk-merge-hook"
).split()
HOOKS = (
    *_LIST_HOOKS,
    *"utility-hook reward-hook sim-hook sji-hook bl-hook spreading-hook partial-matching-hook noise-hook".split(),
    "visual-encoding-hook",
)
# These change only what Lisp displays or how it stores things.
WITHOUT_EFFECT = frozenset(
    "cmdt cst crt lhst rhst sact cbct model-warnings style-warnings trace-filter ncnar dcnn short-copy-names use-tree "
    "show-focus stable-loc-names buffer-trace buffer-trace-step traced-buffers save-buffer-trace "
    "force-visual-commands optimize-visual blt sblt production-activation bold-exp bold-inc bold-negative "
    "bold-param-mode bold-positive bold-scale bold-settle neg-bold-exp neg-bold-scale point-predict".split()
)
_ACTIVATIONS = [f"{buffer}-activation" for buffer in MODULE_BUFFERS]
_SUBSYMBOLIC = ("egs", "ul", "ans", "pas", "bll", "blc", "mp", "mas", "rt", "lf", "le")
_LIKENESS = 0.8  # of a misspelled name to the one meant


def is_number(value: object, low: float = -LARGEST_NUMBER, high: float = LARGEST_NUMBER) -> bool:
    is_real = type(value) in (int, float) or (isinstance(value, Real) and not isinstance(value, bool))  # quicker first
    return is_real and low <= value <= high  # type: ignore[operator]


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
    do_not_harvest: tuple[str, ...] = ()  # besides the goal and the temporal buffer
    do_not_query: tuple[str, ...] = ()  # requests to these do not wait for a free module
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
    v: bool = True  # whether the client prints the trace
    pct: bool = False
    # Procedural partial matching and production compilation
    ppm: float | None = None
    epl: bool = False
    nu: float = 0.0
    tt: float = 2.0
    # Vision
    visual_attention_latency: float = 0.085
    visual_num_finsts: int = 4
    visual_finst_span: float = 3.0
    visual_onset_span: float = 0.5
    visual_movement_tolerance: float = 0.5
    scene_change_threshold: float = 0.25
    auto_attend: bool = False
    delete_visicon_chunks: bool = True  # so a test against `current` is ignored once its item has gone
    tracking_clear: bool = True
    overstuff_visual_location: bool = False
    unstuff_visual_location: bool | float = True
    viewing_distance: float = 15.0
    pixels_per_inch: float = 72.0
    process_cursor: bool = False
    # Movement
    motor_feature_prep_time: float = 0.05
    motor_initiation_time: float = 0.05
    motor_burst_time: float = 0.05
    min_fitts_time: float = 0.1
    peck_fitts_coeff: float = 0.075
    cursor_fitts_coeff: float = 0.1
    default_target_width: float = 1.0
    key_closure_time: float = 0.01
    cursor_noise: bool = False
    incremental_mouse_moves: bool | float = False
    needs_mouse: bool = False
    # Hearing and speech
    digit_detect_delay: float = 0.3
    digit_duration: float = 0.6
    digit_recode_delay: float = 0.5
    tone_detect_delay: float = 0.05
    tone_recode_delay: float = 0.285
    sound_decay_time: float = 3.0
    overstuff_aural_location: bool = False
    unstuff_aural_location: bool | float = False
    char_per_syllable: float = 3
    syllable_rate: float = 0.15
    subvocalize_detect_delay: float = 0.3
    # The sense of time
    time_master_start_increment: float = 0.011
    time_mult: float = 1.1
    time_noise: float = 0.015
    record_ticks: bool = True
    # Blending
    tmp: float | None = None
    min_bl: float | None = None
    blend_all_slots: bool = False
    # By the names of `sgp`: hooks, each a command's name or a callable; and what modules add, as `visual-activation`
    hooks: tuple[tuple[str, Any], ...] = ()
    others: tuple[tuple[str, Any], ...] = ()
    cache_sim_hook_results: bool = False

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not DEFAULTS[name]:
                _check(name, value)

    def updated(self, changes: Mapping[str, Any], added: Collection[str] = ()) -> "Parameters":
        """A copy with changes, whose names may be written as in Lisp (`:imaginal-delay`), with None for nil.

        `added` are the names of the parameters that the user's modules have.
        """
        changed = copy(self)
        values = vars(changed)
        for written, value in changes.items():
            name, value = plain_name(written), tuple(value) if isinstance(value, list) else value
            if (field := name.replace("-", "_")) in DEFAULTS:
                if isinstance(DEFAULTS[field], tuple):
                    value = (value,) if isinstance(value, str) else value or ()
                values[field] = _check(field, False if value is None and isinstance(DEFAULTS[field], bool) else value)
            elif name in HOOKS:
                values["hooks"] = _check("hooks", changed._with_hook(name, value))
            elif name in added or name in _ACTIVATIONS:
                if name.endswith("-activation"):
                    _check(name, value)
                values["others"] = tuple(sorted((dict(changed.others) | {name: value}).items()))
            else:
                likeness = 0.66 if len(name) <= 3 else max(_LIKENESS, 1 - 2 / len(name))
                near = get_close_matches(name, [*NAMES, *added], 1, likeness) if len(name) >= 3 else []
                hint = f"; did you mean ':{near[0]}'?" if near else ""
                raise InputError(f"parameter :{name}", f"is unknown or not supported{hint}")
        return changed

    def hooks_of(self, name: str) -> list[Any]:
        return [function for hook, function in self.hooks if hook == name]

    def _with_hook(self, name: str, value: Any) -> tuple[tuple[str, Any], ...]:
        """As in Lisp, some hooks are lists that each setting adds to, and nil empties a hook."""
        value = getattr(value, "text", value)
        kept = [pair for pair in self.hooks if pair[0] != name or (value and name in _LIST_HOOKS and pair[1] != value)]
        return (*kept, (name, value)) if value else tuple(kept)

    def without_effect(self) -> list[str]:
        """The parameters that are set, but do nothing while `:esc` is off."""
        return [] if self.esc else [lisp_name(name) for name in _SUBSYMBOLIC if getattr(self, name) != DEFAULTS[name]]


def plain_name(written: str) -> str:
    return written.lower().removeprefix(":").replace("_", "-")


def _check(name: str, value: Any) -> Any:
    default = DEFAULTS.get(name, 0.0)
    expected, accepts = _RULES.get(name) or (_SWITCH if isinstance(default, bool) else _NUMBER)
    if not (accepts(value) or (value is None and default is None)):
        raise InputError(f"parameter {lisp_name(name)}", f"must be {expected}, not {value!r}")
    return value


def lisp_name(name: str) -> str:
    return ":" + name.replace("_", "-")


def _whole(value: object, low: int, high: int) -> bool:
    return isinstance(value, Integral) and is_number(value, low, high)


def _is_seed(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) == 2 and _whole(value[0], 0, 2**64 - 1) and _whole(value[1], 0, 10**9)
    return _whole(value, 0, 2**127)


DEFAULTS = {item.name: item.default for item in fields(Parameters)}
NAMES = (*(plain_name(name) for name in DEFAULTS if name not in ("hooks", "others")), *HOOKS, *_ACTIVATIONS)
_MEASURES = ("_time", "_delay", "_span", "_latency", "_duration", "_coeff", "_tolerance", "_threshold")
_SWITCH = ("t or nil", lambda value: isinstance(value, bool))
_NUMBER = ("a number", is_number)
_RULES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(
        (
            *("dat", "egs", "gumbel", "ans", "pas", "bll", "lf", "le", "tt", "time_noise", "syllable_rate"),
            *(name for name in DEFAULTS if name.endswith(_MEASURES) and name != "randomize_time"),
        ),
        ("a number that is not negative", lambda value: is_number(value, 0, LONGEST_SECONDS)),
    ),
    **dict.fromkeys(
        ("ol", "randomize_time"),
        ("t, nil or a positive whole number", lambda value: isinstance(value, bool) or _whole(value, 1, 10**6)),
    ),
    **dict.fromkeys(
        ("do_not_harvest", "do_not_query", "ignore_buffers"),
        ("names of buffers", lambda value: isinstance(value, tuple) and all(isinstance(name, str) for name in value)),
    ),
    **dict.fromkeys(
        ("unstuff_visual_location", "unstuff_aural_location", "incremental_mouse_moves"),
        ("t, nil or seconds", lambda value: isinstance(value, bool) or is_number(value, 0.001, LONGEST_SECONDS)),
    ),
    **dict.fromkeys(
        "viewing_distance pixels_per_inch default_target_width char_per_syllable time_master_start_increment "
        "time_mult tmp".split(),
        ("a positive number", lambda value: is_number(value, 1e-9, LONGEST_SECONDS)),
    ),
    "hooks": (
        "the name of a command, or a function",
        lambda pairs: all(name in HOOKS and (isinstance(value, str) or callable(value)) for name, value in pairs),
    ),
    "others": ("pairs of a name and a value", lambda pairs: isinstance(pairs, tuple)),
    "visual_num_finsts": ("a whole number up to 1,000,000", lambda value: _whole(value, 0, 10**6)),
    "alpha": ("between 0 and 1", lambda value: is_number(value, 0, 1)),
    "seed": ("a whole number, or Lisp's (seed count) with a count of at most 1,000,000,000", _is_seed),
    "declarative_num_finsts": ("a whole number up to 1,000,000", lambda value: _whole(value, 0, 10**6)),
    "trace_detail": ("low, medium or high", lambda value: value in DETAILS),
}
