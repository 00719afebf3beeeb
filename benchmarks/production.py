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
STEPS, RUNS = 5, 10_000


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
    nl2ca.export(agent, "actr", folder / "model.lisp")
    rows = ("(" + " ".join(f"{name} {row[name]}" for name in DOMAIN.variables) + ")" for _, row in table.iterrows())
    (folder / "run.lisp").write_text(
        f"""(load "model.lisp") (sgp :v nil :seed (1 0))
        (with-open-file (out "choices.txt" :direction :output)
          (dotimes (run {RUNS}) (new-episode)
            (dolist (situation '({" ".join(rows)})) (format out "~{{~a ~}}~%" (mapcar 'cdr (decide situation))))))"""
    )
    subprocess.run([*command, "run.lisp"], cwd=folder, capture_output=True, check=True)
    lines = (folder / "choices.txt").read_text().splitlines()
    pairs = [list(zip(DOMAIN.decisions, line.split(), strict=True)) for line in lines]
    return [Counter(pair for step in pairs[row::STEPS] for pair in step) for row in range(STEPS)]


def differences(agent: Agent, folder: Path, lisp: list[str]) -> None:
    table = simulated_table(STEPS)
    drawn, expected = nl2ca.draw_decisions(agent, table, RUNS), nl2ca.predict(agent, table)
    counts = {
        "engine": [Counter(map(tuple, drawn.loc[row].melt().to_numpy())) for row in range(STEPS)],
        "pyactr": in_pyactr(agent, folder)["count_choices"](table.drop(columns="episode").to_dict("records"), RUNS),
        **({"Lisp ACT-R": in_lisp(agent, table, folder, lisp)} if lisp else {}),
    }
    shares = {
        name: [[count[tuple(column.split("="))] / RUNS for column in expected] for count in found]
        for name, found in counts.items()
    }
    for name, found in (shares | {"equal shares": 1 / len(ACTIONS)}).items():
        print(f"{name}: at most {np.abs(expected.to_numpy() - found).max():.4f} from predict")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print("rules, productions, and steps per CPU-second: Runner, 2,000 episodes, 1 episode, pyactr", flush=True)
        for size in (10, 100, 300):
            print(size, *speeds(simulated_agent(size), Path(scratch)), sep=" | ", flush=True)
        differences(simulated_agent(20), Path(scratch), sys.argv[1:])
