"""Work that takes more than one call. Each function prepares, and returns what is to be timed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import nl2ca
from timing.inputs import DOMAIN, Inputs, texts

Work = Callable[[], object]
FIRING = 0.05  # simulated seconds


def each(results: Callable[..., Any], *arguments: object, **options: object) -> Work:
    return lambda: list(results(*arguments, **options))


def loaded(folder: Path, *functions: Callable[[nl2ca.Agent], object]) -> Work:
    def work() -> object:
        agent = nl2ca.load_agent(folder)
        return [function(agent) for function in functions]

    return work


def read_behavior(path: Path) -> Work:
    """`previous` links each row to the step before."""
    domain = nl2ca.load_domain(DOMAIN)
    return lambda: nl2ca.read_behavior(path, domain).previous


def fit_many_rules(given: Inputs, **options: object) -> Work:
    agent, table = nl2ca.load_agent(given.many_rules), pd.read_parquet(given.many_rules / "table.parquet")
    return partial(nl2ca.fit, agent, table, **options)


def run(given: Inputs) -> Work:
    path = given.rule_model
    return lambda: nl2ca.run_model(nl2ca.read_model(path), given.size * FIRING, record=False).firing_counts


def trace(given: Inputs) -> Work:
    def work(path: Path) -> object:
        model = nl2ca.read_model(path)
        return sum(map(len, nl2ca.trace_lines(model, nl2ca.trace_model(model, given.size * FIRING), model.parameters)))

    return partial(work, given.rule_model)


def _doubling() -> Any:
    return nl2ca.compile_model(
        nl2ca.parse_model(
            "(define-model task (sgp :esc t :ul t :egs 1) (chunk-type view x y)"
            "(p act =goal> x =x ==> !bind! =y (* 2 =x) =goal> y =y))"
        )
    )


def short_runs(given: Inputs) -> Work:
    inputs = {"goal.x": np.arange(given.size) % 100}
    return partial(nl2ca.run_model, _doubling(), 7 * FIRING, runs=given.size, inputs=inputs, watch=["goal.y"])


def session(given: Inputs) -> Work:
    def work(session: nl2ca.Session) -> None:
        for step in range(given.size):
            session.modify("goal", x=step % 100)
            session.step(FIRING)
            session.read("goal")
            session.reward(1)

    return partial(work, nl2ca.Session(_doubling()))


def boosting(given: Inputs) -> Work:
    from sklearn.ensemble import HistGradientBoostingClassifier

    table = pd.read_parquet(given.many_rules / "table.parquet")
    return partial(HistGradientBoostingClassifier(random_state=0).fit, table.filter(like="x"), table.choice)


def pyactr(given: Inputs) -> Work:
    from engine import pyactr_firings, rule_model

    firings = pyactr_firings(rule_model(len(nl2ca.read_model(given.rule_model).productions)))
    return lambda: [next(firings) for _ in range(given.size)]


def prompted(given: Inputs, llm: str) -> Work:
    from nl2ca.language.llm.settings import read_roles

    servers = nl2ca.Servers(read_roles(llm).but(cache=False))
    return each(nl2ca.extract_each, texts(given.statements), DOMAIN, llm=servers, strategy="end-to-end")
