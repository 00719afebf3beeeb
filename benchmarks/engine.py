"""Times `nl2ca run` beside pyactr, and beside Lisp ACT-R if you have it.

    python benchmarks/engine.py [--lisp "COMMAND"]

COMMAND must start a Lisp with ACT-R loaded, and load the file whose name is appended to it.
Figures are for one core, in CPU seconds. Those of `nl2ca run` are for its whole process, with start-up and reading;
the others leave those out.
"""

import argparse
import json
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from timing.measuring import measure

from nl2ca import Model, write_model
from nl2ca.actr.model import Chunk, ChunkType, Match, Modify, Production, Request
from nl2ca.actr.parameters import Parameters

SLOTS, VALUES = [f"s{i}" for i in range(10)], ["a", "b", "c"]
LEARNING = Parameters(esc=True, ul=True, egs=1.0)
# Every firing of these models takes 50 ms, with no pause between, so Lisp needs no hook to count them.
TIMED_LISP = """
(load {path}) (sgp :v nil :model-warnings nil) (run 0.1)
(let* ((start (get-internal-run-time)) (firings (/ (run {seconds}) 0.05)))
  (format t "~%RATE ~f~%" (/ firings (/ (- (get-internal-run-time) start) internal-time-units-per-second))))
"""


def rule_model(size: int) -> Model:
    """Each rule tests two of ten three-valued slots and sets one. The first four never stall, and one is rewarded."""
    rng = random.Random(size)
    rules = [({"s0": VALUES[i % 3], "s9": "a"}, {"s0": VALUES[(i + 1) % 3]}) for i in range(4)]
    for _ in range(size - 4):
        tests = {slot: rng.choice(VALUES) for slot in rng.sample(SLOTS, 2)}
        rules.append((tests, {rng.choice(SLOTS[:-1]): rng.choice(VALUES)}))
    productions = [
        Production(f"r{i}", [Match("goal", tests)], [Modify("goal", sets)], reward=1 if i == 2 else None)
        for i, (tests, sets) in enumerate(rules)
    ]
    start = Chunk("start", dict.fromkeys(SLOTS, "a"))
    types = [ChunkType("state", SLOTS)]
    return Model(
        "rules",
        parameters=LEARNING,
        chunk_types=types,
        chunks=[start],
        productions=productions,
        buffers={"goal": "start"},
    )


def memory_model(size: int, **parameters: float) -> Model:
    """Follows a chain through all the chunks, with noise and base-level learning. Each firing is one retrieval."""
    memory = [Chunk(f"c{i}", {"id": i, "next": (i + 7) % size}) for i in range(size)]
    follow = Production("follow", [Match("retrieval", next="=n")], [Request("retrieval", id="=n")])
    return Model(
        "chain",
        parameters=Parameters(esc=True, bll=0.5, ans=0.2, lf=0.0, rt=-50.0).updated(parameters),
        chunk_types=[ChunkType("link", ["id", "next"])],
        memory=memory,
        productions=[follow],
        buffers={"retrieval": "c0"},
    )


def time_command(path: Path, seconds: float) -> tuple[int, float]:
    """Firings and CPU seconds."""
    command = [sys.executable, "-m", "nl2ca", "run", path, "--seconds", seconds, "--counts", "--json"]
    cost = measure(command, counts := path.with_name("counts.json"))
    return sum(json.loads(counts.read_text())["firing_counts"].values()), cost.cpu


def lisp_rate(command: str, path: Path, firings: int) -> float:
    script = path.with_name("timed.lisp")
    script.write_text(TIMED_LISP.format(path=json.dumps(path.as_posix()), seconds=round(firings * 0.05)))
    done = subprocess.run([*shlex.split(command), str(script)], capture_output=True, text=True, check=True)
    return float(re.findall(r"RATE (\S+)", done.stdout)[-1])


def pyactr_firings(model: Model) -> Iterator[object]:
    """The model is loaded at once, and runs as its firings are taken."""
    import pyactr

    def spelled(statement: Match | Modify) -> str:
        return "=g>\nisa state\n" + "\n".join(f"{test.slot} {test.value}" for test in statement.tests)

    warnings.simplefilter("ignore")
    pyactr.chunktype("state", SLOTS)
    peer = pyactr.ACTRModel(subsymbolic=True, utility_learning=True, utility_noise=model.parameters.egs)
    peer.goal.add(pyactr.makechunk(typename="state", **model.chunks[0].slots))
    for rule in model.productions:
        peer.productionstring(rule.name, f"{spelled(rule.when[0])}\n==>\n{spelled(rule.then[0])}", reward=rule.reward)
    simulation = peer.simulation(trace=False, gui=False)
    events = (simulation.current_event for _ in iter(simulation.step, "never"))
    return (event for event in events if event.action.startswith("RULE FIRED"))


def pyactr_rate(model: Model, cpu_seconds: float = 3) -> float:
    firings, start = pyactr_firings(model), time.process_time()
    fired = sum(1 for _ in takewhile(lambda _: time.process_time() - start < cpu_seconds, firings))
    return (fired + 1) / (time.process_time() - start)  # the one that ended the count has fired too


def compare(label: str, model: Model, firings: int, lisp_firings: int, folder: Path, lisp: str | None) -> None:
    path = folder / "model.lisp"
    write_model(model, path)
    fired, cpu = time_command(path, firings * 0.05)
    peers = [None if model.memory else pyactr_rate(model), lisp and lisp_rate(lisp, path, lisp_firings)]
    cells = [f"{rate:,.1f} ({fired / cpu / rate:,.0f}×)" if rate else "" for rate in peers]
    print(f"| {label} | {fired / cpu:,.0f} |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lisp", metavar="COMMAND")
    lisp = parser.parse_args().lisp
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("| Firings a second | nl2ca run | pyactr | Lisp ACT-R |\n|---|---|---|---|")
        compare("4 rules", rule_model(4), 100_000_000, 200_000, folder, lisp)
        compare("100 rules", rule_model(100), 40_000_000, 50_000, folder, lisp)
        compare("1,000 rules", rule_model(1000), 6_000_000, 8000, folder, lisp)
        compare("Retrieval from 10,000 chunks", memory_model(10_000), 10_000_000, 200, folder, lisp)
        compare("The same, partial matching", memory_model(10_000, mp=20.0), 20_000, 100, folder, lisp)


if __name__ == "__main__":
    main()
