"""Speed of simulated agents on the engine and in their exports, and how far each is from `predict`.

python benchmarks/production.py [COMMAND ...], where the command starts a Lisp that has ACT-R loaded and takes a file
to load as its last argument, such as: sbcl --core actr.core --non-interactive --load
"""

import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

import nl2ca
from nl2ca import Action, Agent, Condition, Domain, Rule
from nl2ca.runtime.production.lowering import lower

NUMBERS, LISTED, VALUES, ACTIONS = ["n1", "n2", "n3", "n4"], ["c1", "c2", "c3", "c4"], ["p", "q", "r"], ["x", "y", "z"]
DOMAIN = Domain(
    name="simulated",
    variables={name: {"means": name, "words": {"low": "< 30", "mid": "30..70"}} for name in NUMBERS}
    | {name: {"means": name, "values": VALUES} for name in LISTED},
    decisions={decision: dict.fromkeys(ACTIONS, "") for decision in ("first", "second")},
    columns={"episode": "episode"},
)
STEPS, RUNS = 4, 6000
MACHINES = Path(__file__).parents[1] / "examples" / "machines"


def simulated_agent(count: int) -> Agent:
    """Rules of two conditions. One in ten is a `never` rule, one in ten has `until`, and one in five looks back."""
    random = np.random.default_rng(count)

    def condition(name: str, lag: int = 0) -> Condition:
        return Condition(name, "==", str(random.choice(VALUES if name in LISTED else ["low", "mid"])), lag)

    rules = [Rule(action=Action("first", action), origin="fallback") for action in ACTIONS]
    for number in range(count):
        names = random.choice(LISTED if number % 10 == 1 else NUMBERS + LISTED, 3, replace=False).tolist()
        rule = Rule(
            when=(condition(names[0]), condition(names[1], lag=int(number % 5 == 2))),
            action=Action(str(random.choice(list(DOMAIN.decisions))), str(random.choice(ACTIONS))),
            forbids=number % 10 == 0,
            until=(condition(names[2]),) if number % 10 == 1 else (),
            utility=random.normal(1, 1.5),
        )
        rules.append(rule)
    return Agent(domain=DOMAIN, rules=tuple(rules), noise={"n1": 8})


def simulated_table(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    columns = {name: random.uniform(0, 100, rows).round(1) for name in NUMBERS}
    columns |= {name: random.choice(VALUES, rows) for name in LISTED}
    return pd.DataFrame(columns | {"episode": np.arange(rows) // 100})


def per_second(count: int, work: Callable[[], object]) -> str:
    start = time.process_time()
    work()
    return f"{count / (time.process_time() - start):,.0f}"


def in_pyactr(agent: Agent, folder: Path) -> dict:
    nl2ca.export(agent, "pyactr", folder / "model.py")
    module = runpy.run_path(str(folder / "model.py"))
    module["seed"](0)
    return module


def speeds(agent: Agent, folder: Path) -> list[object]:
    table, runner, decide = simulated_table(10_000), nl2ca.Runner(agent), in_pyactr(agent, folder)["decide"]
    rows = table.to_dict("records")
    return [
        len(lower(agent).model.productions),
        per_second(len(rows), lambda: list(map(runner.decide, rows))),
        per_second(20 * len(rows), lambda: nl2ca.draw_decisions(agent, table, 20)),
        per_second(len(rows), lambda: nl2ca.draw_decisions(agent, table.assign(episode=0))),
        per_second(30, lambda: list(map(decide, rows[:30]))),
    ]


def in_lisp(agent: Agent, table: pd.DataFrame, folder: Path, command: list[str]) -> list[Counter]:
    def listed(row: dict, names: list[str]) -> str:
        return "(" + " ".join(f"{name} {row[name]}" for name in names if name in row) + ")"

    nl2ca.export(agent, "actr", folder / "model.lisp")
    domain, later = agent.domain, [*agent.domain.decisions, *agent.domain.outcomes]
    shown = [*domain.variables, *(c for name in domain.attributes for c in domain.attribute_columns(name).values())]
    steps = " ".join(f"({listed(row, shown)} {listed(row, later)})" for row in table.to_dict("records"))
    (folder / "run.lisp").write_text(
        f"""(load "model.lisp") (sgp :v nil :seed (1 0))
        (with-open-file (out "choices.txt" :direction :output :if-exists :supersede)
          (dotimes (run {RUNS}) (new-person)
            (loop for (situation after) in '({steps})
                  do (format out "~{{~a ~}}~%" (mapcar 'cdr (decide situation))) (observe after))))"""
    )
    subprocess.run([*command, "run.lisp"], cwd=folder, capture_output=True, check=True)
    lines = (folder / "choices.txt").read_text().splitlines()
    pairs = [list(zip(domain.decisions, line.split(), strict=True)) for line in lines]
    return [Counter(pair for step in pairs[row :: len(table)] for pair in step) for row in range(len(table))]


def differences(agent: Agent, table: pd.DataFrame, folder: Path, lisp: list[str]) -> None:
    drawn, expected = nl2ca.draw_decisions(agent, table, RUNS), nl2ca.predict(agent, table, adapt=False)
    rows = table.drop(columns=[name for _, name in agent.domain.columns if name]).to_dict("records")
    ways = {
        "equal shares": lambda: [Counter({tuple(column.split("=")): RUNS / 3 for column in expected})] * len(table),
        "engine": lambda: [Counter(map(tuple, drawn.loc[row].melt().to_numpy())) for row in range(len(table))],
        **({"Lisp ACT-R": lambda: in_lisp(agent, table, folder, lisp)} if lisp else {}),
        "pyactr": lambda: in_pyactr(agent, folder)["count_choices"](rows, RUNS),
    }
    for name, counts in ways.items():
        shares = [[count[tuple(column.split("="))] / RUNS for column in expected] for count in counts()]
        print(f"{name}: at most {np.abs(expected.to_numpy() - shares).max():.4f} from predict", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print("rules, productions, and steps per CPU-second: Runner, 2,000 episodes, 1 episode, pyactr", flush=True)
        for size in (10, 100, 300):
            print(size, *speeds(simulated_agent(size), Path(scratch)), sep=" | ", flush=True)
        print("An agent that learns, with strategies:")
        pulls, blank = (
            pd.read_csv(MACHINES / "simulated_pulls.csv"),
            Agent(domain=nl2ca.load_domain(MACHINES / "domain.yaml")),
        )
        differences(nl2ca.fit(blank, pulls, discover=10, folds=0), pulls[:STEPS], Path(scratch), sys.argv[1:])
        print("20 rules:")
        differences(simulated_agent(20), simulated_table(STEPS), Path(scratch), sys.argv[1:])
