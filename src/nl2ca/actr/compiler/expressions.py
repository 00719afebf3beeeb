"""Compiles `!bind!` and `!eval!` expressions to instructions. Besides commands, only these functions exist."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import combinations, pairwise
from typing import Any

from nl2ca.actr.compiler.sites import FunctionSite, Site
from nl2ca.actr.compiler.symbols import Scope
from nl2ca.actr.kernel import layout as k
from nl2ca.actr.lisp.functions import LISP_FUNCTIONS
from nl2ca.actr.model import Call, Expression, Output, Text, is_variable
from nl2ca.errors import suggest

MANY = 1000
DEEPEST = 100

# name: (fewest arguments, most arguments, an instruction or else the same in simpler terms)
FUNCTIONS: dict[str, tuple[int, int, int | Callable[..., Any]]] = {
    "+": (1, MANY, k.ADD),
    "-": (1, MANY, k.SUBTRACT),
    "*": (1, MANY, k.MULTIPLY),
    "/": (1, MANY, k.DIVIDE),
    "min": (1, MANY, k.MIN),
    "max": (1, MANY, k.MAX),
    "expt": (2, 2, k.POWER),
    "exp": (1, 1, k.EXP),
    "log": (1, 2, k.LOG),
    "sin": (1, 1, k.SIN),
    "cos": (1, 1, k.COS),
    "floor": (1, 2, k.FLOOR),
    "round": (1, 2, k.ROUND),
    "ceiling": (1, 2, lambda a, b=1: ("-", ("floor", ("-", a), b))),
    "truncate": (1, 2, lambda a, b=1: ("if", ("minusp", ("/", a, b)), ("ceiling", a, b), ("floor", a, b))),
    "mod": (2, 2, lambda a, b: ("-", a, ("*", b, ("floor", a, b)))),
    "rem": (2, 2, lambda a, b: ("-", a, ("*", b, ("truncate", a, b)))),
    "abs": (1, 1, lambda a: ("max", a, ("-", a))),
    "tan": (1, 1, lambda a: ("/", ("sin", a), ("cos", a))),
    "sqrt": (1, 1, lambda a: ("expt", a, 0.5)),
    "1+": (1, 1, lambda a: ("+", a, 1)),
    "1-": (1, 1, lambda a: ("-", a, 1)),
    "float": (1, 1, lambda a: ("+", a)),
    **{name: (2, 30, op) for name, op in {"=": k.EQ, "/=": k.NE, "<": k.LT, "<=": k.LE, ">": k.GT, ">=": k.GE}.items()},
    **dict.fromkeys(("eq", "eql", "equal", "equalp"), (2, 2, k.SAME)),
    **dict.fromkeys(("not", "null"), (1, 1, lambda a: ("eq", a, None))),
    "numberp": (1, 1, k.IS_NUMBER),
    "zerop": (1, 1, lambda a: ("=", a, 0)),
    "plusp": (1, 1, lambda a: (">", a, 0)),
    "minusp": (1, 1, lambda a: ("<", a, 0)),
    "evenp": (1, 1, lambda a: ("=", ("mod", a, 2), 0)),
    "oddp": (1, 1, lambda a: ("=", ("mod", a, 2), 1)),
    "act-r-noise": (1, 1, k.NOISE),
    "act-r-random": (1, 1, k.RANDOM),
    "random": (1, 1, k.RANDOM),
    "mp-time-ms": (0, 0, k.TIME),
    "get-time": (0, 1, lambda model_time=True: ("mp-time-ms",)),
    "mp-time": (0, 0, lambda: ("/", ("mp-time-ms",), 1000)),
    "trigger-reward": (1, 1, k.GIVE_REWARD),
    **dict.fromkeys((*LISP_FUNCTIONS, "symbol-value", "set"), (0, MANY, k.CALL)),  # Python computes these
    # These evaluate only some of their arguments.
    "if": (2, 3, k.JUMP),
    "let": (3, 3, k.JUMP),  # a variable, its value, and what uses it
    **dict.fromkeys(("and", "or", "progn"), (1, MANY, k.JUMP)),
    **dict.fromkeys(("when", "unless"), (2, MANY, k.JUMP)),
}


def leaves(expression: Expression) -> Iterator[Expression]:
    pending, local = [expression], set[Any]()
    while pending:
        item = pending.pop()
        if isinstance(item, tuple):
            local.update(item[1:2] if item[:1] == ("let",) else ())
            pending += item[1:]
        elif item not in local:
            yield item


def unknown_function(name: object) -> str:
    return f"the function {name} is not supported, and Lisp code is never run; {suggest(name, FUNCTIONS, MANY)}"


def gives_number(expression: Expression) -> bool:
    """True only if the result cannot be nil."""
    return isinstance(expression, tuple) and expression[:1] in (("+",), ("-",), ("*",), ("/",))


class _Place(int):
    """An argument that is already computed, so that a rewritten call evaluates it once."""


class Assembler:
    """Collects instructions, and the table of values that they read and write."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.code: list[tuple[int, int, int, int]] = [(k.CHECK, k.NE, 0, 0)]  # fails, for disabled productions
        self.values: list[float] = [k.NIL]
        self.sites: list[Site] = []
        self.sayings: list[Output | Call] = []
        self.variables: dict[str, int] = {}
        self.in_conditions = False
        self._rewards: list[int] = []

    def new_value(self, value: float = k.NIL) -> int:
        self.values.append(value)
        return _Place(len(self.values) - 1)

    def emit(self, op: int, out: int = 0, left: int = 0, right: int = 0) -> int:
        self.code.append((op, out, left, right))
        return len(self.code) - 1

    def compute(self, op: int, left: int = 0, right: int = 0) -> int:
        out = self.new_value()
        self.emit(op, out, left, right)
        return out

    def new_site(self, site: Site) -> int:
        self.sites.append(site)
        return len(self.sites) - 1

    def call(self, site: Site) -> int:
        return self.compute(k.CALL, self.new_value(self.new_site(site)))

    def value_of(self, expression: Any, depth: int = 0) -> int:
        """Emit what computes the expression, and return the place of the result."""
        if isinstance(expression, _Place):
            return expression
        if is_variable(expression):
            return self.variables[self.scope.known("variable", expression, self.variables)]
        if not isinstance(expression, tuple) or not expression:
            return self.new_value(self.scope.encode(None if isinstance(expression, tuple) else expression))
        name, *arguments = expression
        meaning = self._meaning(name, len(arguments), depth)
        if meaning == k.JUMP:
            return self._control(name, arguments, depth + 1)
        if meaning == k.CALL:
            places = [self.value_of(argument, depth + 1) for argument in arguments]
            return self.call(FunctionSite(name.text if isinstance(name, Text) else name, tuple(map(int, places))))
        if meaning == k.RANDOM and any(isinstance(leaf, float) for leaf in leaves(expression)):
            meaning = k.RANDOM_FLOAT
        places = [self.value_of(argument, depth + 1) for argument in arguments]
        return self.value_of(meaning(*places), depth) if callable(meaning) else self._apply(meaning, places)

    def give_rewards(self) -> None:
        """As in Lisp, rewards wait until all of a production's expressions have been evaluated."""
        for reward in self._rewards:
            self.emit(k.GIVE_REWARD, 0, reward)
        self._rewards.clear()

    def _meaning(self, name: str | Text, count: int, depth: int) -> int | Callable[..., Any]:
        if not isinstance(name, Text) and (not isinstance(name, str) or name not in FUNCTIONS):
            self.scope.refuse(unknown_function(name), name)
        fewest, most, meaning = (0, MANY, k.CALL) if isinstance(name, Text) else FUNCTIONS[name]
        if not fewest <= count <= most:
            self.scope.refuse(f"{name} cannot take {count} argument{'s' * (count != 1)}", name)
        if depth > DEEPEST:
            self.scope.refuse(f"an expression is nested more than {DEEPEST} deep", name)
        if meaning == k.GIVE_REWARD and self.in_conditions:
            self.scope.refuse("trigger-reward belongs among the actions, after ==>", name)
        return meaning

    def _apply(self, op: int, places: list[int]) -> int:
        if op <= k.GE:
            pairs = combinations(places, 2) if op == k.NE else pairwise(places)
            return self._control("and", [self.compute(op, *pair) for pair in pairs], 0)
        if op == k.GIVE_REWARD:
            self._rewards.append(self.compute(k.COPY, places[0]))
            return self.value_of(("if", places[0], True))
        if op == k.LOG and len(places) == 2:
            return self.compute(k.DIVIDE, *(self.compute(op, place, place) for place in places))
        if len(places) > 1:
            return reduce(lambda left, right: self.compute(op, left, right), places)
        first = places[0] if places else self.new_value(0)
        if op in (k.SUBTRACT, k.DIVIDE):
            return self.compute(op, self.new_value(op == k.DIVIDE), first)
        return self.compute(op, first, self.new_value({k.ADD: 0, k.MIN: 1e60, k.MAX: -1e60}.get(op, 1)))

    def _control(self, name: str, arguments: list[Any], depth: int) -> int:
        if name == "progn" or len(arguments) == 1:
            return [self.value_of(argument, depth) for argument in arguments][-1]
        if name == "let":
            self.variables[arguments[0]] = self.value_of(arguments[1], depth)
            return self.value_of(arguments[2], depth)
        if name in ("when", "unless"):
            test = arguments[0] if name == "when" else ("not", arguments[0])
            return self._control("if", [test, ("progn", *arguments[1:])], depth)
        out, exits = self.new_value(), []
        if name == "if":
            otherwise = self.emit(k.JUMP_IF_NIL, 0, self.value_of(arguments[0], depth))
            self.emit(k.COPY, out, self.value_of(arguments[1], depth))
            exits.append(self.emit(k.JUMP))
            self._land(otherwise)
            self.emit(k.COPY, out, self.value_of(arguments[2] if len(arguments) > 2 else None, depth))
        else:
            for argument in arguments:
                self.emit(k.COPY, out, self.value_of(argument, depth))
                exits.append(self.emit(k.JUMP_IF_NIL, 0, out if name == "and" else self.compute(k.SAME, out, 0)))
        for jump in exits:
            self._land(jump)
        return out

    def _land(self, jump: int) -> None:
        op, _, left, right = self.code[jump]
        self.code[jump] = (op, len(self.code), left, right)
