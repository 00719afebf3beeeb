"""A whole fit: the agent, how sure its numbers are, how it does on held-out rows, and the say-do gap."""

import math
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.choice import choice_probabilities
from nl2ca.agent.choosing.perception import perceives_exactly
from nl2ca.agent.results import DecisionFit, Estimate, Finding, Fit, Individuality, RuleUse
from nl2ca.agent.words import Claims, own_claims, scales_for, with_words
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.bare import bare, with_evidence
from nl2ca.fitting.checking.field_models import kept_baselines
from nl2ca.fitting.checking.measures import Judge, covered, judges
from nl2ca.fitting.checking.uncertainty import estimates
from nl2ca.fitting.checking.validation import cross_validate
from nl2ca.fitting.estimating.boundaries import boundaries_of, place
from nl2ca.fitting.estimating.population import Watch, afresh, train
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.findings.gaps import find_gaps
from nl2ca.fitting.findings.usage import Usage
from nl2ca.fitting.people.individuals import fit_people
from nl2ca.fitting.people.known import Courses, with_known_people
from nl2ca.fitting.people.tendencies import tendencies_of
from nl2ca.fitting.people.trust import at_first_sight, with_trust
from nl2ca.fitting.settings import FitSettings
from nl2ca.fitting.splits import decisions_in, sample_for
from nl2ca.support.workers.kept import Keep, Kept, keeping

_CHECKPOINTS = 12
# From the optimum of a sample a few steps suffice. More are allowed where they are cheap.
_FEWEST_STEPS, _MOST_STEPS, _WORK_ON_ALL_ROWS = 3, 30, 3_000_000

# What each step of a fit gives, and keeps.
_History = dict[str, tuple[float, ...]]  # JS by decision and step
_Population = tuple[Agent, tuple[Estimate, ...], dict[str, Individuality], _History]
_Assessment = tuple[DecisionFit, list[Finding]]
_Known = tuple[Agent, Courses]


def fit_agent(
    agent: Agent, behavior: Behavior, settings: FitSettings, scheduler: str | None = None, keep: Keep = None
) -> Agent:
    """Every fit starts afresh, so the result does not depend on earlier ones."""
    # The matrices are small, and with one thread the result does not depend on the number of cores.
    with threadpool_limits(1), keeping(keep) as kept:
        agent = agent.as_set_by_hand().but(tendencies={})
        claims = own_claims(agent, behavior)
        prefers = any(claim.rule.prefers for each in claims.values() for claim in each)
        agent = agent.but(
            scales=scales_for(agent.domain, sample_for(agent, behavior, settings.seed)) if prefers else {}
        )
        if settings.individuals:
            agent = agent.but(tendencies=tendencies_of(agent, with_words(behavior, claims, agent)))
            claims = own_claims(agent, behavior)
        behavior = with_words(behavior, claims, agent)
        return _fit(afresh(agent, behavior, settings), behavior, claims, settings, scheduler, kept)


def _fit(
    start: Agent, behavior: Behavior, claims: Claims, settings: FitSettings, scheduler: str | None, kept: Kept
) -> Agent:
    on_all, some = judges(start.domain, behavior, settings.seed), sample_for(start, behavior, settings.seed)
    step = kept.steps(bare(start), behavior, settings)
    fitted, found, spreads, histories = step(
        _Population, partial(_population, bare(start), behavior, some, settings), "all"
    )
    validation = cross_validate(start, some, settings, scheduler, kept, claims=claims, near=fitted)
    on_unseen = judges(start.domain, validation.behavior, settings.seed) if validation else {}
    agent = with_evidence(fitted, start)

    def assess(name: str, judge: Judge) -> _Assessment:
        usage = Usage(agent, name, behavior)
        unseen = validation.decisions[name] if validation and name in on_unseen else None
        gains = unseen.gains if unseen else {}
        result = DecisionFit(
            training=judge.scores(
                choice_probabilities(agent, name, behavior, adapt=False), covered(agent, name, behavior, usage.patterns)
            ),
            js_history=histories.get(name, ()),
            held_out=unseen.summary(on_unseen[name], validation.split) if validation and unseen else None,
            rules=_uses(usage, gains, on_unseen.get(name)),
            people=_uses_by_person(usage, gains, on_unseen.get(name)),
            individuality=spreads.get(name),
            baselines=kept_baselines(agent.domain, name, some) if name in decisions_in(some) else {},
            words=unseen.words_gain(on_unseen[name]) if unseen else None,
        )
        return result, list(find_gaps(usage, Usage(agent, name, some), judge))

    decisions, findings = {}, []
    for name, judge in on_all.items():
        decisions[name], gaps = step(_Assessment, partial(assess, name, judge), name, agent.rules)  # gaps quote people
        findings += gaps
    if fitted.variety:
        known, courses = step(_Known, partial(with_known_people, fitted, behavior), "people")
        agent = agent.but(individuals=known.individuals, followers=known.followers)
        decisions = {name: result.but(courses=courses.get(name, {})) for name, result in decisions.items()}
    fit = Fit(
        method=settings.method,
        behavior=behavior.source,
        seed=settings.seed,
        step=behavior.usual_step,
        decisions=decisions,
    )
    return agent.but(fit=fit.but(estimates=found, findings=tuple(findings)))


