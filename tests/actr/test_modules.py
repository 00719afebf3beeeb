"""The modules and production compilation, against Lisp ACT-R 7.27.7 (see oracle/README.md) and on their own."""

import json
import re
from pathlib import Path

import pytest

from nl2ca import InputError, Session, model_text, parse_model, run_model, trace_lines, trace_model
from nl2ca.actr.model import Text
from nl2ca.actr.modules.protocol import Buffer, Module, chunk_types

CASES = [json.loads(line) for line in (Path(__file__).parent / "oracle/experiments.jsonl").read_text().splitlines()]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
SHOWN = re.compile(r"PRODUCTION-FIRED|output-|click-mouse|move-cursor|RETRIEVED-CHUNK")


@each_case
def test_the_trace_is_lisps_to_the_millisecond(case, load, capsys):
    load(case["model"], "case.lisp")
    load(case["script"], "script.lisp")
    lines = [line.split() for line in capsys.readouterr().out.splitlines() if SHOWN.search(line)]
    assert [" ".join([time, *rest]) for time, _, *rest in lines if time[0].isdigit()] == case["lisp"].split(",")


@each_case
def test_without_a_trace_and_written_anew_it_fires_alike(case, actr, load):
    fired = []
    load(model_text(parse_model(case["model"])), "case.lisp")
    actr.set_parameter_value(":v", False)
    actr.set_parameter_value(":cycle-hook", lambda name: fired.append(f"{actr.mp_time():.3f} PRODUCTION-FIRED {name}"))
    load(case["script"], "script.lisp")
    assert fired == [line for line in case["lisp"].split(",") if "FIRED" in line]


def test_runs_of_a_model_that_learns_productions_start_afresh():
    model = parse_model(next(case["model"] for case in CASES if case["name"] == "compilation"))
    runs = run_model(model, 25, runs=3, seed=2, watch=["goal.step"], keep_utilities=True)
    events = [event for event in trace_model(model, 25, runs=3, seed=2) if event.event == "production-fired"]
    assert [firing for run in range(3) for firing in runs.firings(run)] == [(e.time_ms, e.subject) for e in events]
    assert all(runs.firings(run)[0] == (50, "ask") for run in range(3))
    assert sum(runs.firing_counts.values()) == len(events) and any(e.subject.startswith("production") for e in events)
    assert set(runs.watched["goal.step"]) == {None, "wait", "say"} and runs.utilities.shape == (3, 3)


COPIER = """(define-model copier
(p look =visual-location> ==> +visual> cmd move-attention screen-pos =visual-location)
(p type =visual> value =letter ==> +manual> cmd press-key key =letter +vocal> cmd speak string =letter))"""


def test_a_session_shows_text_and_hears_the_response():
    session, heard = Session(parse_model(COPIER)), []
    session.monitor("output-key", lambda model, key: heard.append((session.time, key)))
    session.monitor("output-speech", lambda model, text: heard.append((session.time, text)))
    for letter in "fj":
        session.reset()
        session.schedule(1, session.open_window().add_text, letter)
        assert session.run(5).firings == [(1050, "look"), (1185, "type")]
    assert heard == [(time, Text(letter)) for letter in "fj" for time in (1.385, 1.395)]


def test_a_file_can_set_up_its_own_screen():
    screen = """(install-device (open-exp-window "w")) (add-text-to-exp-window "w" "k" :x 5))"""
    model = parse_model(COPIER[:-1] + screen)
    assert parse_model(model_text(model)) == model
    lines = trace_lines(model, trace_model(model, 2), model.parameters.updated({"trace-detail": "high"}))
    assert "0.395 KEYBOARD output-key COPIER k" in [" ".join(line.split()) for line in lines]


def test_imaginal_action_runs_a_command_on_the_imaginal_modules_time():
    body = """(define-model m (chunk-type sum n) (set-buffer-chunk 'imaginal '(n 4))
    (p double =imaginal> n 4 ==> =imaginal> +imaginal-action> isa simple-action action "double" slots (n))
    (p done =imaginal> n 8 ==> !stop!))"""

    def double(slot):
        return session.call("define-chunks", [slot, 2 * session.read("imaginal")[slot]])[0]

    session = Session(parse_model(body), commands={"double": double})
    assert session.run(1).firings == [(50, "double"), (300, "done")]


class Adder(Module):
    name = "adder"
    buffers = (Buffer("sum", "adder", queries=("used",)),)
    chunk_types = chunk_types("addition: left right total")
    parameters = {"adding-time": 0.1}

    def reset(self):
        self.count = 0

    def request(self, buffer, request):
        self.count += 1
        total = {"total": request.get("left") + request.get("right")}
        self.host.schedule(round(1000 * self.host.parameter("adding-time")), self.host.buffers[buffer].put, total)

    def query(self, buffer, name, value):
        return self.count == value


def test_a_module_of_ones_own():
    body = """(define-model m (sgp :adding-time 0.3) (p ask ?sum> used 0 ==> +sum> left 2 right 3)
    (p five =sum> total 5 ==>))"""
    with pytest.raises(InputError, match="unknown buffer 'sum'; it needs a module in Python"):
        parse_model(body)
    session = Session(parse_model(body, modules=[Adder]), modules=[Adder])
    assert session.run(1).firings == [(50, "ask"), (400, "five")]
    session.reset()
    session.set_parameters(adding_time=0.5)
    assert session.run(1).firings == [(50, "ask"), (600, "five")]
