"""How well and how truly agents are fitted.

    python benchmarks/fitting.py data FOLDER    real data: FOLDER holds following/, us101/ and two_step/
    python benchmarks/fitting.py simulation     recovery of simulated people's thresholds, and of ACT-R parameters

`data` takes a few minutes.
"""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import typer

import nl2ca
from nl2ca import Action, Agent, Condition, Rule
from nl2ca.domain import Domain, Meaning
from nl2ca.fitting.checking.baselines import baseline_probabilities
from nl2ca.fitting.checking.measures import judges

US101 = Path(__file__).parent.parent / "examples" / "us101"

app = typer.Typer(help=__doc__, rich_markup_mode=None)


@app.command()
def data(folder: Path, model: Path | None = None) -> None:
    """Each agent is built from its transcripts, fitted on train.csv and scored on test.csv."""
    following, us101, two_step = (folder / name for name in ("following", "us101", "two_step"))
    print("| Data | Agent | Decision | Said + found | NLL (95%) | Not adapting | Shares | Logistic | Tree | Boosting |")
    print("|---|---|---|---|---|---|---|---|---|---|")
    said = nl2ca.build([following / "interview.txt"], following / "domain.yaml", model=model)
    crl = row(following, "`--method crl`", said, method="crl")
    stated = row(following, "the interview alone", said)
    row(following, "`--discover 20`", said, discover=20)
    said = nl2ca.build([US101 / "interview.txt"], US101 / "domain.yaml", model=model)
    row(us101, "`--discover 40`", said, discover=40)
    said = nl2ca.build([two_step / "reports.csv"], two_step / "domain.yaml", model=model)
    row(two_step, "the reports alone", said)
    found = row(two_step, "`--discover 4`", said, discover=4)
    both = pd.concat([pd.read_csv(two_step / name) for name in ("train.csv", "test.csv")], ignore_index=True)
    early = both.groupby("participant").cumcount() < both.groupby("participant").trial.transform("size") // 2
    halves = both[early], both.assign(choice=both.choice.where(~early))
    row(two_step, "second halves, pooled, `--discover 10`", said, halves, discover=10, individuals=False)
    row(two_step, "second halves, own utilities, `--discover 10`", said, halves, discover=10)
    js = [nl2ca.evaluate(agent, following / "test.csv")["longitudinal"].js for agent in (crl, stated)]
    print(f"\nfollowing: JS {js[0]:.4f} by crl and {js[1]:.4f} by likelihood, {js[0] / js[1]:.1f} times lower")
    print(nl2ca.parameters(stated).query("kind != 'utility'").to_string(index=False))
    print("\ntwo_step:", *nl2ca.questions(found).query("kind == 'reversed'").text[:1])


def row(folder: Path, title: str, said: Agent, tables: Any = None, **options: Any) -> Agent:
    tables = tables or (folder / "train.csv", folder / "test.csv")
    train, test = (nl2ca.read_behavior(table, said.domain) for table in tables)
    agent = nl2ca.fit(said, train, folds=0, **options)
    for name, scores in nl2ca.evaluate(agent, test).items():
        judge = judges(said.domain, test, 0)[name]
        others = [
            f"{judge.scores(found).nll:.3f}" for found in baseline_probabilities(agent, name, train, test, 0).values()
        ]
        counts = f"{len(said.rules_for(name))} + {sum(rule.origin == 'data' for rule in agent.rules_for(name))}"
        nll = "{:.4f} ({:.3f} to {:.3f})".format(scores.nll, *scores.intervals["nll"])
        plain = f"{nl2ca.evaluate(agent, test, adapt=False)[name].nll:.4f}"
        print("|", " | ".join([f"`{folder.name}`", title, name, counts, nll, plain, *others]), "|", flush=True)
    return agent


@app.command()
def simulation(runs: int = 40, seed: int = 0) -> None:
    """Simulated people, whose every threshold differs from the domain file's."""
    random = np.random.default_rng(seed)
    domain, table = simulated_domain(3), simulated_table(3, 5000, random)
    rules = [
        Rule(when=(Condition(variable, "==", word),), action=Action("choice", action), utility=utility)
        for variable, word, action, utility in [
            ("x0", "low", "a", 3.0),
            ("x0", "high", "c", 2.0),
            ("x1", "low", "b", 1.5),
            ("x1", "high", "a", 2.5),
            ("x2", "high", "c", 3.5),
        ]
    ]
    rules += [
        Rule(action=Action("choice", a), utility=u, origin="fallback") for a, u in zip("abc", (-1, 1, 0), strict=True)
    ]
    words = {"x0": {"low": "< 42", "high": "> 60"}, "x1": {"low": "< 27", "high": "> 71"}, "x2": {"high": "> 57"}}
    thresholds = {name: {word: Meaning.model_validate(m) for word, m in own.items()} for name, own in words.items()}
    for title, noise in (("noise on two variables", {"x0": 4.0, "x1": 3.0}), ("no noise", {})):
        found = nl2ca.recover(
            Agent(domain=domain, rules=tuple(rules), thresholds=thresholds, noise=noise), table, runs=runs, seed=seed
        )
        print(f"\n{title}: error in probability {found.probability_error:.4f}, coverage {found.coverage:.1%}")
        print(found.summary.round(2).to_string(index=False))
    model, observed = nl2ca.parse_model(RECALL), recall_trials(1000, seed + 10_000)
    recovery = nl2ca.fit_model(model, observed, ["ans", "rt", "lf"], recover=runs, seed=seed).recovery
    assert recovery is not None
    print(
        f"\nACT-R parameters: error in probability {recovery.probability_error:.4f}, coverage {recovery.coverage:.1%}"
    )
    print(recovery.summary.round(3).to_string(index=False))


RECALL = """(define-model recall (sgp :esc t :ans 0.4 :rt 0.2 :lf 0.5)
(chunk-type job step) (chunk-type item shelf id) (define-chunks ask wait done top (g isa job step ask)) (goal-focus g)
(add-dm (i1 isa item shelf top id 1) (i2 isa item shelf top id 2)) (set-base-levels (i1 0.6) (i2 0.1))
(p request =goal> step ask ==> =goal> step wait +retrieval> shelf top)
(p got-1 =goal> step wait =retrieval> id 1 ==> =goal> step done)
(p got-2 =goal> step wait =retrieval> id 2 ==> =goal> step done)
(p got-none =goal> step wait ?retrieval> buffer failure ==> =goal> step done))"""


def recall_trials(count: int, seed: int) -> pd.DataFrame:
    choices = ["got-1", "got-2", "got-none"]
    trials = nl2ca.run_model(nl2ca.parse_model(RECALL), 30, runs=count, seed=seed, until=choices, record=choices)
    return pd.DataFrame({"choice": np.array(trials.productions)[trials.production], "rt": trials.time_ms / 1000})


def simulated_domain(variables: int) -> Domain:
    variable = {"means": "a number", "words": {"low": "< 35", "high": "> 65"}}
    return Domain.model_validate(
        {
            "name": "simulated",
            "variables": {f"x{at}": variable for at in range(variables)},
            "decisions": {"choice": dict.fromkeys("abc", "")},
            "columns": {"participant": "person"},
        }
    )


def simulated_table(variables: int, rows: int, random: np.random.Generator) -> pd.DataFrame:
    table = pd.DataFrame({f"x{at}": random.normal(50, 20, rows) for at in range(variables)})
    return table.assign(person=np.arange(rows) // max(100, rows // 200))


if __name__ == "__main__":
    app()
