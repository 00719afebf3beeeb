"""A rule's conditions and attribute as expressions, so that tables, live tasks and exports work them out alike."""

from collections.abc import Iterable
from functools import reduce

from nl2ca.agent.propositions import Condition, Preference
from nl2ca.agent.rules import Rule
from nl2ca.domain import Domain
from nl2ca.domain.expressions.compiler import Compiler, Operand


class RuleCompiler(Compiler):
    def __init__(self, domain: Domain, live: bool = False, pace: int = 1) -> None:
        """In a `live` task, derived variables are worked out unless they are given. A step back is `pace` decisions."""
        super().__init__(domain.quantities, derived=domain.variables if live else (), given_first=live)
        self.domain, self._pace = domain, pace

    def shifted(self, node: Operand, steps: int) -> Operand:
        return super().shifted(node, steps * self._pace)

    def holds(self, condition: Condition) -> Operand:
        """1 or 0. What is empty satisfies no condition."""
        subject, listed = self.coded(condition.variable, condition.lag), self.quantities[condition.variable].values

        def test(part: Condition) -> Operand:
            return self.emit(part.op, subject, self.constant(listed.index(part.value) if listed else float(part.value)))

        cases = (self._joined("and", map(test, case)) for case in condition.comparisons(self.domain))
        return self.emit("or-else", self._joined("or", cases), self.constant(0))

    def matches(self, rule: Rule) -> Operand:
        """An `until` rule is on from a step that starts it, and off from one that stops it or follows a gap."""
        emit, starts = self.emit, self._joined("and", map(self.holds, rule.when))
        if not rule.until:
            return starts
        goes_on, unbroken = emit("not", self._joined("and", map(self.holds, rule.until))), emit("unbroken")
        keeps = emit("*", emit("*", emit("not", starts), goes_on), unbroken)
        begins = emit("*", starts, goes_on)
        return emit("+", emit("*", keeps, self.running(keeps, begins, 0)), begins)

    def leaning(self, preference: Preference) -> Operand:
        """For each action, how far it lies from the others in the preferred direction."""
        attribute = self.number(self.subject(preference.attribute, decision=preference.decision))
        return self.emit("centred", attribute if preference.more else self.emit("-", self.constant(0), attribute))

    def _joined(self, operation: str, nodes: Iterable[Operand]) -> Operand:
        return reduce(lambda a, b: self.emit(operation, a, b), list(nodes) or [self.constant(1)])
