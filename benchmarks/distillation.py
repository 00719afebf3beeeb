"""The bundled models against their references, the speed of simulation, and an adviser on held-out questions.

python benchmarks/distillation.py [ADVISER], where ADVISER was distilled from `vsm`.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import chi2, chi2_contingency

import nl2ca
from nl2ca.adviser.asking.questions import read_question
from nl2ca.adviser.tasks import sticks
from nl2ca.adviser.tasks.simulator import Played, Simulator, streams
from nl2ca.adviser.tasks.sources import open_source
from nl2ca.support.documents import parse_yaml

HERE = Path(__file__).parent
CHOICES = np.array(["pre-assembly", "assembly"])


def play(name: str, problems: object, runs: int) -> Played:
    tiled = np.tile(problems, (runs, 1, 1))
    return Simulator(open_source(name).setup).play(tiled, streams(np.random.default_rng(0), *tiled.shape[:2]))


def models() -> None:
    for problem, found in json.loads((HERE.parent / "tests/distillation/strategy_shares.json").read_text()).items():
        oee1, oee2, ct1, ct2 = map(float, problem.split(","))
        personas = play("vsm", [[100 * oee1, ct1, 100 * oee2, ct2]] * 16, 10_000).persona.reshape(-1, 16)
        pairs = zip(personas.T, found["counts_novice_intermediate_expert_by_trial"], strict=True)
        statistic = sum(chi2_contingency([np.bincount(ours), theirs]).statistic for ours, theirs in pairs)
        print(f"Version 2 against Lisp on {problem}: chi-square {statistic:.1f} on 32, p {chi2.sf(statistic, 32):.2f}")
    ours, people = (play("sticks", sticks.PUBLISHED, 2000).choice == 0).reshape(-1, 15).mean(0), sticks.PEOPLE_OVERSHOOT
    error = np.sqrt(np.mean((ours - people) ** 2))
    print(f"Building Sticks: r {np.corrcoef(ours, people)[0, 1]:.2f}, RMSE {error:.3f}, constant's {people.std():.3f}")


def simulation() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("vsm1", "vsm"):
            curve = nl2ca.learning_curve(nl2ca.simulate(name, folder, problems="published", repeat=True).path)
            print(name, "experts at trials 1 and 15:", curve.shares["expert"][[1, 15]].round(2).tolist(), curve.trend)
        wall, processor = time.perf_counter(), time.process_time()
        nl2ca.simulate("vsm", folder, runs=62_500)
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
        print(f"1,000,000 trials to Parquet: {wall:.1f} s, with {processor:.1f} s of this process's CPU time")


def questions(each: int = 120) -> pd.DataFrame:
    """Drawn without the bundled generator. Cycle time reverses the higher OEE in a quarter of the expert's."""
    random, rows = np.random.default_rng(7), []
    written = parse_yaml((HERE / "held_out_questions.yaml").read_text(encoding="utf-8"), "questions")
    for persona, ways in written["personas"].items():
        for number in range(each):
            wants_reversal = persona == "expert" and number % 4 == 0
            while True:
                (o1, o2), (c1, c2) = random.uniform(72, 98, 2).round(number % 3 // 2), random.integers(28, 70, 2)
                lead = (100 - o1) * c1 * o2 - (100 - o2) * c2 * o1
                if o1 != o2 and lead and ((lead < 0) != (o1 > o2)) == wants_reversal:
                    break
            numbers = {
                "o1": o1,
                "o2": o2,
                "c1": c1,
                "c2": c2,
                "f1": o1 / 100,
                "f2": o2 / 100,
                "m1": c1 / 60,
                "m2": c2 / 60,
            }
            template = written["questions"][number * len(written["questions"]) // each]
            text = template.format(who=random.choice(ways), **{name: f"{n:.4g}" for name, n in numbers.items()})
            answer = {"novice": 1, "intermediate": int(o1 > o2), "expert": int(lead > 0)}[persona]
            rows.append((text, persona, [o1, c1, o2, c2], answer, wants_reversal))
    return pd.DataFrame(rows, columns=["text", "persona", "values", "answer", "reversed"])


def advice(folder: str) -> None:
    adviser, rows = nl2ca.Adviser(folder), questions()
    readings = [read_question(adviser.task, text) for text in rows.text]
    read = [np.allclose(r.values, values, atol=0.05) for r, values in zip(readings, rows["values"], strict=True)]
    personas = [reading.persona for reading in readings] == rows.persona
    print(f"Of {len(rows)} questions, read right: all numbers {np.mean(read):.3f}, the persona {personas.mean():.3f}")
    processor = time.process_time()
    answers = [adviser.ask(text).probabilities for text in rows.text]
    print(f"{(time.process_time() - processor) / len(rows):.2f} s of CPU time for each")
    predictions = {
        "advise": np.array([[found.get(choice, 0.5) for choice in CHOICES] for found in answers]),
        "raw text": adviser.student.probabilities([adviser.prompter.raw(text) for text in rows.text]),
    }
    for name, predicted in predictions.items():
        chance = predicted[np.arange(len(rows)), rows.answer]
        scores = pd.DataFrame({"accuracy": chance > 0.5, "nll": -np.log(chance)})
        parts = {"balanced": scores.groupby(rows.answer).mean().mean(), "reversed": scores[rows.reversed].mean()}
        print(name, pd.concat([pd.DataFrame(parts).T, scores.groupby(rows.persona).mean()]).round(3), sep="\n")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        advice(sys.argv[1])
    else:
        models()
        simulation()
