"""The memory that every agent has with no set-up: formulas over earlier choices and outcomes, each in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from nl2ca.domain.expressions.wording import quoted_name, quoted_word
from nl2ca.domain.variables import Attribute, OutcomeVariable, Variable, spell

MOST_SITUATIONS = 16  # a variable with more values than this gets no memory of its own for each
_TRUTH = (True, False)
_SIGNS = {"positive": "> 0", "zero": "== 0", "negative": "< 0"}

Named = Iterator[tuple[str, Variable]]


def memory_of(
    decision: str, actions: Mapping[str, str], outcomes: Mapping[str, OutcomeVariable], keys: Mapping[str, Variable]
) -> Iterator[Named]:
    """First the memory of choices, and then that of each outcome. `keys` tell situations or options apart."""
    keys = {name: key for name, key in keys.items() if 0 < len(key.values) <= MOST_SITUATIONS and not key.looks_back}
    yield _of_choices(decision, list(actions), keys)
    for name, outcome in outcomes.items():
        yield _of_outcome(decision, name, outcome, keys)


def of_step(means: str, formula: str, **more: Any) -> Variable:
    return Variable.model_construct(means=means, formula=formula, **more)


def of_action(decision: str, means: str, formula: str | None, **more: Any) -> Attribute:
    return Attribute.model_construct(means=means, formula=formula, decision=decision, **more)


def _of_choices(decision: str, actions: list[str], keys: Mapping[str, Variable]) -> Named:
    choice = quoted_name(decision)
    chosen = f"{choice} == action"
    yield "last_choice", of_step("what I chose last time", f"last({choice})", values=tuple(actions), looks_back=True)
    run = f"streak({choice} == last({choice})) + min(count({choice} == {choice}), 1)"
    yield "same_in_a_row", of_step("how many times in a row I have made the same choice", run, looks_back=True)
    yield "chosen_last", of_action(decision, "I chose it last time", f"last({chosen})", values=_TRUTH)
    for lag, word in ((2, "two"), (3, "three")):
        earlier = f"{choice}[-{lag}] == action"
        yield f"chosen_{lag}_ago", of_action(decision, f"I chose it {word} steps ago", earlier, values=_TRUTH)
    yield "chosen_lately", of_action(decision, "how often I chose it lately", f"learned({chosen})")
    yield "habit", of_action(decision, "how much of a habit it has become", f"learned({chosen})")
    yield "times_chosen", of_action(decision, "how many times I have chosen it", f"count({chosen})")
    yield "share_chosen", of_action(decision, "its share of my choices so far", f"average({chosen})")
    yield "untried", of_action(decision, "I have not tried it yet", f"count({chosen}) == 0", values=_TRUTH)
    yield "steps_since_chosen", of_action(decision, "how long ago I last chose it", f"streak(not {chosen})")
    for name, way, means in (("next", "+", "after"), ("previous", "-", "before")) if len(actions) > 2 else ():
        formula = f"place(action) == mod(place(last({choice})) {way} 1, {len(actions)})"
        means = f"it comes {means} my last choice, in the order {', '.join(actions)}"
        yield f"{name}_in_order", of_action(decision, means, formula, values=_TRUTH)
    for name, key in keys.items():
        if not key.per_action:
            means = f"how often I chose it lately with the same {name} as now"
            yield (
                f"chosen_lately_by_{name}",
                of_action(decision, means, f"among({quoted_name(name)}, learned({chosen}))"),
            )


def _of_outcome(decision: str, name: str, outcome: OutcomeVariable, keys: Mapping[str, Variable]) -> Named:
    value, chosen, what = quoted_name(name), f"{quoted_name(decision)} == action", outcome.means
    alike = {"unit": outcome.unit, "values": outcome.values, "words": outcome.words}
    unit, own = {"unit": outcome.unit}, f"when({chosen}, {value})"
    yield f"last_{name}", of_step(f"last time, {what}", f"last({value})", looks_back=True, **alike)
    yield (
        f"{name}_last_time",
        of_action(decision, f"what it gave when I last chose it ({what})", f"last({own})", **alike),
    )
    learned = {} if outcome.values else {f"{name}_worth": (f"its recent worth ({what})", value)}
    if not outcome.values:
        for part in ("average", "total", "highest", "lowest"):
            yield f"{part}_{name}", of_step(f"my {part} so far ({what})", f"{part}({value})", **unit)
        above = f"last({value}) > average({value})"
        means = f"last time I got more than my average ({what})"
        yield f"{name}_above_average", of_step(means, above, values=_TRUTH, looks_back=True)
        for part, function, means in (
            ("mean", "average", "what it has given on average"),
            ("total", "total", "what it has given in all"),
            ("spread", "spread", "how variable or risky it has been"),
            ("best", "highest", "the most that it has given"),
            ("worst", "lowest", "the least that it has given"),
        ):
            yield f"{name}_{part}", of_action(decision, f"{means} ({what})", f"{function}({own})", **unit)
        felt = f"when({chosen}, sign({value}) * sqrt(abs({value})))"
        means = f"its recent worth, with large amounts counting for less ({what})"
        yield f"{name}_felt_worth", of_action(decision, means, f"learned({felt})")
        good = f"learned(when({chosen}, {value} > average({value})))"
        yield (
            f"{name}_good_lately",
            of_action(decision, f"how often it gave more than my average lately ({what})", good),
        )
    for word, test in _events(value, outcome).items():
        event = what if outcome.boolean and word == "true" else f"{what}: {word}"
        yield f"{name}_{word}_count", of_step(f"how many times so far ({event})", f"count({test})")
        yield (
            f"{name}_{word}_in_a_row",
            of_step(f"how many times in a row ({event})", f"streak({test})", looks_back=True),
        )
        yield (
            f"{name}_{word}_times",
            of_action(decision, f"how many times it gave that ({event})", f"count({chosen} and {test})"),
        )
        learned[f"{name}_{word}_lately"] = f"how often it gave that lately ({event})", test
    for label, (means, formula) in learned.items():
        yield label, of_action(decision, means, f"learned(when({chosen}, {formula}))")
        for key_name, key in keys.items() if outcome.values or formula == value else ():
            inner = formula if key.per_action else f"when({chosen}, {formula})"
            scope = f"going by its {key_name}" if key.per_action else f"with the same {key_name} as now"
            among = f"among({quoted_name(key_name)}, learned({inner}))"
            yield f"{label}_by_{key_name}", of_action(decision, f"{means}, {scope}", among)


def _events(value: str, outcome: OutcomeVariable) -> dict[str, str]:
    """The kinds of outcome that can be counted, each with its test."""
    if outcome.values:
        return {spell(each): f"{value} == {quoted_word(spell(each))}" for each in outcome.values[:MOST_SITUATIONS]}
    named = {
        word: " and ".join(f"{value} {operator} {spell(limit)}" for operator, limit in meaning.bounds)
        for word, meaning in outcome.words.items()
    }
    return {word: f"{value} {test}" for word, test in _SIGNS.items()} | named
