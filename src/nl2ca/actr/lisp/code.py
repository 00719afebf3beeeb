"""What the reader makes of the Lisp code in and around a model. None of it is run."""

import math
import operator
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from nl2ca.actr.lisp.forms import Form, Symbol
from nl2ca.actr.lisp.statements import MACROS, fail, is_quoted, value_of
from nl2ca.actr.model import Call

# Commands that a model's definition may hold, and that run at the start of each run.
SETUP_COMMANDS = frozenset(
    "install-device start-hand-at-mouse start-hand-at-keypad start-hand-at-key set-hand-location set-cursor-position "
    "set-visloc-default set-audloc-default add-word-characters set-visual-center-point attend-visual-coordinates "
    "register-articulation-time schedule-event schedule-event-relative schedule-event-now schedule-periodic-event "
    "schedule-break schedule-break-relative schedule-set-buffer-chunk schedule-mod-buffer-chunk schedule-clear-buffer "
    "new-tone-sound new-digit-sound new-word-sound new-other-sound add-visicon-features open-exp-window "
    "add-text-to-exp-window add-button-to-exp-window add-line-to-exp-window trigger-reward proc-display".split()
)
DEFINITIONS = frozenset(
    "defun defmacro defmethod defgeneric defclass defstruct define-module define-module-fct".split()
)
# Forms whose effect on a model can be told from what they hold.
PLAIN_LISP = DEFINITIONS.union(
    "defvar defparameter defconstant setf setq incf decf push let let* when unless if cond case dolist dotimes do loop "
    "mapc mapcar eval format print princ terpri require add-act-r-command remove-act-r-command monitor-act-r-command "
    "remove-act-r-command-monitor pp dm sdm buffer-chunk print-visicon model-output suppress-act-r-output".split()
)
# The `-fct` forms of these take the macro's arguments, or its last ones, as a list.
TAKE_LISTS = (MACROS | {"p"}).difference(
    "goal-focus chunk-slot-value set-chunk-slot-value chunk-p copy-chunk new-name equal-chunks eq-chunks".split()
)
_RUNNING = frozenset("run run-full-time run-until-time run-until-condition run-n-events reset reload".split())
_CHANGING = SETUP_COMMANDS.union(
    "sgp spp sdp p pdisable chunk-type add-dm merge-dm add-dm-chunks define-chunks mod-chunk goal-focus mod-focus "
    "set-buffer-chunk set-base-levels set-all-base-levels set-similarities add-sji".split()
)
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def constant(item: Any, variables: Mapping[str, Any]) -> Any:
    """The value of an argument that is written out in full: quoted, a list of such, or arithmetic on numbers."""
    if isinstance(item, Symbol) and not item.startswith(":"):
        return variables[item] if item in variables else fail(f"the Lisp variable {item} has no known value", item)
    if not isinstance(item, list) or not item:
        return item
    if is_quoted(item):
        return item[1]
    if item[0] == "backquote":
        return _filled(item[1], variables)
    if item[0] == "list":
        return [constant(part, variables) for part in item[1:]]
    if isinstance(item[0], str) and item[0] in _ARITHMETIC and len(item) > 1:
        numbers = [constant(part, variables) for part in item[1:]]
        if all(type(number) in (int, float) for number in numbers) and (item[0] != "/" or all(numbers)):
            unit = [] if numbers[1:] else [int(item[0] in "*/")]
            if abs(result := reduce(_ARITHMETIC[item[0]], [*unit, *numbers])) < 1e300 and math.isfinite(result):
                return result
    if item[0] == "open-exp-window":  # as the argument of install-device
        return Call(item[0], [value_of(constant(part, variables)) for part in item[1:]])
    name = item[0] if isinstance(item[0], str) else "("
    return fail(f"({name} ...) is Lisp code, which is never run; write the value itself", item)


def taken_branch(form: Form, variables: Mapping[str, Any]) -> list[Any] | None:
    """The forms that an `if`, a `when` or an `unless` leads to, if its test is a variable with a known value."""
    if form[0] not in ("if", "when", "unless") or not (isinstance(form[1:2] and form[1], str) and form[1] in variables):
        return None
    holds = variables[form[1]] not in (None, [])
    if form[0] == "if":
        return form[2:3] if holds else form[3:]
    return form[2:] if holds == (form[0] == "when") else []


def _filled(item: Any, variables: Mapping[str, Any]) -> Any:
    if not isinstance(item, Form):
        return item
    return constant(item[1], variables) if item[:1] == ["unquote"] else [_filled(part, variables) for part in item]


def command_and_arguments(form: Form, variables: Mapping[str, Any]) -> tuple[str, list[Any]]:
    """A command as the macro of its name would get it, whether it is written as `sgp` or as `sgp-fct`."""
    name, plain = form[0], form[0].removesuffix("-fct")
    if name in MACROS:
        return name, list(form[1:])
    arguments = [constant(item, variables) for item in form[1:]]
    if plain != name and plain in TAKE_LISTS and arguments and isinstance(arguments[-1] or [], list):
        arguments += arguments.pop() or []
    return plain if plain != name and plain in (*MACROS, "p") else name, arguments


def changes_model(form: Any, functions: Mapping[str, Any]) -> bool:
    """Whether code sets up the model, as opposed to running an experiment or doing something else."""
    heads, pending = set[str](), [form]
    while pending:
        for name in set(_names(pending.pop())) - heads:
            heads.add(name)
            pending += [functions[name]] if name in functions else []
    return heads.isdisjoint(_RUNNING) and any(name.removesuffix("-fct") in _CHANGING for name in heads)


def _names(item: Any) -> Iterator[str]:
    """Of the functions that it calls or mentions."""
    pending = [item]
    while pending:
        if isinstance(item := pending.pop(), list) and item:
            yield from (part for part in item[: 2 if is_quoted(item) else 1] if isinstance(part, str))
            pending += item
