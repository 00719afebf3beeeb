"""A methods paragraph for a paper. Each sentence rests on the agent's record, and what is not recorded is marked."""

from collections import Counter
from collections.abc import Iterator

from nl2ca.agent.agent import Agent
from nl2ca.agent.currency import is_out_of_date
from nl2ca.agent.evidence import Tally
from nl2ca.agent.provenance import ReadingRecord
from nl2ca.agent.results import Fit, HeldOut, Scores
from nl2ca.agent.store.storage import load_agent
from nl2ca.agent.words import heeds_words
from nl2ca.report.wording import counted, listed
from nl2ca.support.files import StrPath

_ORIGINS = {
    "text": "read from the transcripts",
    "supplied": "supplied by a language model",
    "manual": "written or edited by hand",
    "data": "discovered in the recorded decisions",
}


def methods(agent: Agent | StrPath) -> str:
    """What was done to make this agent, as a paragraph. Square brackets mark what its author must see to."""
    agent = load_agent(agent)
    tally, fit = agent.tally, agent.fit
    fitting = _fitting(agent, fit) if fit else ["The rules were not fitted to recorded decisions."]
    opening = "The agent was made with nl2ca, which implements and extends NL2CA (Deng, Li, Zhang and Ye, 2026)."
    reading = [*_reading(agent.reading, tally), *_outcomes(tally)] if tally.transcripts else []
    return " ".join([opening, *reading, *_rules(agent), *fitting, *_software(agent)])


def _reading(reading: ReadingRecord | None, tally: Tally) -> Iterator[str]:
    split = f"We split {counted(tally.transcripts, 'transcript')} into {counted(tally.statements, 'statement')}"
    if reading is None:
        yield f"{split}. [The model and the settings that read them were not recorded; build the agent again.]"
        return
    revisor, critics = (listed(reading.servers.get(role, ())) for role in ("revisor", "critics"))
    embedded = f"{'a retrained' if reading.own_model else 'the'} embedded model (revision {reading.model[:12]})"
    unaided = reading.strategy in ("end-to-end", "self-refine")
    writer = revisor if unaided else reading.translator or embedded
    yield f"{split}, which were translated into linear temporal logic by {writer}."
    if revisor and not unaided and reading.strategy != "fine-tuned":
        yield f"The formulas were revised by {revisor}."
    if grounder := listed(reading.servers.get("grounder", ())):
        yield f"Propositions that the domain lacked were matched to it by {grounder}."
    depth = counted(reading.depth, "revision")
    if not reading.critics or reading.strategy in ("end-to-end", "fine-tuned"):
        yield "No critic checked them."
    elif reading.strategy == "self-refine":
        yield f"The same model criticised its own formulas, for up to {depth}."
    else:
        models = f", and {counted(reading.critics, 'critic')} drawn from {critics}," if critics else ""
        yield f"Built-in checks{models} judged each formula, in a Critic Tree up to {depth} deep."
    if reading.preferences:
        yield f"The language models were given {counted(len(reading.preferences), 'further instruction')}."
    if reading.mode == "supply":
        yield "In a second reading, the revisor could add conditions that a speaker had taken for granted."


def _outcomes(tally: Tally) -> Iterator[str]:
    outcomes = Counter(tally.outcomes)
    failed = outcomes["format mismatch"] + outcomes["inference error"]
    rejected = tally.verdicts.get("reject", 0)  # their outcome is "pass"
    withheld = f" ({tally.withheld:,} of them withheld as doubtful)" if tally.withheld else ""
    yield (
        f"Of the statements, {outcomes['viable']:,} gave a new rule, {outcomes['duplicated content']:,} repeated one, "
        f"{failed:,} could not be made into one{withheld}, "
        + (f"{rejected:,} were rejected, " if rejected else "")
        + f"and {outcomes['pass'] - rejected:,} stated none."
    )
    verbs = {"accept": "accepted", "correct": "corrected", "reject": "rejected"}
    verdicts = listed([f"{count:,} {verbs[verdict]}" for verdict, count in tally.verdicts.items()])
    reviewed = counted(sum(tally.verdicts.values()), "statement")
    yield f"These counts follow a review of {reviewed} ({verdicts})." if verdicts else "No reading was reviewed."


