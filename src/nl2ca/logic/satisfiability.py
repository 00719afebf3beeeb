"""Satisfiability and equivalence over infinite traces, by searching a tableau for an accepting cycle."""

from collections.abc import Iterator

from nl2ca.errors import InputError
from nl2ca.logic.formula import Formula, apply, negate

MAX_STEPS = 2_000_000  # a few seconds

_DUAL = {"&": "|", "|": "&", "U": "R", "R": "U", "W": "M", "M": "W", "F": "G", "G": "F", "X": "X"}
_DUAL |= {"true": "false", "false": "true"}


class TooHardError(InputError):
    """The search reached its limit without an answer."""


def satisfiable(formula: Formula, max_steps: int = MAX_STEPS) -> bool:
    return _Tableau(formula, max_steps).has_accepting_cycle()


def equivalent(first: Formula, second: Formula, max_steps: int = MAX_STEPS) -> bool:
    return first == second or not satisfiable(negate(apply("<->", first, second)), max_steps)


class _Tableau:
    """Subformulas in negation normal form are numbered, and a set of them is the bits of an integer."""

    def __init__(self, formula: Formula, max_steps: int) -> None:
        self.formula, self.max_steps, self.steps_left = formula, max_steps, max_steps
        self.nodes: list[tuple[str, int, int]] = []
        self.numbers: dict[object, int] = {}
        self.root = self._normal(formula, True)

    def _node(self, op: str, a: int = 0, b: int = 0) -> int:
        if (op, a, b) not in self.numbers:
            self.numbers[op, a, b] = 1 << len(self.nodes)
            self.nodes.append((op, a, b))
        return self.numbers[op, a, b]

    def _normal(self, formula: Formula, positive: bool) -> int:
        if (formula, positive) in self.numbers:
            return self.numbers[formula, positive]
        op, args = formula.op, formula.args
        if op == "atom":
            # A literal and its opposite each hold the other's bit.
            bit = 1 << len(self.nodes)
            self.nodes += [("literal", bit << 1, 0), ("literal", bit, 0)]
            self.numbers[formula, True], self.numbers[formula, False] = bit, bit << 1
            return self.numbers[formula, positive]
        if op == "!":
            bit = self._normal(args[0], not positive)
        elif op == "->":
            bit = self._normal(apply("|", negate(args[0]), args[1]), positive)
        elif op == "<->":
            cases = [
                self._node("&", self._normal(args[0], v), self._normal(args[1], v == positive)) for v in (True, False)
            ]
            bit = self._node("|", *cases)
        else:
            bit = self._node(op if positive else _DUAL[op], *(self._normal(arg, positive) for arg in args))
        self.numbers[formula, positive] = bit
        return bit

    def _moves(self, state: int) -> Iterator[tuple[int, int]]:
        """Each way to meet the state's obligations now: (the next state, the eventualities put off)."""
        seen, branches = set(), [(state, 0, 0, 0)]
        while branches:
            self.steps_left -= 1
            if self.steps_left < 0:
                cause = f"it is too large to decide within the limit of {self.max_steps:,} steps"
                raise TooHardError(f"formula {str(self.formula)[:60]!r}", cause)
            todo, done, later, postponed = branches.pop()
            todo &= ~done
            if not todo:
                if (later, postponed) not in seen:
                    seen.add((later, postponed))
                    yield later, postponed
                continue
            bit = todo & -todo  # inner formulas first, so that contradictions show before the search branches
            op, a, b = self.nodes[bit.bit_length() - 1]
            for now, then in reversed(_options(op, a, b, bit, done)):
                put_off = then if op in ("F", "U", "M") else 0
                branches.append((todo | now, done | bit, later | then, postponed | put_off))

    def has_accepting_cycle(self) -> bool:
        """Couvreur's search: look for a component in which no eventuality is put off by every edge."""
        index, live = {self.root: 0}, [self.root]
        components = [(0, -1, -1)]  # first index, put off by all inner edges, put off by the edge that entered
        path = [(self.root, self._moves(self.root))]
        while path:
            state, moves = path[-1]
            for target, postponed in moves:
                if target not in index:
                    index[target] = len(live)
                    components.append((len(live), -1, postponed))
                    live.append(target)
                    path.append((target, self._moves(target)))
                    break
                if index[target] >= 0:
                    while components[-1][0] > index[target]:
                        _, inner, entering = components.pop()
                        postponed &= inner & entering
                    first, inner, entering = components.pop()
                    if not inner & postponed:
                        return True
                    components.append((first, inner & postponed, entering))
            else:
                path.pop()
                if components[-1][0] == index[state]:
                    first = components.pop()[0]
                    index.update(dict.fromkeys(live[first:], -1))
                    del live[first:]
        return False


def _options(op: str, a: int, b: int, itself: int, done: int) -> list[tuple[int, int]]:
    """The alternatives for one operator, each as (what must hold now, what must hold next)."""
    match op:
        case "literal":
            return [] if a & done else [(0, 0)]
        case "true":
            return [(0, 0)]
        case "&":
            return [(a | b, 0)]
        case "|":
            return [(a, 0), (b, 0)]
        case "X":
            return [(0, a)]
        case "G":
            return [(a, itself)]
        case "F":
            return [(a, 0), (0, itself)]
        case "U" | "W":
            return [(b, 0), (a, itself)]
        case "R" | "M":
            return [(a | b, 0), (b, itself)]
    return []
