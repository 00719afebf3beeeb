"""Runs the ACT-R tutorial beside Lisp ACT-R: its Python experiments here, and their Lisp versions there.

    python benchmarks/experiments.py traces|speed --lisp "COMMAND" [NAME ...]

ACTR_HOME must hold the `tutorial` folder of ACT-R 7. A temporary copy is used, in which `actr.py` imports our client
and each model ends with one more `sgp`, the same for both. COMMAND is as for engine.py.

`traces` compares each model's trace, with one Lisp seed. `speed` gives the CPU time of a simulated participant with no
trace, without start-up and loading, and the correlations with people that each experiment prints.
"""

import argparse
import io
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from nl2ca.actr import client


class Case(NamedTuple):
    experiment: str | None  # the name of its Lisp file
    lisp: str
    python: str  # the same call, among the names of its Python file
    model: str | None = None  # in place of the experiment's own
    participants: int = 1


def alone(model: str, goal: str | None = None) -> Case:
    focus = (f"(goal-focus {goal})", f"actr.goal_focus({goal!r}), ") if goal else ("", "")
    return Case(None, f"{focus[0]} (run 10)", f"{focus[1]}actr.run(10)", model)


PAIRED = Case("paired", "(paired-task 20 8)", "task(20, 8)")
STICKS = Case("bst", "(bst-set nil nil *exp-stims*)", "bst_set(False, False, exp_stims)")
TRACED = {
    **{name: alone(f"unit1;{name}") for name in ("addition", "count", "semantic", "tutor-model-solution")},
    "demo2": Case("demo2", "(demo2-experiment)", "experiment()"),
    "perceptual-motor-issues": Case("pm-issues", "(pm-issues-task)", "task()"),
    "sperling": Case("sperling", "(sperling-trial .15)", "trial(.15)"),
    "paired": PAIRED,
    "zbrodoff": Case("zbrodoff", "(zbrodoff-experiment nil)", "experiment(False)"),
    "1hit-blackjack": Case("onehit", "(onehit-hands 30)", "hands(30)"),
    "declarative-issues": alone("unit5;declarative-issues"),
    "fan": Case("fan", "(fan-experiment)", "experiment()"),
    "fan-no-pm": Case("fan-no-pm", "(fan-experiment)", "experiment()"),
    "grouped": Case("grouped", "(grouped-recall)", "recall()"),
    "siegler": Case("siegler", "(siegler-set)", "set()"),
    "bst": STICKS,
    "paired-learning": PAIRED._replace(model="unit7;paired-learning-model"),
    "past-tense": Case("past-tense", "(past-tense-trials 500 nil t)", "trials(500, False, True)"),
    "production-compilation-issues": Case("pcomp-issues", "(pcomp-issues-trials 150)", "trials(150)"),
    "utility-learning-issues": Case("ul-issues", "(run 100)", "actr.run(100)"),
    "bst-ppm": STICKS._replace(experiment="bst-ppm"),
    "paired-dynamic": PAIRED._replace(model="unit8;paired-dynamic-model"),
    "semantic-dynamic": alone("unit8;semantic-dynamic-model", "g2"),
    **{name: alone(f"unit8;{name}-model") for name in ("simple-dynamic", "simple-ppm")},
}
TIMED = {
    "paired": Case("paired", "(paired-experiment 20)", "experiment(20)", participants=20),
    "fan": Case("fan", "(dotimes (i 10) (fan-experiment))", "[experiment() for _ in range(10)]", participants=10),
    "siegler": Case("siegler", "(siegler-experiment 50)", "experiment(50)", participants=50),
    "bst": Case("bst", "(bst-experiment 20)", "experiment(20)", participants=20),
    "zbrodoff": Case("zbrodoff", "(zbrodoff-compare 2)", "compare(2)", participants=2),
    "past-tense": Case("past-tense", "(past-tense-trials 2000)", "trials(2000)"),
    "paired-learning": Case("paired", "(paired-experiment 5)", "experiment(5)", "unit7;paired-learning-model", 5),
}
ROUNDS = 3
TIMED_LISP = """(dotimes (round {rounds}) (let ((start (get-internal-run-time))) {call}
  (format t "~%SECONDS ~f~%" (/ (- (get-internal-run-time) start) internal-time-units-per-second))))"""
MAIN_EVENTS = re.compile(r"PRODUCTION-FIRED|RETRIEVED-CHUNK|RETRIEVAL-FAILURE|SET-BUFFER-CHUNK|output-|click-mouse")