def _rules(agent: Agent) -> Iterator[str]:
    origins = Counter[str](rule.origin for rule in agent.rules)
    kinds = listed([f"{origins[origin]:,} {words}" for origin, words in _ORIGINS.items() if origins[origin]])
    fallbacks = origins.pop("fallback", 0)
    yield (
        f"The agent has {counted(origins.total(), 'production rule')}{f' ({kinds})' if kinds else ''}"
        + f" and {counted(fallbacks, 'unconditional fallback')}" * bool(fallbacks)
        + f", for {counted(len(agent.domain.decisions), 'decision')}"
        + f" and {counted(len(agent.domain.variables), 'variable')}."
    )
    edits = {
        "deleted or replaced": (len(agent.removed), "rule"),
        "set the utility of": (sum(rule.fixed for rule in agent.rules), "rule"),
        "set the meaning of": (len(agent.fixed_words), "vague word"),
        "set the noise of": (len(agent.fixed_noise), "variable"),
        "set": (len(agent.fixed_rates), "parameter of learning"),
    }
    if done := listed([f"{verb} {counted(*what)}" for verb, what in edits.items() if what[0]]):
        yield f"By hand, we {done}."


def _fitting(agent: Agent, fit: Fit) -> Iterator[str]:
    given = fit.given
    rows = listed([f"{found.training.rows:,} for {name}" for name, found in fit.decisions.items()])
    people = f" of {counted(given.participants, 'participant')}" if given and given.participants else ""
    passes = f", in {counted(given.passes, 'pass', 'passes')}" if given else ""
    method = "maximum likelihood with weak priors"
    method = f"cognitive reinforcement learning{passes}" if fit.method == "crl" else method
    yield (
        "An action is chosen by a softmax (temperature √2) over the utilities of the rules that match. "
        f"The utilities were fitted to the recorded decisions{people} ({rows}) by {method}."
    )
    if any(rule.prefers for rule in agent.rules):
        yield "A preference rule adds its weight, times an attribute of each action, to that action's utility."
    kinds = Counter[str](estimate.kind for estimate in fit.estimates)
    others = {
        "threshold": "the thresholds of vague words ({})",
        "noise": "the scales of perceptual noise ({})",
        "rate": "the parameters of delta-rule learning ({})",
    }
    if also := listed([words.format(kinds[kind]) for kind, words in others.items() if kinds[kind]]):
        yield f"So were {also}."
    if given and given.discover:
        yield f"A search of the same decisions could add up to {counted(given.discover, 'rule')}."
    for name, variety in agent.variety.items():
        if (count := len(variety.strategies)) > 1:
            yield f"For {name}, participants moved among {count} sets of utilities by a hidden Markov chain."
            yield "The number of these strategies was chosen on a held-out quarter of the participants."
    if heeds_words(agent):
        yield "Each participant's own stated rules shifted their utilities, by fitted weights."
    if own := listed([name for name, d in fit.decisions.items() if d.individuality and d.individuality.spread]):
        yield f"For {own}, each participant had their own utilities, drawn toward the population's by a normal prior."
    if is_out_of_date(agent):
        yield "[The agent was changed after this fit, so its figures are out of date; run `nl2ca fit` again.]"
    else:
        yield from _held_out(fit, bool(agent.tally.transcripts), bool(agent.variety))


def _held_out(fit: Fit, from_transcripts: bool, adapting: bool) -> Iterator[str]:
    checks = {name: found.held_out for name, found in fit.decisions.items() if found.held_out}
    if not checks:
        yield "The fit was not cross-validated."
        return
    figures = "; ".join(
        f"for {name}, {_nll(check.model)} against {_baselines(check)}, on {counted(check.model.rows, 'choice')}"
        for name, check in checks.items()
    )
    whose = "adapting to each participant's earlier choices" if adapting else "with the population's utilities"
    yield (
        f"In cross-validation ({next(iter(checks.values())).split}), {whose}, "
        f"the negative log-likelihood in nats for each choice was: {figures}."
    )
    if from_transcripts:
        yield "The stated rules came from all transcripts, including those of any held-out participants."


def _baselines(check: HeldOut) -> str:
    name, best = check.best_baseline
    shares = f"{check.class_shares.nll:.3f} for class shares"
    return shares if best is check.class_shares else f"{shares} and {best.nll:.3f} for the best baseline ({name})"


def _nll(scores: Scores) -> str:
    ends = scores.intervals.get("nll")
    return f"{scores.nll:.3f}" + (f" (95% bootstrap interval {ends[0]:.3f} to {ends[1]:.3f})" if ends else "")


def _software(agent: Agent) -> Iterator[str]:
    def used(seed: int, versions: dict[str, str]) -> str:
        return f"nl2ca {versions.get('nl2ca')} on Python {versions.get('Python')}, with seed {seed}"

    stages = {"Reading": used(agent.reading.seed, agent.reading.versions)} if agent.reading else {}
    if (fit := agent.fit) and fit.given:
        stages["Fitting"] = used(fit.seed, fit.given.versions)
    elif fit:
        yield f"The fit's seed was {fit.seed}. [Its other settings were not recorded; run `nl2ca fit` again.]"
    if len(stages) == 2 and stages["Reading"] == stages["Fitting"]:
        stages = {"Reading and fitting": stages["Reading"]}
    yield from (f"{stage} used {software}." for stage, software in stages.items())
