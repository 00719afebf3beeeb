"""The bundled models against their references, the speed of simulation, and advisers for `vsm`.

python benchmarks/distillation.py checks and times the models.
python benchmarks/distillation.py questions ADVISER [FILE] scores answers, by default on the development set.
python benchmarks/distillation.py drift ADVISER compares its answers after a history with the simulator's.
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
from nl2ca.adviser.distillation.prompts import by_choice
from nl2ca.adviser.tasks import sticks, vsm
from nl2ca.adviser.tasks.chances import Past, counts_after
from nl2ca.adviser.tasks.simulator import Played, Simulator, streams
from nl2ca.adviser.tasks.sources import open_source
from nl2ca.adviser.tasks.traces import outcomes
from nl2ca.support.documents import parse_yaml

HERE = Path(__file__).parent
INPUTS = ["oee1", "ct1", "oee2", "ct2"]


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


def development_set(each: int = 60) -> pd.DataFrame:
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
            rows.append((text, persona, o1, c1, o2, c2, "reversed" if wants_reversal else "plain"))
    return pd.DataFrame(rows, columns=["text", "persona", *INPUTS, "kind"])


def right_choice(row: pd.Series) -> str | None:
    """By the personas' formulas. None if it rests on an input that is not given."""
    defects = (100 - row.oee1) * row.ct1 * row.oee2 - (100 - row.oee2) * row.ct2 * row.oee1
    lead = {"novice": 1, "intermediate": row.oee1 - row.oee2, "expert": defects}[row.persona]
    return "assembly" if lead > 0 else "pre-assembly" if lead < 0 else None


def questions(folder: str, file: str | None = None) -> None:
    """A question that gets no recommendation counts as a wrong choice, and a wrong persona as a misreading."""
    written = parse_yaml(Path(file).read_text(encoding="utf-8"), file)["questions"] if file else development_set()
    rows = (
        pd.DataFrame(written).reindex(columns=["text", "persona", *INPUTS, "kind"]).astype(dict.fromkeys(INPUTS, float))
    )
    rows, adviser, found = rows.fillna({"persona": "expert", "kind": "plain"}), nl2ca.Adviser(folder), []
    processor = time.process_time()
    answers = [adviser.ask(text) for text in rows.text]
    print(f"{(time.process_time() - processor) / len(rows):.2f} s of CPU time for each of {len(rows)} questions")
    for (_, row), advice in zip(rows.iterrows(), answers, strict=True):
        truth, right = row[INPUTS].to_numpy(float), right_choice(row)
        read = np.array([float(advice.inputs.get(adviser.task.label(name), "nan").split()[0]) for name in INPUTS])
        is_wrong = ~np.isnan(read) & ~np.isclose(read, truth, rtol=0.002)
        found.append(
            {
                "right choice": advice.choice == right if right else np.nan,
                "and not provisional": advice.choice == right and not advice.missing if right else np.nan,
                "always assembly": right == "assembly" if right else np.nan,
                "misread": advice.choice is not None and (is_wrong.any() or advice.persona != row.persona),
                "wrong value": is_wrong.any(),
                "wrong persona": advice.persona != row.persona,
                "asked needlessly": bool(advice.missing) if right else np.nan,
            }
        )
    groups = [pd.DataFrame(found, dtype=float).groupby(by) for by in (rows.kind, rows.persona, lambda _: "all")]
    print(pd.concat([group.mean().assign(n=group.size()) for group in groups]).round(3).to_string())


def drift(folder: str, runs: int = 40) -> None:
    """Only the expert cuts pre-assembly in these problems, so the chance of that choice is that of being an expert."""
    adviser, random = nl2ca.Adviser(folder), np.random.default_rng(1)
    simulator, texts, rows = Simulator(adviser.distilled.setup), [], []
    for _ in range(runs):
        problems, seeds = vsm.draw(random, 15).round(1), streams(random, 15)
        played = simulator.play(problems[None], seeds[None])
        places, names = outcomes(adviser.task, played.persona, played.choice, played.reward)
        past = Past(problems, seeds, tuple(names[place] for place in places))
        problem = random.integers([90, 30, 72, 45], [96, 45, 82, 60]).astype(float)
        for trials in (0, 3, 7, 15):
            counts = counts_after(simulator, past.first(trials), problem, 400, random).sum(0)
            texts.append(adviser.prompter.after(problem, past.shown[:trials]))
            rows.append((trials, counts[0] / counts.sum()))
    table = pd.DataFrame(rows, columns=["trials", "simulator"]).set_index("trials")
    table["adviser"] = by_choice(adviser.student.probabilities(texts), 2)[:, 0]
    print(table.groupby("trials").mean().round(3))
    apart = (table - table.groupby("trials").transform("mean")).drop(0)
    print(f"Between histories of the same length: r {apart.corr().iloc[0, 1]:.2f}")


if __name__ == "__main__":
    if len(sys.argv) > 2:
        {"questions": questions, "drift": drift}[sys.argv[1]](*sys.argv[2:])
    else:
        models()
        simulation()
