"""What the report shows of a fit: its charts, and each speaker's words beside their own choices."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import DecisionFit, Individuality
from nl2ca.report.charts import figures, fit_figures
from nl2ca.report.charts.chart import Chart
from nl2ca.report.links import Card, Entry, Sheet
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
class Participant:
    name: str
    anchor: str
    sheets: list[Sheet]
    deeds: list[Deed]
    recorded: bool  # the table has rows of theirs

    @property
    def withheld(self) -> int:
        return sum(entry.statement.withheld for sheet in self.sheets for entry in sheet.entries)


@dataclass(frozen=True)
class FitView:
    cards: dict[str, Card]  # by rule id
    charts: dict[str, Chart]  # by kind and the number of the decision
    people: list[Participant]  # everyone who spoke or chose, if anyone spoke
    rows: dict[Sheet, str]  # the anchor of each transcript's participant
    individuality: dict[str, Individuality]


def study_of(agent: Agent, cards: Sequence[Card], sheets: Sequence[Sheet] = ()) -> FitView:
    fits, by_id = agent.fit.decisions if agent.fit else {}, {card.id: card for card in cards}
    said = {
        (id_key(source.participant), card.id) for card in cards for source in card.rule.sources if source.participant
    }
    charts = {
        f"{kind}-{key}": chart
        for key, decision in enumerate(fits, 1)
        for kind, chart in _charts(agent, decision, by_id, said, key)
    }
    people = _participants(agent, by_id, sheets, said) if said or sheets else []
    rows = {sheet: person.anchor for person in people for sheet in person.sheets}
    individuality = {name: fit.individuality for name, fit in fits.items() if fit.individuality}
    return FitView(by_id, charts, people, rows, individuality)


def _participants(
    agent: Agent, cards: Mapping[str, Card], sheets: Sequence[Sheet], said: set[tuple[str, str]]
) -> list[Participant]:
    """Nobody, unless the table says whose rows are whose."""
    where, spoken, deeds = defaultdict(list), defaultdict(list), defaultdict(list)
    for sheet in sheets:
        spoken[key := id_key(sheet.name)].append(sheet)
        for entry in sheet.entries:
            for card in entry.cards:
                where[key, card.id].append(entry)
    recorded: dict[str, str] = {}
    for fit in agent.fit.decisions.values() if agent.fit else ():
        for name, uses in fit.people.items():
            recorded[key := id_key(name)] = name
            for card in (cards[id_] for id_ in uses if (key, id_) in said):
                deeds[key].append(Deed(card, where[key, card.id], *uses[card.id], agent.own_utility(card.rule, name)))
    names = {key: own[0].name for key, own in spoken.items()} | recorded if any(recorded) else {}
    return [
        Participant(name, f"p{n}", spoken[key], deeds[key], key in recorded)
        for n, (key, name) in enumerate(names.items(), 1)
        if name
    ]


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
