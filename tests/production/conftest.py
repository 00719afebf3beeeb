"""Agents that use every kind of rule, and the three ways to run one."""

import runpy
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca import Agent, Rule, Source
from nl2ca.actr.lisp.reader import read_model
from nl2ca.agent.propositions import parse_proposition
from nl2ca.domain import parse_domain
from nl2ca.runtime.production.lowering import lower
from nl2ca.runtime.production.sampling import draw

DOMAIN = parse_domain("""
name: road
variables:
  gap: {means: the gap, unit: m, words: {close: "< 20", fair: "20..50"}}
  light: {means: the light, values: [red, amber, green]}
  child: {means: a child is near, values: [true, false]}
decisions:
  pedal: {go: speed up, keep: hold, brake: slow down}
  horn: {honk: honk, quiet: stay quiet}
columns: {participant: who, episode: trip, time: t}
""")


def make_rule(when, action, utility=0.0, until="", domain=DOMAIN, **more):
    when, until = (tuple(parse_proposition(c, domain) for c in text.split(" & ") if c) for text in (when, until))
    return Rule(when=when, action=parse_proposition(action, domain), utility=utility, until=until, **more)


@pytest.fixture(scope="session")
def rule():
    return make_rule


@pytest.fixture(scope="session")
def domain():
    return DOMAIN


@pytest.fixture(scope="session")
def agent():
    said = Source(file="talk.txt", speaker="P1", text="If he's close I brake.")
    rules = (
        make_rule("gap == close", "pedal == brake", 2, sources=(said,)),
        make_rule("gap != fair & light != red", "pedal == go", 1.5),
        make_rule("gap > 35.5", "pedal == go", 3),
        make_rule("", "pedal == keep", 0.5, origin="fallback"),
        make_rule("child == true", "pedal == go", 2, forbids=True),
        make_rule("light == amber", "pedal == go", -0.5, forbids=True),
        make_rule("light == red", "horn == honk", 1, forbids=True),
        make_rule("gap == 5 & child == true", "horn == honk", 1),
    )
    return Agent(domain=DOMAIN, rules=rules, thresholds={"gap": {"close": "< 15"}})


@pytest.fixture(scope="session")
def table():
    rows = [(5, "green", True), (17, "red", False), (60, "amber", True), (50, "green", False), (None, None, None)]
    return pd.DataFrame(rows, columns=list(DOMAIN.variables))


@pytest.fixture(scope="session")
def in_pyactr(tmp_path_factory):
    """The exported file's functions."""

    def load(agent):
        path = tmp_path_factory.mktemp("pyactr") / "model.py"
        nl2ca.export(agent, "pyactr", path)
        module = runpy.run_path(str(path))
        module["seed"](1)
        return module

    return load


@pytest.fixture(scope="session")
def shares(tmp_path_factory, in_pyactr):
    """How often each action is chosen in each row, in the layout of `predict`."""

    def measure(way, agent, table, runs):
        folder = tmp_path_factory.mktemp(way)
        pairs = [(decision, action) for decision, actions in agent.domain.decisions.items() for action in actions]
        if way == "pyactr":
            module = in_pyactr(agent)
            table.to_csv(folder / "table.csv", index=False)
            counts = module["count_choices"](module["read_table"](folder / "table.csv"), runs)
            return np.array([[count[pair] / runs for pair in pairs] for count in counts])
        if way == "engine":
            drawn = nl2ca.draw_decisions(agent, table, runs)
            return np.array([(drawn[decision] == action).groupby("row").mean() for decision, action in pairs]).T
        nl2ca.export(agent, "actr", folder / "model.lisp")
        lowered = replace(lower(agent, live=False), model=read_model(folder / "model.lisp"))
        chosen = draw(lowered, nl2ca.read_behavior(table, agent.domain, need_decisions=False), runs, 1)
        chosen = chosen.reshape(-1, len(table), runs)
        sizes = map(len, agent.domain.decisions.values())
        return np.hstack([np.eye(size)[codes].mean(1) for size, codes in zip(sizes, chosen, strict=True)])

    return measure