def copy_tutorial(home: Path, settings: str) -> None:
    source = Path(os.environ["ACTR_HOME"], "tutorial")
    shutil.copytree(source, home / "tutorial", ignore=shutil.ignore_patterns("*.pdf"))
    for path in home.glob("tutorial/unit*/*.lisp"):
        model, _, rest = path.read_text(errors="replace").rpartition(")")
        unseeded = re.sub(r":seed\s+\([\d\s]+\)", ":v nil", model)
        path.write_text(f"{unseeded}\n(sgp {settings})){rest}")
    (home / "tutorial/python/actr.py").write_text("from nl2ca.actr.client import *\n")
    os.environ["ACTR_HOME"] = str(home)
    sys.path.insert(0, str(home / "tutorial/python"))


def lisp_output(command: str, home: Path, case: Case, call: str) -> str:
    tutorial = (home / "tutorial").as_posix()
    lines = [f'(push (list "tutorial;**;*.*" "{tutorial}/**/*.*") (logical-pathname-translations "ACT-R"))']
    if case.experiment:
        lines.append(f'(load "{tutorial}/lisp/{case.experiment}.lisp")')
    if case.model:
        lines.append(f'(load-act-r-model "ACT-R:tutorial;{case.model}.lisp")')
    (script := home / "script.lisp").write_text("\n".join([*lines, call]))
    return subprocess.run([*shlex.split(command), str(script)], capture_output=True, text=True, check=True).stdout


def our_output(home: Path, case: Case, rounds: int) -> str:
    names: dict[str, Any] = {"actr": client}
    with redirect_stdout(output := io.StringIO()):
        if case.experiment:
            names = runpy.run_path(str(home / f"tutorial/python/{case.experiment.replace('-', '_')}.py"))
        if case.model:
            client.load_act_r_model(f"ACT-R:tutorial;{case.model}.lisp")
        for _ in range(rounds):
            start = time.process_time()
            eval(case.python, names)  # one of the calls that are written above
            print("\nSECONDS", time.process_time() - start)
    return output.getvalue()


def events_of(output: str) -> list[str]:
    return [" ".join(line.split()) for line in re.findall(r"^ *\d+\.\d{3} +[A-Z-]+ +\S.*", output, re.MULTILINE)]


def compare_traces(command: str, home: Path, case: Case) -> list[str]:
    traces = [events_of(lisp_output(command, home, case, case.lisp)), events_of(our_output(home, case, 1))]
    main = [list(filter(MAIN_EVENTS.search, trace)) for trace in traces]
    return [f"{len(traces[0]):,}", agreement(*traces), agreement(*main)]


def agreement(theirs: list[str], ours: list[str]) -> str:
    pairs = zip([*theirs, "the end"], [*ours, "the end"], strict=False)
    return next((f"{their} / {our}" for their, our in pairs if their != our), "same")


def compare_speed(command: str, home: Path, case: Case) -> list[str]:
    timed = TIMED_LISP.format(rounds=ROUNDS, call=case.lisp)
    outputs = [our_output(home, case, ROUNDS), lisp_output(command, home, case, timed)]
    ours, theirs = (1000 * median(numbers("SECONDS", output)) / case.participants for output in outputs)
    fits = [" ".join(f"{value:.3f}" for value in numbers("CORRELATION:", output)[-2:]) for output in outputs]
    return [f"{ours:.1f}", f"{theirs:.1f} ({theirs / ours:.1f}×)", *fits]


def numbers(label: str, output: str) -> list[float]:
    return [float(number) for number in re.findall(rf"{label} +(\S+)", output)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["traces", "speed"])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--lisp", metavar="COMMAND", required=True)
    parser.add_argument("--seed", type=int, default=7)
    options = parser.parse_intermixed_args()
    if options.measure == "traces":
        cases, compare, settings = TRACED, compare_traces, f":v t :trace-detail high :act nil :seed ({options.seed} 0)"
        print("| Model | Lines | All events | Firings, buffers and responses |\n|---|---|---|---|")
    else:
        cases, compare, settings = TIMED, compare_speed, ":v nil"
        print("| Experiment | ms | Lisp's ms | Last correlations | Lisp's |\n|---|---|---|---|---|")
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder:
        copy_tutorial(home := Path(folder), settings)
        for name in options.names or cases:
            print(f"| {name} |", " | ".join(compare(options.lisp, home, cases[name])), "|", flush=True)


if __name__ == "__main__":
    main()
