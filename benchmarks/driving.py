"""The figures for driving, apart from those of `nl2ca driving-study`.

python benchmarks/driving.py scenarios         # other interviews, agents that lack a rule, and speed
python benchmarks/driving.py interviews        # three more interviews for each scenario, each on its own
python benchmarks/driving.py following FOLDER  # it holds interview.txt, domain.yaml, train.csv and tracks.csv.gz
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd

import nl2ca
from nl2ca.driving.scene import NAMES, load_scenario
from nl2ca.driving.virtual_driver import driving_agent

# Written once the scenarios were settled, and never changed to suit them or the reader.
OTHER_INTERVIEWS = Path(__file__).with_name("driving_interviews")
HAZARDS = {"cut-in": "cut_in", "intersection": "pedestrian", "lane-change": "cut_in"}


def blind_to(agent: nl2ca.Agent, variable: str) -> nl2ca.Agent:
    """As if the variable were always false."""
    kept = [rule for rule in agent.rules if nl2ca.Condition(variable, "==", True) not in rule.when]
    return agent.but(rules=tuple(r.but(when=tuple(c for c in r.when if c.variable != variable)) for r in kept))


def scenarios() -> None:
    for name in NAMES:
        began, before = time.perf_counter(), os.times()
        command = [sys.executable, "-m", "nl2ca", "drive", "manual", "--scenario", name, "--runs", "50"]
        subprocess.run(command, check=True, capture_output=True)
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        print(f"{name}: 50 runs from start to exit take {time.perf_counter() - began:.1f} s, and {cpu:.1f} s of CPU")
        scenario = load_scenario(name)
        manual, other = (
            driving_agent("manual", scenario),
            nl2ca.build([OTHER_INTERVIEWS / f"{name}-0.txt"], scenario.domain),
        )
        agents = {
            "another interview": other,
            "another interview, fitted": nl2ca.fit(other, nl2ca.simulate_drivers(name).behavior, folds=0),
            f"manual, blind to {HAZARDS[name]}": blind_to(manual, HAZARDS[name]),
            "manual, only its braking": manual.but(rules=tuple(r for r in manual.rules if r.action.name == "brake")),
        }
        for label, agent in agents.items():
            scores = nl2ca.drive(agent, name).scores
            print(f"  {label}: success {scores.success_rate:.2f}, RSR {scores.rsr:.3f}, {scores.outcomes}", flush=True)


def interviews(runs: int = 20) -> None:
    """An agent from each single interview, fitted to simulated drivers."""
    for name in NAMES:
        domain, behavior = load_scenario(name).domain, nl2ca.simulate_drivers(name).behavior
        for file in sorted(OTHER_INTERVIEWS.glob(f"{name}-[1-9].txt")):
            said = nl2ca.build([file], domain)
            scores = nl2ca.drive(nl2ca.fit(said, behavior, folds=0), name, runs).scores
            print(f"{file.stem}: {len(said.rules)} rules, success {scores.success_rate:.2f}, RSR {scores.rsr:.3f}")


def following(folder: Path) -> None:
    said = nl2ca.build([folder / "interview.txt"], folder / "domain.yaml")
    agent, began = nl2ca.fit(said, folder / "train.csv", folds=0), time.process_time()
    found = nl2ca.follow(agent, folder / "tracks.csv.gz", folder / "train.csv")
    with pd.option_context("display.precision", 3):
        print(found.table.set_index("follower").T, found.gains, found.idm, sep="\n")
    print("Error ratio {:.2f} ({:.2f} to {:.2f})".format(found.error_ratio, *found.error_ratio_interval))
    print(f"{time.process_time() - began:.0f} s of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parts = parser.add_subparsers(dest="part", required=True)
    parts.add_parser("scenarios")
    parts.add_parser("interviews")
    parts.add_parser("following").add_argument("folder", type=Path)
    arguments = parser.parse_args()
    if arguments.part == "following":
        following(arguments.folder)
    else:
        scenarios() if arguments.part == "scenarios" else interviews()
