"""What the report shows of a fit: its charts, and each speaker's words beside their own choices."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import DecisionFit, Individuality
from nl2ca.report.charts import figures, fit_figures
from nl2ca.report.charts.chart import Chart
from nl2ca.report.links import Card, Entry
from nl2ca.support.ids import id_key

_MOST_RULES_DRAWN, _MOST_DOTS, _FEWEST_ROWS = 40, 3000, 5


@dataclass(frozen=True)
class Deed:
    """A rule that one person said, in their own rows."""

    card: Card
    entries: list[Entry]  # where they said it
    applied: int
    followed: int
    gain: float | None
    utility: float


@dataclass(frozen=True)
class FitView:
    cards: dict[str, Card]  # by rule id
    charts: dict[str, Chart]  # by kind and the number of the decision
    people: dict[str, list[Deed]]  # everyone in the table, if anyone said a rule
    transcribed: set[str]  # those of them who have a transcript
    individuality: dict[str, Individuality]
    unmatched: list[str]  # speakers who are not in the table


def study_of(agent: Agent, cards: Sequence[Card]) -> FitView:
    fits, by_id = agent.fit.decisions if agent.fit else {}, {card.id: card for card in cards}
    said = {
        (id_key(source.participant), card.id) for card in cards for source in card.rule.sources if source.participant
    }
    where = defaultdict(list)
    for card in cards:
        for entry in card.entries:
            where[id_key(entry.sheet.document.participant or ""), card.id].append(entry)
    people: dict[str, list[Deed]] = {}
    for name, uses in (person for fit in fits.values() for person in fit.people.items()):
        key = id_key(name)
        for card in (by_id[id_] for id_ in uses if (key, id_) in said):
            utility = agent.own_utility(card.rule, name)
            people.setdefault(name, []).append(Deed(card, where[key, card.id], *uses[card.id], utility))
    everyone = [name for fit in fits.values() for name in fit.people]
    recorded, spoke = set(map(id_key, everyone)), {id_key(each.participant or "") for each in agent.documents}
    people = {name: people.get(name, []) for name in everyone if name} if people else {}
    transcribed = {name for name in people if id_key(name) in spoke}
    speakers = {source.participant for card in cards for source in card.rule.sources if source.participant}
    charts = {
        f"{kind}-{key}": chart
        for key, decision in enumerate(fits, 1)
        for kind, chart in _charts(agent, decision, by_id, said, key)
    }
    individuality = {name: fit.individuality for name, fit in fits.items() if fit.individuality}
    return FitView(
        by_id,
        charts,
        people,
        transcribed,
        individuality,
        sorted(name for name in speakers if id_key(name) not in recorded),
    )


def _charts(
    agent: Agent, decision: str, cards: Mapping[str, Card], said: set[tuple[str, str]], key: int
) -> Iterator[tuple[str, Chart]]:
    assert agent.fit is not None
    fit = agent.fit.decisions[decision]
    if fit.js_history:
        yield "training", figures.divergence_curve(fit.js_history, agent.fit.method, key)
    if check := fit.held_out:
        yield "models", fit_figures.models(check.models, key)
        yield "calibration", fit_figures.calibration(check.bins, list(dict.fromkeys(b.action for b in check.bins)), key)
        yield "situations", figures.model_against_people(check.situations, key)
    found = {e.name: e for e in agent.fit.estimates if e.kind == "utility" and e.of == decision and not e.strategy}
    found = {
        id_: e for id_, e in found.items() if id_ in cards and not cards[id_].rule.prefers
    }  # weights have other units
    if estimates := dict(
        islice(((c.label, found[id_]) for id_, c in cards.items() if id_ in found), _MOST_RULES_DRAWN)
    ):
        yield "utilities", fit_figures.utilities(estimates, key)
    if shares := _shares(fit, cards, said):
        yield "people", fit_figures.following(shares, key)


def _shares(
    fit: DecisionFit, cards: Mapping[str, Card], said: set[tuple[str, str]]
) -> dict[str, list[tuple[float, bool]]]:
    stated = [c for c in cards.values() if c.id in fit.rules and c.rule.stated]
    stated = stated[: _MOST_RULES_DRAWN // 2]
    people = list(fit.people.items())[:: 1 + len(fit.people) * len(stated) // _MOST_DOTS]
    shares = {
        card.label: [
            (uses[card.id][1] / uses[card.id][0], (id_key(name), card.id) in said)
            for name, uses in people
            if uses[card.id][0] >= _FEWEST_ROWS
        ]
        for card in stated
    }
    return {label: dots for label, dots in shares.items() if dots}
