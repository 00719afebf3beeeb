"""`rules.yaml`, the file that people edit. Edits are found by comparing it with the rules last saved."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action, Condition, Preference, parse_preference, parse_proposition
from nl2ca.agent.rules import MAX_UTILITY, Origin, Rule
from nl2ca.agent.store.perception_file import PerceptionFile, read_perception, write_perception
from nl2ca.domain import Domain, Name
from nl2ca.errors import InputError
from nl2ca.support.documents import Record, dump_yaml, parse_yaml, validate, with_comments_of

_MAX_WEIGHT = 1e15
MAX_RANGES_LEFT = 12  # "outside a range" is two cases, and cases multiply

_HEADER = """\
# Edit freely: your changes and comments survive `nl2ca fit` and `nl2ca build`.
#   Add a rule      - {when: [x == word, y > 3], then: {decision: action}}    (or `never:`; no id is needed)
#   Add a preference   - {prefer: {decision: more attribute}}    (or `less`; it may have `when` too)
#   Change a rule   edit its when, then, never, prefer or until
#   Set a utility   it is then marked `fixed`, and fitting leaves it; delete that mark to free it
#   Delete a rule   it is then listed under `removed`; delete it there to get it back
#   Set a threshold, noise or rate   edit it under `thresholds`, `noise` or `rates`; it too is then marked `fixed`
rules: []
"""


class _Entry(Record):
    id: str | None = None
    when: list[str] = []
    then: dict[Name, Name] = {}
    never: dict[Name, Name] = {}
    prefer: dict[Name, str] = {}
    until: list[str] = []
    utility: float | None = Field(None, ge=-_MAX_WEIGHT, le=_MAX_WEIGHT)
    fixed: bool = False
    origin: Origin | None = None
    said: str | None = None

    @field_validator("when", "until", mode="before")
    @classmethod
    def _allow_other_forms(cls, conditions: Any) -> Any:
        """A lone condition, or the triples that `nl2ca rules --json` prints."""
        listed = conditions if isinstance(conditions, list) else [conditions]
        return [" ".join(map(str, item)) if isinstance(item, list) else item for item in listed]


class _RulesFile(PerceptionFile):
    rules: list[_Entry] | None
    removed: list[str] | None = None


def read_rules(text: str, path: Path, agent: Agent, redefined: Collection[str]) -> Agent:
    """The saved agent as it now stands. `redefined` are the variables whose words were edited in the domain file."""
    domain, saved = agent.domain, agent.rules
    file = validate(_RulesFile, parse_yaml(text, path), path)
    by_id, rules = {rule.id: rule for rule in saved}, {}
    for number, entry in enumerate(file.rules or (), 1):
        try:
            rule = _to_rule(entry, domain, by_id)
            if str(rule) in rules:
                raise ValueError("an earlier rule says the same")
        except ValueError as error:
            raise InputError(path, str(error), f"rule {number}" + (f" ({entry.id})" if entry.id else "")) from None
        rules[str(rule)] = rule
    removed = dict.fromkeys([*(file.removed or ()), *map(str, saved)])
    agent = agent.but(rules=tuple(rules.values()), removed=tuple(form for form in removed if form not in rules))
    return read_perception(file, path, agent, redefined)


def _to_rule(entry: _Entry, domain: Domain, saved: dict[str, Rule]) -> Rule:
    action = _action_of(entry, domain)
    when, until = (parse_conditions(texts, domain) for texts in (entry.when, entry.until))
    bare = entry.origin == "fallback" and not (when or until or entry.never)
    rule = Rule(
        when=when, action=action, forbids=bool(entry.never), until=until, origin="fallback" if bare else "manual"
    )
    if any(condition.op == "!=" and len(condition.comparisons(domain)) > 1 for condition in rule.until):
        raise ValueError("`until` cannot wait for a value to leave a range; use < or >")
    before = saved.get(rule.id) or saved.get(entry.id or "")
    if not rule.prefers and abs(entry.utility or 0) > MAX_UTILITY:
        raise ValueError(f"its utility must be from -{MAX_UTILITY} to {MAX_UTILITY}")
    utility = entry.utility if entry.utility is not None else before.utility if before else rule.unfitted_utility
    fixed = entry.fixed or (entry.utility is not None and (not before or utility != before.utility))
    kept = before if before and before.id == rule.id else rule.but(sources=before.sources if before else ())
    return kept.but(utility=utility, fixed=fixed)


def _action_of(entry: _Entry, domain: Domain) -> Action | Preference:
    if len(entry.then) + len(entry.never) + len(entry.prefer) != 1:
        raise ValueError("it needs one `then: {decision: action}`, or one `never` or `prefer` in the same form")
    ((decision, name),) = (entry.then or entry.never or entry.prefer).items()
    if entry.prefer:
        return parse_preference(decision, name, domain)
    if not isinstance(action := parse_proposition(f"{decision} == {name}", domain), Action):
        raise ValueError(f"{decision} is a variable, and `then` and `never` take a decision")
    return action


def parse_conditions(texts: Sequence[str], domain: Domain) -> tuple[Condition, ...]:
    conditions = []
    for text in texts:
        if not isinstance(condition := parse_proposition(text, domain), Condition):
            raise ValueError(f"{text!r} is an action, and `when` and `until` take variables")
        conditions.append(condition)
    if sum(len(condition.comparisons(domain)) > 1 for condition in set(conditions)) > MAX_RANGES_LEFT:
        raise ValueError(f"it has more than the limit of {MAX_RANGES_LEFT} conditions with != and a word for a range")
    return tuple(dict.fromkeys(conditions))


def write_rules(agent: Agent, old_text: str | None) -> str:
    """The old text is updated in place, which keeps a person's comments and order."""
    document = parse_yaml(old_text or _HEADER, "rules.yaml", keep_layout=True)
    entries = document["rules"] = document["rules"] or CommentedSeq()
    entries.fa.set_block_style()
    waiting = {rule.id: rule for rule in agent.rules}
    for position, entry in reversed(list(enumerate(entries))):
        if rule := waiting.pop(_id_of(entry, agent.domain), None):
            _update(entry, rule)
        else:
            del entries[position]
    entries.extend(_update(CommentedMap(), rule) for rule in waiting.values())
    if list(document.get("removed") or ()) != list(agent.removed):
        document["removed"] = list(agent.removed)
    write_perception(agent, document)
    return with_comments_of(old_text or "", dump_yaml(document))


def _id_of(entry: CommentedMap, domain: Domain) -> str:
    try:
        return _to_rule(_Entry.model_validate(entry), domain, {}).id
    except ValueError:  # it names what the domain no longer has
        return ""


def _update(entry: CommentedMap, rule: Rule) -> CommentedMap:
    fields = {
        "id": rule.id,
        "when": _on_one_line(CommentedSeq(map(str, rule.when))) or None,
        rule.verb: _on_one_line(CommentedMap({rule.action.decision: rule.action.name})),
        "until": _on_one_line(CommentedSeq(map(str, rule.until))) or None,
        "utility": rule.utility,
        "fixed": rule.fixed or None,
        "origin": rule.origin,
        "said": rule.sources[0].text if rule.sources else None,
    }
    for name, value in fields.items():
        if value is None:
            entry.pop(name, None)
        elif name not in entry or name in ("id", "utility", "origin", "said"):
            entry[name] = value
    return entry


def _on_one_line(container: Any) -> Any:
    container.fa.set_flow_style()
    return container
