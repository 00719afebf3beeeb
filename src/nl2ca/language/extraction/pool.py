"""Everyone's rules in one pool, in which a rule that was said twice keeps both quotations."""

from nl2ca.agent.evidence import Statement
from nl2ca.agent.rules import Rule, Source
from nl2ca.language.extraction.extractor import Reading


class Pool:
    def __init__(self) -> None:
        self._rules: dict[str, Rule] = {}  # by canonical form
        self._sources: dict[str, list[Source]] = {}

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule.but(sources=tuple(self._sources[form])) for form, rule in self._rules.items())

    def add(self, reading: Reading) -> Statement:
        """The statement, marked as a duplicate if none of its rules is new."""
        new = [self._add(rule) for rule in reading.rules]
        if new and not any(new):
            return reading.statement.but(outcome="duplicated content", reason="an earlier statement gave the same rule")
        return reading.statement

    def _add(self, rule: Rule) -> bool:
        form = str(rule)
        twin = self._rules.get(form)
        self._rules[form] = max(twin or rule, rule, key=lambda r: (r.origin == "text", r.confidence or 0))
        self._sources.setdefault(form, []).extend(rule.sources)
        return twin is None
