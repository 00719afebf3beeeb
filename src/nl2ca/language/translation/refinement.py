"""Casting the Critic Tree: who revises and who criticises, with and without servers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from random import Random

from nl2ca.agent.evidence import Objection, Tree
from nl2ca.errors import InputError
from nl2ca.language.llm.servers import Message
from nl2ca.language.llm.settings import Server
from nl2ca.language.translation import prompts
from nl2ca.language.translation.settings import CriticSettings
from nl2ca.language.translation.tree import Draft, Verdicts, grow
from nl2ca.logic import Formula, parse_ltl

Check = Callable[[Formula], str | None]  # a critic that needs no LLM: its objection, if it has one

_MAX_REASON = 1000  # characters of a critic's objection that are kept
_LEAST_LIKELY = 0.1  # a candidate below this is more likely to be a new mistake than a repair
_SURE = 0.9  # a candidate above this is not worth the time that reading it back takes


@dataclass(frozen=True)
class Job:
    text: str
    task: str  # what the LLMs are told
    candidates: Mapping[str, float]  # the embedded model's formulas and their probabilities, likeliest first
    checks: Mapping[str, Check]
    final: Sequence[str] = ()  # checks whose objection a revision could answer only by changing the meaning
    ground: Callable[[str], str] = str  # applied to each formula before the critics see it
    may_pass: bool = False  # whether "this states no rule" is an answer
    before: str | None = None  # what was said just before the text

    @property
    def material(self) -> dict[str, str]:
        return ({"said_before": self.before} if self.before else {}) | {"text": self.text}

    def in_any_language(self) -> "Job":
        """Without the critics that look for English words."""
        kept = ("grounding", "operators", "sense")
        return replace(self, checks={name: check for name, check in self.checks.items() if name in kept})


def refine(job: Job, settings: CriticSettings) -> tuple[str | None, Tree | None]:
    """The final formula, and the tree unless no critic was asked."""
    cast = _Cast(job, settings)
    root, settled = cast.root()
    if settled or not settings.critics or settings.strategy in ("fine-tuned", "end-to-end"):
        return root.ltl, None
    tree = grow(root, cast.judge, cast.revise, settings.depth)
    if settings.strategy == "self-refine":  # it keeps its last word, approved or not
        return tree.nodes[-1].ltl, None
    return tree.result.ltl, tree


def confidence(ltl: str | None, likely: Mapping[str, float], tree: Tree | None) -> float | None:
    """The embedded model's, given that the formulas which critics ruled out are wrong."""
    if ltl is None or ltl not in likely:
        return None
    ruled_out = {node.ltl for node in tree.nodes if node.objections} - {ltl} if tree and tree.approved else set()
    rest = 1 - sum(probability for other, probability in likely.items() if other in ruled_out)
    return likely[ltl] / max(rest, likely[ltl], 1e-9)


class _Cast:
    def __init__(self, job: Job, settings: CriticSettings) -> None:
        self.job, self.settings = job, settings
        self.check = cache(self._check)
        self.untried = [ltl for ltl in list(job.candidates)[1:] if job.candidates[ltl] >= _LEAST_LIKELY]

    def root(self) -> tuple[Draft, bool]:
        """The revisor's version of the first translation, and whether both find no rule, which settles it."""
        job, settings = self.job, self.settings
        first = None
        if job.candidates:
            first = next(iter(job.candidates))
        elif settings.translator and not settings.unaided:
            first = settings.translator(job.text) or None
        context = prompts.ask_revisor(job.task, settings.preferences, job.material, first) if settings.revisor else ()
        written = self._write(context) if context else None
        if written and written.ltl and first and not try_parse(written.ltl):
            written = None  # the critics have more to say about the first translation than about gibberish
        root = written or Draft(first and self._prepare(first), context)
        return root, job.may_pass and root.ltl is first is None and bool(written or not context)

    def revise(self, draft: Draft, objection: Objection) -> Draft | None:
        if self.settings.revisor:
            return self._write(prompts.ask_again(draft.context, draft.ltl, objection))
        for ltl in self.untried:
            if objection.critic not in self.job.checks or not self.check(objection.critic, ltl):
                self.untried.remove(ltl)
                return Draft(self._prepare(ltl))
        return None

    def judge(self, ltl: str | None) -> Verdicts:
        """The LLMs are spared a formula that has already failed a check."""
        verdicts = {} if self.settings.strategy == "self-refine" else self._run_checks(ltl)
        if not any(verdicts.values()):
            verdicts |= self.settings.map(lambda drawn: self._criticise(*drawn, ltl), enumerate(self._draw()))
        approvals = tuple(name for name, objection in verdicts.items() if not objection)
        return approvals, tuple(filter(None, verdicts.values()))

    def _run_checks(self, ltl: str | None) -> dict[str, Objection | None]:
        if ltl is None:
            return {} if self.job.may_pass else {"syntax": Objection(critic="syntax", reason="no formula was found")}
        try:
            parse_ltl(ltl)
        except InputError as error:
            return {"syntax": Objection(critic="syntax", reason=str(error))}
        verdicts: dict[str, Objection | None] = {"syntax": None}
        for name in self.job.checks:
            if name == "read-back" and self.job.candidates.get(ltl, 0) > _SURE:
                continue
            reason = self.check(name, ltl)
            verdicts[name] = Objection(critic=name, reason=reason, final=name in self.job.final) if reason else None
            if reason and name in self.job.final:
                break
        return verdicts

    def _check(self, name: str, ltl: str) -> str | None:
        return self.job.checks[name](parse_ltl(ltl))

    def _draw(self) -> list[Server]:
        """δ critics, which repeat a model only when there are fewer models than that."""
        settings = self.settings
        if settings.strategy == "self-refine" and settings.revisor:
            return [settings.revisor]
        pool = settings.roles.critics
        shuffled = Random(f"{settings.seed} {self.job.text!a}").sample(pool, len(pool))
        return list(islice(cycle(shuffled), settings.critics))

    def _criticise(self, turn: int, server: Server, ltl: str | None) -> tuple[str, Objection | None]:
        assert self.settings.llm
        name = f"critic {turn + 1} ({server.model})"
        asked = prompts.ask_critic(self.job.task, self.settings.preferences, turn, self.job.material, ltl)
        reply = self.settings.llm.ask(server, asked, prompts.Critique)
        if reply is None:
            return name, Objection(critic=name, reason="its reply was unusable", final=True)
        return name, None if reply.approve else Objection(critic=name, reason=reply.reason[:_MAX_REASON] or "wrong")

    def _write(self, context: tuple[Message, ...]) -> Draft | None:
        assert self.settings.llm and self.settings.revisor
        reply = self.settings.llm.ask(self.settings.revisor, context, prompts.Revision)
        if reply is None:
            return None
        ltl = (reply.ltl or "").strip()
        return Draft(None if ltl.lower() in ("", "null", "none") else self._prepare(ltl), context)

    def _prepare(self, ltl: str) -> str:
        """Grounded and in our own spelling. What does not parse is left for the critics."""
        ltl = self.job.ground(ltl)
        formula = try_parse(ltl)
        return str(formula) if formula else ltl


def try_parse(ltl: str | None) -> Formula | None:
    try:
        return parse_ltl(ltl) if ltl else None
    except InputError:
        return None