def _population(start: Agent, behavior: Behavior, some: Behavior, settings: FitSettings) -> _Population:
    steps = [start]
    agent, found, spreads = fit_population(start, behavior, settings, steps.append)
    if settings.method == "likelihood":
        steps = [*steps[:: -(-len(steps) // _CHECKPOINTS)], agent]
    histories = {
        name: tuple(judge.divergence(choice_probabilities(step, name, some, adapt=False)) for step in steps)
        for name, judge in judges(start.domain, some, settings.seed).items()
    }
    return agent, found, spreads, histories


def fit_population(
    start: Agent,
    behavior: Behavior,
    settings: FitSettings,
    watch: Watch | None = None,
    counts: dict[str, int] | None = None,
) -> tuple[Agent, tuple[Estimate, ...], dict[str, Individuality]]:
    """On a large table a sample settles the rules, the sharp thresholds, the noisy variables and the strategies."""
    if settings.method == "crl":
        return _rounded(train(start, behavior, settings, watch)[1], behavior), (), {}
    some = sample_for(start, behavior, settings.seed)
    agent = train(start, some, settings, watch)[1]
    trusting = with_trust(agent, some)
    # Words make each row unlike the rest, which with noise is slow. There they are left out of the intervals.
    apart = [rule for rule in trusting.rules[len(agent.rules) :] if not perceives_exactly(agent, rule.action.decision)]
    agent = trusting.but(rules=tuple(rule for rule in trusting.rules if rule not in apart))
    perceiving = agent.noise if settings.words else ()
    everything = (
        some if any(rule.prefers for rule in agent.rules) else behavior
    )  # a preference makes each row unlike the rest
    posterior = Posterior(agent, everything, perceiving)
    if some is not everything:
        work = sum(
            len(p.patterns.matched) * p.grid.cells + len(behavior) * len(p.grid.senses) // 8 for p in posterior.parts
        )
        agent = posterior.maximize(int(np.clip(_WORK_ON_ALL_ROWS // work, _FEWEST_STEPS, _MOST_STEPS)))
    agent = _rounded(agent, behavior)
    people = fit_people(
        agent.but(rules=(*agent.rules, *apart)),
        some,
        settings.seed,
        settings.individuals,
        intervals=True,
        counts=counts,
    )
    anew = [estimate for each in people.estimates.values() for estimate in each]
    names = {(estimate.kind, estimate.name) for estimate in anew}
    found = [e for e in estimates(posterior.at(agent), settings.words, some) if (e.kind, e.name) not in names]
    return *at_first_sight(people.agent, some, (*anew, *found)), people.individuality


def _rounded(agent: Agent, behavior: Behavior) -> Agent:
    """To numbers that a person can read and edit."""
    moved = [boundary for boundary in boundaries_of(agent, behavior) if boundary.position(agent) != boundary.given]
    agent = place(agent, {b: round(b.position(agent), 2 - math.floor(math.log10(b.spread))) for b in moved})
    return agent.but(
        rules=tuple(rule if rule.fixed else rule.but(utility=rule.rounded(rule.utility)) for rule in agent.rules),
        noise={name: s if name in agent.fixed_noise else float(f"{s:.3g}") for name, s in agent.noise.items()},
    )


def _uses(usage: Usage, gains: dict[str, np.ndarray], judge: Judge | None) -> dict[str, RuleUse]:
    uses, counts = {}, usage.overall
    for at, rule in enumerate(usage.rules):
        gain, interval = judge.mean(gains[rule.id]) if judge and rule.id in gains else (None, None)
        uses[rule.id] = RuleUse(
            applied=counts.applied[0, at],
            followed=counts.followed[0, at],
            otherwise=counts.otherwise[0, at] if counts.others[0, at] else None,
            gain=gain,
            gain_interval=interval,
        )
    return uses


def _uses_by_person(
    usage: Usage, gains: dict[str, np.ndarray], judge: Judge | None
) -> dict[str, dict[str, tuple[int, int, float | None]]]:
    names, counts = usage.behavior.participant_names, usage.by_person
    people: dict[str, dict[str, tuple[int, int, float | None]]] = {name: {} for name in names}
    for at, id_ in ((at, rule.id) for at, rule in enumerate(usage.rules) if rule.origin != "fallback"):
        means: list[float | None] = [None] * len(names)
        if judge and id_ in gains and judge.behavior.participants is not None:
            owners = judge.behavior.participants[judge.rows]
            totals, sizes = (np.bincount(owners, part, len(names)).tolist() for part in (gains[id_][judge.rows], None))
            means = [round(total / size, 5) if size else None for total, size in zip(totals, sizes, strict=True)]
        columns = zip(counts.applied[:, at].tolist(), counts.followed[:, at].tolist(), means, strict=True)
        for own, use in zip(people.values(), columns, strict=True):
            own[id_] = use
    return people
