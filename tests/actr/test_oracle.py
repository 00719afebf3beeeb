"""The engine against results recorded from Lisp ACT-R 7.27.7 (see oracle/README.md)."""

import json
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from nl2ca.actr.lisp.reader import parse_model, read_model
from nl2ca.actr.lisp.writer import model_text
from nl2ca.actr.session import Session
from nl2ca.actr.simulation import run_model
from nl2ca.actr.trace import trace_lines, trace_model

ORACLE = Path(__file__).parent / "oracle"
EXPECTED = {path.stem: json.loads(path.read_text()) for path in sorted(ORACLE.glob("*.json"))}
EXACT = [name for name, expected in EXPECTED.items() if expected["kind"] == "deterministic"]
NOISY = [name for name in EXPECTED if name not in EXACT]


def load(name):
    return read_model(ORACLE / f"{name}.lisp"), EXPECTED[name]


@pytest.mark.parametrize("name", EXACT)
def test_firings_and_end_time(name):
    model, expected = load(name)
    runs = run_model(model, expected["run_seconds"])
    assert [list(firing) for firing in runs.firings()] == expected["firings"]
    assert runs.end_time_ms[0] == expected["end_time_ms"]


@pytest.mark.parametrize("name", EXACT)
def test_every_event_with_activations_and_utilities(name):
    model, expected = load(name)
    events, utilities = [], Session(model).utilities
    for event in trace_model(model, expected["run_seconds"], parameters={"act": True}):
        if event.event == "activation":
            events[-1][1][event.subject] = event.value
        elif event.event == "utility":
            events[-1][1][event.subject] = utilities[event.subject] = event.value
        elif event.event not in ("output", "warning", "stop"):
            numbers = dict(utilities) if event.event == "propagate-reward" else {}
            events.append(((event.time_ms, event.module, event.event.removesuffix("-from-spec")), numbers))
    assert [what for what, _ in events] == [(e["time_ms"], e["module"], e["event"]) for e in expected["events"]]
    for (_, numbers), lisp in zip(events, expected["events"], strict=True):
        assert numbers == pytest.approx(lisp.get("activations") or lisp.get("utilities") or {}, abs=1e-5)


@pytest.mark.parametrize("name", EXACT)
def test_final_state(name):
    model, expected = load(name)
    session = Session(model)
    session.run(expected["run_seconds"])
    assert session.utilities == pytest.approx(expected["final_utilities"], abs=1e-5)
    assert {buffer: session.read(buffer) for buffer in expected["final_buffers"]} == expected["final_buffers"]
    memory = session.memory
    assert {name: chunk.slots for name, chunk in memory.items()} == {
        name: chunk["slots"] for name, chunk in expected["final_memory"].items()
    }
    for name, chunk in expected["final_memory"].items():
        if chunk["reference_count"] is not None:
            assert memory[name][1:] == (chunk["reference_count"], chunk["creation_time"])


@pytest.mark.parametrize("name", NOISY)
def test_noisy_models_within_sampling_error(name):
    model, expected = load(name)
    n, ours = expected["n"], 20_000
    runs = run_model(model, expected["run_seconds"], runs=ours, seed=1, keep_utilities=True)
    production, error = runs.production.reshape(ours, -1), np.sqrt(1 / n + 1 / ours)
    assert production.shape[1] == len(expected["counts_by_firing_index"])
    for firing, counts in enumerate(expected["counts_by_firing_index"]):
        for number, rule in enumerate(runs.productions):
            share = np.mean(production[:, firing] == number)
            assert abs(share - counts.get(rule, 0) / n) <= 4.5 * error * np.sqrt(share * (1 - share))
    for number, rule in enumerate(runs.productions):
        time, utility = expected["firing_time_ms"][rule], expected["final_utilities"][rule]
        times = runs.time_ms[runs.production == number]
        time_error = time["sd"] * np.sqrt(1 / expected["firing_counts"][rule] + 1 / len(times))
        assert abs(times.mean() - time["mean"]) <= 4.5 * time_error
        assert abs(runs.utilities[:, number].mean() - utility["mean"]) <= 4.5 * error * utility["sd"] + 1e-9


@pytest.mark.parametrize("name", EXPECTED)
def test_a_written_model_reads_back_the_same(name):
    model, _ = load(name)
    assert parse_model(model_text(model)) == model


def test_printed_trace_is_lisps():
    model, expected = load("imaginal_queries")
    lines = trace_lines(
        model, trace_model(model, expected["run_seconds"]), model.parameters.updated({"trace-detail": "high"})
    )
    assert list(lines) == [line.rstrip() for line in (ORACLE / "imaginal_queries.txt").read_text().splitlines()]


@pytest.mark.filterwarnings("ignore:.*can have no effect unless")
@pytest.mark.parametrize("line", (ORACLE / "random_models.jsonl").read_text().splitlines(), ids=count())
def test_random_models_repeat_lisp_even_with_its_seed(line):
    case = json.loads(line)
    model = parse_model(case["model"])
    events = (event for event in trace_model(model, 3) if event.event in ("production-fired", "retrieved-chunk"))
    assert [f"{event.time_ms / 1000:.3f} {event.subject}" for event in events] == case["lisp"].split(",")
    assert run_model(parse_model(model_text(model)), 3).firings() == run_model(model, 3).firings()
