"""Time the workbench's pages and verdicts with 1,000 interviews, and a taught phrase with 100.

    python benchmarks/workbench.py [--keep DIR]

The interviews are simulated, and a stand-in reads them for the build. The real reader reads the taught phrase.
Times are seconds of CPU in the server, without the browser's own work.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pandas as pd
from timing.interviews import build_without_model, interview

import nl2ca
from nl2ca.pipeline import EXAMPLE
from nl2ca.workbench.desk import seal
from nl2ca.workbench.server import create_app

TURNS, ROWS, VERDICTS = 6, 40, 200
PAGES = "/ /?word=lane /?person=P500 /?rule=gap /?show=all /rules /people /person?name=P500 /phrases /fit".split()
UNKNOWN = ("the genie is awake", "the lamp is glowing")


def study(folder: Path, people: int) -> Path:
    """A fitted agent. Each unknown phrase is used by one person in ten, at the end of a long answer."""
    if not (folder / "agent/agent.json").exists():
        names = [f"P{n}" for n in range(people)]
        (folder / "interviews").mkdir(parents=True, exist_ok=True)
        for n, name in enumerate(names):
            text = interview(name, TURNS).rstrip() + (f" If {UNKNOWN[n // 5 % 2]}, I brake." if n % 5 == 0 else "")
            (folder / f"interviews/{name}.txt").write_text(text, "utf-8")
        rows = pd.read_csv(EXAMPLE / "simulated_behavior.csv").sample(people * ROWS, replace=True, random_state=0)
        rows = rows.assign(participant=[name for name in names for _ in range(ROWS)], t=list(range(ROWS)) * people)
        rows.to_csv(folder / "rows.csv", index=False)
        agent = build_without_model([folder / "interviews"], EXAMPLE / "domain.yaml")
        nl2ca.fit(agent, folder / "rows.csv", folder / "agent", folds=0, words=False, individuals=False)
    shutil.rmtree(folder / "copy", ignore_errors=True)
    return shutil.copytree(folder / "agent", folder / "copy")


def seconds(request: Callable, *arguments: object, **options: object) -> float:
    began = time.process_time()
    answer = request(*arguments, **options)
    assert answer.status_code == 200, answer.text
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the built agents between runs")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(parser.parse_args().keep or scratch)
        client = create_app(study(home / "large", 1000), "token").test_client()
        print(f"opening: {seconds(client.get, '/?token=token'):.2f}")
        for page in PAGES:
            first, *later = (seconds(client.get, page) for _ in range(4))
            print(f"{page}: {median(later):.3f} (first {first:.3f})")
        desk, times = client.application.extensions["desk"], []
        for n in range(VERDICTS):
            d, s = desk.queue()[0]
            verdict = {"place": (d, s), "seen": seal(desk.agent.documents[d].statements[s])}
            times.append(seconds(client.post, "/verdict", json=verdict | {"verdict": ("accept", "reject")[n % 2]}))
        print(f"a verdict: {median(times):.3f} (slowest of {VERDICTS}: {max(times):.3f})")
        print(f"undo: {seconds(client.post, '/undo'):.3f}")
        client = create_app(study(home / "small", 100), "token").test_client()
        client.get("/phrases?token=token")
        for times in (1, 2):  # the first also loads the reader
            lesson = {"phrase": UNKNOWN[times - 1], "meaning": "brake_lights"}
            print(f"teaching a phrase, time {times}: {seconds(client.post, '/phrases', data=lesson):.1f}")


if __name__ == "__main__":
    main()
