"""People are predicted from what they said. The readings here are given, so that only their use is tested."""

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.agent.evidence import Document, Statement
from nl2ca.agent.prediction import predict_rows
from nl2ca.domain import parse_domain

CARDS = parse_domain("""
name: cards
variables:
  colour: {means: colour, values: [blue, red]}
  dots: {means: it has dots, values: [true, false]}
decisions:
  pile: {A: pile A, B: pile B}
columns: {participant: who}
""")


def said(who, *forms, **fields):
    fields = {"rules": () if fields.get("withheld") else ("r",), "confidence": 0.95} | fields
    statements = tuple(Statement(text="…", start=0, end=1, reading=(form,), **fields) for form in forms)
    return Document(file="f", participant=who, text="…", statements=statements)


def study(people, seed, truthful=True, rows=12):
    """Each person sorts by a colour of their own, so the population is at chance."""
    random = np.random.default_rng(seed)
    own, colours = random.choice(["blue", "red"], people), random.choice(["blue", "red"], (people, rows))
    piles = np.where((colours == own[:, None]) == (random.random(colours.shape) < 0.9), "A", "B")
    names, told = [f"s{seed}-{n}" for n in range(people)], own if truthful else random.permutation(own)
    table = pd.DataFrame(
        {"who": np.repeat(names, rows), "colour": colours.ravel(), "dots": True, "pile": piles.ravel()}
    )
    return table, tuple(said(n, f"if colour == {c} then pile == A") for n, c in zip(names, told, strict=True))


def nll(predicted, table):
    return -np.log(np.where(table.pile == "A", predicted["pile=A"], predicted["pile=B"])).mean()


def test_a_new_person_is_predicted_from_their_own_words():
    (table, documents), (new, theirs) = study(40, 0), study(30, 1)
    agent = nl2ca.fit(nl2ca.Agent(domain=CARDS, documents=documents), table, folds=3)
    assert (
        nll(predict_rows(agent, new, theirs, adapt=False), new)
        < 0.4
        < 0.68
        < nll(predict_rows(agent, new, adapt=False), new)
    )
    words = agent.fit.decisions["pile"].words
    assert words.own_interval[0] > 0.25 and words.others < 0


def test_words_tell_which_strategy_a_new_person_follows():
    # Over many rows a strategy explains the person, and leaves the words no weight within it.
    (table, documents), (new, theirs) = study(40, 6, rows=150), study(30, 7)
    agent = nl2ca.fit(nl2ca.Agent(domain=CARDS, documents=documents), table, discover=4, folds=0)
    assert nll(predict_rows(agent, new, theirs, adapt=False), new) < 0.4
    trusting = next(rule for rule in agent.rules if "said_rule" in str(rule))
    estimate = next(e for e in agent.fit.estimates if e.name == trusting.id and e.strategy is None)
    assert estimate.interval[0] < estimate.value == trusting.utility < estimate.interval[1]


def test_shuffled_words_gain_nothing():
    (table, documents), (new, theirs) = study(40, 2, truthful=False), study(30, 3, truthful=False)
    agent = nl2ca.fit(nl2ca.Agent(domain=CARDS, documents=documents), table, folds=0)
    with_words, without = (nll(predict_rows(agent, new, each, adapt=False), new) for each in (theirs, ()))
    assert with_words == pytest.approx(without, abs=0.01)


def test_said_is_the_most_specific_sure_rule():
    table = pd.DataFrame(
        {"who": list("xxxyz"), "colour": ["blue", "blue", "red", "blue", "blue"], "dots": [False, True] * 2 + [True]}
    )
    documents = (
        said("X", "if colour == blue then pile == A", "if colour == blue and dots == true then pile == B"),
        said("y", "if colour == blue then pile == A", withheld=True),
        said("z", "if dots == true never pile == A"),
    )
    assert predict_rows(nl2ca.Agent(domain=CARDS), table, documents, said=True)["pile:said"].tolist() == [
        "A",
        "B",
        "",
        "",
        "B",
    ]


def test_said_follows_the_preference_that_matters_most(shop, rows):
    table = rows(0, people=1, holes=0).assign(price_a=1.0, price_b=2.0, price_c=3.0, brand_b="zen", brand_c="acme")
    table["first brand"] = "acme"
    forms = "prefer pick with less price", "prefer pick with more brand == 'zen'"
    for ranks, favoured in (((1, 3), "a"), ((3, 1), "b")):
        documents = [said("p0", form, rank=rank) for form, rank in zip(forms, ranks, strict=True)]
        assert set(predict_rows(nl2ca.Agent(domain=shop), table, documents, said=True)["pick:said"]) == {favoured}


@pytest.mark.parametrize("truthful", [True, False])
def test_words_that_state_no_rule_count_by_who_wrote_alike(truthful):
    def vague(people, seed):
        table, documents = study(people, seed, truthful)
        texts = ["It was like the sea" if "blue" in d.statements[0].reading[0] else "Fire, mostly" for d in documents]
        statements = [(Statement(text=text, start=0, end=len(text)),) for text in texts]
        return table, tuple(d.but(statements=each) for d, each in zip(documents, statements, strict=True))

    (table, documents), (new, theirs) = vague(40, 4), vague(30, 5)
    agent = nl2ca.fit(nl2ca.Agent(domain=CARDS, documents=documents), table, folds=0)
    own, without = (predict_rows(agent, new, each, adapt=False, said=True) for each in (theirs, ()))
    gain = nll(without, new) - nll(own, new)
    assert gain > 0.2 if truthful else abs(gain) < 0.01
    assert set(own["pile:said"]) == {""}
