"""An agent as a folder. The YAML files are for people to edit; `agent.json` is the record."""

import gc
import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic_core import to_json

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import with_state
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.folder import is_half_saved, locked, write_together
from nl2ca.agent.store.perception_file import keep_perception, set_by_hand
from nl2ca.agent.store.review import REVIEW, add_to_review, apply_review, read_review
from nl2ca.agent.store.rules_file import read_rules, write_rules
from nl2ca.domain import parse_domain
from nl2ca.errors import InputError
from nl2ca.support.documents import parse_json, validate
from nl2ca.support.files import StrPath, read_text

FORMAT = 3  # each format has only added optional fields, so one reader opens all
RECORD, DOMAIN, RULES, REPORT = "agent.json", "domain.yaml", "rules.yaml", "report.html"

_MAX_RECORD_BYTES = 2_000_000_000


@contextmanager
def _no_collection() -> Iterator[None]:
    """A large record is millions of objects with no cycle, and searching them for one takes half of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def load_agent(agent: Agent | StrPath) -> Agent:
    """Open an agent's folder, with any edits made there by hand. An `Agent` is returned as it is."""
    if isinstance(agent, Agent):
        return agent
    if not holds_agent(Path(agent)):
        raise InputError(agent, f"there is no agent here (no {RECORD}); `nl2ca build` makes one")
    with locked(Path(agent)):
        return _read(Path(agent))


def keep_edits(agent: Agent, folder: StrPath) -> Agent:
    """The agent, with whatever a person changed in the one that it is about to replace."""
    folder = Path(folder)
    if not holds_agent(folder):
        check_free(folder, agent)
        return agent
    old = load_agent(folder)
    if old.based_on <= agent.based_on:
        return agent
    if _domain_edited(old):
        if agent.domain not in (old.domain, old.given_domain):
            raise InputError(folder / DOMAIN, "it was edited, and the new domain has other changes; make the two agree")
        agent = agent.but(
            domain=old.domain, domain_text=old.domain_text, given_domain=agent.given_domain or agent.domain
        )
    elif agent.domain == old.domain:
        agent = agent.but(domain_text=old.domain_text)  # a person may have added comments
    rules = {rule.id: rule for rule in agent.rules if str(rule) not in old.removed or _by_hand(rule)}
    for rule in filter(_by_hand, old.rules):
        try:
            rule.check(agent.domain)
        except ValueError as error:
            raise InputError(folder / RULES, f"it was edited by hand, but {error}", f"rule {rule.id}") from None
        rules[rule.id] = rule.but(sources=rules.get(rule.id, rule).sources)
    removed = dict.fromkeys(old.removed + agent.removed).keys() - set(map(str, rules.values()))
    agent = agent.but(
        rules=tuple(rules.values()), removed=tuple(sorted(removed)), based_on=agent.based_on | old.based_on
    )
    agent = keep_perception(agent, old, folder / RULES)
    return apply_review(agent.but(review_text=_both_reviews(old.review_text, agent.review_text)), folder / REVIEW)


def _both_reviews(old: str, new: str) -> str:
    judged = read_review(old)
    others = [judgement for words, judgement in read_review(new).items() if words not in judged]
    return add_to_review(old, others) if old and others else old or new


@_no_collection()
def write_agent(agent: Agent, folder: StrPath, extra_files: Mapping[str, str], afresh: bool = False) -> None:
    """`afresh`, it replaces whatever the folder holds under these names."""
    folder = Path(folder)
    if not afresh and not holds_agent(folder):
        check_free(folder, agent)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(folder, f"cannot be made ({error.strerror})") from error
    with locked(folder):
        old_rules = None
        if not afresh and (folder / RECORD).exists():
            old, old_rules = _read(folder), read_text(folder / RULES)
            edited = old.removed or old.review_text or _domain_edited(old) or any(map(_by_hand, old.rules))
            lost = (edited and not _same_edits(old, agent)) or set_by_hand(old) - set_by_hand(agent)
            if lost and not old.based_on <= agent.based_on:
                raise InputError(
                    folder, "it has edits by hand that the new agent lacks; run the command again to keep them"
                )
        current = agent.domain_text and parse_domain(agent.domain_text) == agent.domain
        record = agent.model_dump(mode="json", exclude={"domain", "domain_text", "removed"}, exclude_none=True)
        record["given_domain"] = (agent.given_domain or agent.domain).model_dump(mode="json", exclude_defaults=True)
        record["words"] = _words(agent)
        texts = {
            DOMAIN: agent.domain_text if current else agent.domain.to_yaml(),
            RULES: write_rules(agent, old_rules),
            RECORD: to_json({"format": FORMAT, **record}, indent=1).decode() + "\n",  # `json` indents ten times slower
        }
        review = {REVIEW: agent.review_text} if agent.review_text or (afresh and (folder / REVIEW).exists()) else {}
        write_together(folder, {**texts, **review, **extra_files})


@_no_collection()
def _read(folder: Path) -> Agent:
    record = parse_json(read_text(folder / RECORD, _MAX_RECORD_BYTES), folder / RECORD)
    version = record.pop("format", None) if isinstance(record, dict) else None
    if version not in range(1, FORMAT + 1):
        cause = f"its format is {version}, and this nl2ca reads formats 1 to {FORMAT}; upgrade nl2ca"
        raise InputError(folder / RECORD, cause)
    words = record.pop("words", {})
    domain_text, rules_text = read_text(folder / DOMAIN), read_text(folder / RULES)
    saved = validate(Agent, record | {"domain": parse_domain(domain_text, folder / DOMAIN)}, folder / RECORD)
    redefined = [name for name, now in _words(saved).items() if now != words.get(name, now)]
    saved = read_rules(rules_text, folder / RULES, with_state(saved, bool(redefined)), redefined)
    review_text = read_text(folder / REVIEW) if (folder / REVIEW).exists() else ""
    state = hashlib.sha256((domain_text + rules_text + review_text).encode()).hexdigest()
    agent = saved.but(domain_text=domain_text, based_on=frozenset([state]))
    return apply_review(agent.but(review_text=review_text), folder / REVIEW)


def _words(agent: Agent) -> dict[str, str]:
    """What the domain file says that words mean. Fitted thresholds lapse when it changes."""
    return {name: "; ".join(f"{w} {m}" for w, m in v.words.items()) for name, v in agent.domain.variables.items()}


def holds_agent(folder: Path) -> bool:
    return (folder / RECORD).exists() or is_half_saved(folder)


def check_free(folder: Path, agent: Agent) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "this is a file, and an agent is a folder")
    for name in (DOMAIN, RULES, REVIEW, REPORT):
        if (folder / name).exists() and (name != DOMAIN or read_text(folder / name) != agent.domain_text):
            raise InputError(
                folder / name,
                "it is not part of an agent, and would be overwritten; choose another folder, or pass --overwrite",
            )


def _by_hand(rule: Rule) -> bool:
    return rule.fixed or rule.origin == "manual"


def _domain_edited(agent: Agent) -> bool:
    return agent.domain != agent.given_domain


def _same_edits(old: Agent, new: Agent) -> bool:
    """True when an agent is saved a second time to the same folder."""
    return (old.domain, set(old.removed), old.review_text) == (new.domain, set(new.removed), new.review_text) and all(
        rule in new.rules for rule in old.rules if _by_hand(rule)
    )
