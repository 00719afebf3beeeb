"""Training text from the statements that a person accepted or corrected in review."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from nl2ca.agent.agent import Agent
from nl2ca.agent.propositions import Action, Condition, Proposition, parse_proposition
from nl2ca.agent.rules import Rule
from nl2ca.agent.store.queue import reviewed_statements
from nl2ca.domain import Domain
from nl2ca.language.embedded.notation import Span
from nl2ca.language.embedded.reader import Reader
from nl2ca.language.extraction.grounding import Grounder
from nl2ca.language.training.corpus import Labelled
from nl2ca.logic import Formula, atom, join, negate
from nl2ca.support.files import StrPath


def label_reviewed(agent: Agent, model: StrPath | None) -> tuple[list[Labelled], list[str]]:
    """The statements whose rules can be laid over their phrases, and the texts of those whose rules cannot."""
    reader, grounder = Reader("statements", model), Grounder(agent.domain, model)
    labelled, left_out = [], []
    for reviewed in reviewed_statements(agent):
        text = " ".join(f"{reviewed.statement.question or ''} {reviewed.statement.text}".split())
        if reviewed.rules:
            (tagged,) = reader.tag([text])
            # A statement that is a part of its sentence has only some of the sentence's rules.
            found = (
                tagged
                and not reviewed.statement.part
                and _align(text, tagged.spans, reviewed.rules, agent.domain, grounder)
            )
            labelled += [found] if found else []
            left_out += [] if found else [text]
    return labelled, left_out


def _align(
    text: str, spans: Sequence[Span], rules: Sequence[Rule], domain: Domain, grounder: Grounder
) -> Labelled | None:
    """A verdict gives rules but no spans. Each proposition, or its opposite, gets the phrase that suits it best."""
    formula = join("&", [rule.formula() for rule in rules])
    sides: list[list[Proposition]] = []  # a condition and its opposite come from one phrase, as in "otherwise"
    for proposition in (parse_proposition(name, domain) for name in formula.atoms()):
        if not any(proposition in pair for pair in sides):
            sides.append(
                [proposition, proposition.negated(domain)] if isinstance(proposition, Condition) else [proposition]
            )
    roles = ["action" if isinstance(pair[0], Action) else "condition" for pair in sides]
    if sorted(roles) != sorted(span.role for span in spans):
        return None
    odds = [dict(meanings) for meanings in grounder.ground([(text, span) for span in spans])]
    suits = [
        [
            sum(odd.get(side, 0) for side in pair) + len(spans) * (span.role == role)
            for pair, role in zip(sides, roles, strict=True)
        ]
        for span, odd in zip(spans, odds, strict=True)
    ]
    names: dict[str, Formula] = {}
    meanings = []
    for i, j in zip(*linear_sum_assignment(np.array(suits), maximize=True), strict=True):
        # Without a word that turns it around, a phrase says what the person's rule says.
        turned = any(word in text[: spans[i].start].lower() for word in ("unless", "except", "until", "neither"))
        meanings.append(max(sides[j], key=lambda side: odds[i].get(side, 0)) if turned else sides[j][0])
        names |= {
            str(side): atom(str(i + 1)) if side == meanings[-1] else negate(atom(str(i + 1))) for side in sides[j]
        }
    return Labelled(domain, "reviewed", text, tuple(spans), tuple(meanings), formula.substitute(names.__getitem__))
