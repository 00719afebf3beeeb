"""Seeded, simulated inputs of any size. Each is a file or a folder, made when it is first asked for."""

import json
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv, parquet

import nl2ca
from nl2ca import Action, Agent, Condition, Rule
from nl2ca.domain import Meaning

REPOSITORY = Path(__file__).parents[2]
DOMAIN = REPOSITORY / "src/nl2ca/example/domain.yaml"
BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
USUAL_INTERVIEWS = 20
_ROWS_EACH, _MOST_PEOPLE = 250, 1000


def made(suffix: str = "", size: int | None = None) -> Callable[[Callable[["Inputs", Path], object]], Any]:
    """For a method that writes to a path, a property that gives the path. With `size`, it is always of that size."""

    def decorate(write: Callable[["Inputs", Path], object]) -> property:
        @wraps(write)
        def path_of(inputs: "Inputs") -> Path:
            inputs = inputs.of(size or inputs.size)
            if not (path := inputs.folder / f"{write.__name__}-{inputs.size}{suffix}").exists():
                write(inputs, scratch := inputs.new(path.name))
                scratch.rename(path)
            return path

        return property(path_of)

    return decorate


@dataclass(frozen=True)
class Inputs:
    folder: Path
    size: int  # of rows, interviews or statements: whatever an input is made of

    def of(self, size: int) -> "Inputs":
        return Inputs(self.folder, size)

    def new(self, name: str = "out") -> Path:
        """A path for output, which lasts until `clear`."""
        (self.folder / "scratch").mkdir(parents=True, exist_ok=True)
        return Path(mkdtemp(dir=self.folder / "scratch"), name)

    def clear(self) -> None:
        shutil.rmtree(self.folder / "scratch", ignore_errors=True)

    @made(".parquet")
    def parquet(self, path: Path) -> None:
        parquet.write_table(_decisions(self.size), path)

    @made(".csv")
    def table(self, path: Path) -> None:
        csv.write_csv(parquet.read_table(self.parquet), path, csv.WriteOptions(quoting_style="none"))

    @made(".csv")
    def decimal_commas(self, path: Path) -> None:
        path.write_bytes(self.table.read_bytes().translate(bytes.maketrans(b",.", b";,")))

    @made()
    def interviews(self, path: Path) -> None:
        _write_interviews(path, self.size, turns=10)

    @made()
    def short_interviews(self, path: Path) -> None:
        _write_interviews(path, self.size, turns=1)

    @property
    def their_table(self) -> Path:
        """The decisions of the people who were interviewed."""
        return self.of(self.size * _ROWS_EACH).table

    @property
    def study(self) -> Path:
        """The agent from `interviews`, fitted to `their_table`."""
        if not self._study.exists():
            self.building()()
        return self._study

    def building(self) -> Callable[[], None]:
        """It takes long, so when it has been timed its result serves as `study`."""
        from timing.interviews import build_without_model

        arguments = [self.interviews], DOMAIN, self.their_table, (out := self.new())

        def build() -> None:
            build_without_model(*arguments)
            if not self._study.exists():
                out.rename(self._study)

        return build

    @property
    def _study(self) -> Path:
        return self.folder / f"study-{self.size}"

    @property
    def agent(self) -> Path:
        return self.of(USUAL_INTERVIEWS).study

    @made(".jsonl")
    def statements(self, path: Path) -> None:
        from timing.interviews import statement

        _write_lines(path, ({"text": statement(Random(n), rule=True)} for n in range(self.size)))

    @made(".jsonl")
    def specifications(self, path: Path) -> None:
        from nl2ca.language.training.specifications import generate, read_grammar

        rows = generate(read_grammar(REPOSITORY / "corpus/specifications"), self.size, 0)
        _write_lines(path, ({"text": row.text, "ltl": str(row.formula)} for row in rows))

    @made()
    def corpus(self, path: Path) -> None:
        """The first statements of one domain of the training text."""
        domain, mark, rest = (REPOSITORY / "corpus/train/1/sport.yaml").read_text("utf-8").partition("statements: |\n")
        lines = rest.partition("\n---")[0].splitlines()
        (path / "train").mkdir(parents=True)
        chosen = "".join(lines[n % len(lines)] + "\n" for n in range(self.size))
        (path / "train/sample.yaml").write_text(domain + mark + chosen, "utf-8")

    @made(".lisp", size=30)
    def rule_model(self, path: Path) -> None:
        from engine import rule_model

        nl2ca.write_model(rule_model(self.size), path)

    @made(".lisp", size=1)
    def recall_model(self, path: Path) -> None:
        from fitting import RECALL

        path.write_text(RECALL)

    @made(".csv", size=1000)
    def recall_trials(self, path: Path) -> None:
        from fitting import recall_trials

        recall_trials(self.size, seed=10_000).to_csv(path, index=False)

    @made()
    def many_rules(self, path: Path) -> None:
        """An agent of 200 rules on 10 variables, and a table of its choices with one noisy and ten moved thresholds."""
        from fitting import simulated_domain, simulated_table

        random, domain = np.random.default_rng(0), simulated_domain(10)
        table, agent = simulated_table(10, self.size, random), Agent(domain=domain, rules=_rules(domain, 200, random))
        moved = {name: {"low": Meaning.model_validate("< 40")} for name in domain.variables}
        shares = nl2ca.predict(agent.but(thresholds=moved, noise={"x0": 4.0}), table).to_numpy()
        codes = (random.random((self.size, 1)) > shares[:, :2].cumsum(1)).sum(1)
        nl2ca.save_agent(agent, path)
        table.assign(choice=pd.Categorical.from_codes(codes, list("abc"))).to_parquet(path / "table.parquet")

    @made()
    def tracks(self, path: Path) -> None:
        """So many events of 20 s for the test, and as many for calibration. Each follower copies its leader late."""
        random, t = np.random.default_rng(0), np.arange(200) / 10
        events = []
        for event, (mean, phase, gap) in enumerate(random.uniform((8, 0, 12), (20, 6, 30), (2 * self.size, 3))):
            lead, own = (mean + 2 * np.sin((t - delay) / 3 + phase) for delay in (0, 1))
            columns = {"gap": gap + np.cumsum(lead - own) / 10, "speed": own, "lead_speed": lead}
            events.append(pd.DataFrame({"event_id": event, "t": t, **columns}))
        domain = nl2ca.load_domain(REPOSITORY / "src/nl2ca/driving/following/domain.yaml")
        said = {"brake": ("relative_speed", "<", -0.3), "accelerate": ("relative_speed", ">", 0.3)}
        rules = [
            Rule(when=(Condition(*when),), action=Action("longitudinal", a), utility=4) for a, when in said.items()
        ]
        nl2ca.save_agent(Agent(domain=domain, rules=(*rules, Rule(action=Action("longitudinal", "keep")))), path)
        pd.concat(events).to_csv(path / "tracks.csv", index=False)
        pd.concat(events[: self.size]).to_csv(path / "train.csv", index=False)

    @made(size=1)
    def cartpole(self, path: Path) -> None:
        example = REPOSITORY / "examples/cartpole"
        nl2ca.build([example / "interview.txt"], example / "domain.yaml", out=path)

    @made(size=500)
    def traces(self, path: Path) -> None:
        nl2ca.simulate("vsm", path, problems=self.size, runs=self.size)

    @made(size=1)
    def adviser(self, path: Path) -> None:
        nl2ca.distill(self.traces, path, **self.few_steps)

    @property
    def few_steps(self) -> dict[str, int]:
        return {"early_steps": self.size, "steps": self.size, "batch": 1, "test_prompts": 10}

    @made(".jsonl")
    def questions(self, path: Path) -> None:
        form = "As an expert: pre-assembly takes {} s at {}% OEE, assembly {} s at {}%. Where do I cut 4 s?"
        numbers = np.random.default_rng(0).integers((35, 80) * 2, (60, 95) * 2, (self.size, 4))
        _write_lines(path, ({"text": form.format(*row)} for row in numbers))


def texts(path: Path) -> list[str]:
    return [json.loads(line)["text"] for line in path.read_text("utf-8").splitlines()]


def _write_lines(path: Path, rows: Iterable[dict]) -> None:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")


def _write_interviews(folder: Path, count: int, turns: int) -> None:
    from timing.interviews import interview

    folder.mkdir()
    for person in map(_person, range(count)):
        (folder / f"{person}.txt").write_text(interview(person, turns), "utf-8")


def _person(number: int) -> str:
    return f"P{number + 1:04}"


def _decisions(rows: int) -> pa.Table:
    """Drivers with smooth urges, who differ from each other."""
    random, each = np.random.default_rng(0), max(_ROWS_EACH, -(-rows // _MOST_PEOPLE))
    person, t = np.divmod(np.arange(rows), each)
    gap, speed = random.uniform(5, 100, rows).round(1), random.normal(105, 15, rows).round()
    braking, busy, exit_near = (random.random(rows) < share for share in (0.12, 0.5, 0.12))
    crowded, bold = 1 / (1 + np.exp((gap - 28) / 5)), random.normal(0, 0.5, _MOST_PEOPLE)[person]

    def chosen(**urges: Any) -> pa.Array:
        return pa.array(list(urges)).take(np.argmax([urge + random.gumbel(size=rows) for urge in urges.values()], 0))

    return pa.table(
        {
            "participant": pa.array(map(_person, range(_MOST_PEOPLE))).take(person),
            "t": t,
            "gap": gap,
            "speed": speed,
            "brake_lights": braking,
            "left_lane": pa.array(["clear", "busy"]).take(busy.astype(int)),
            "exit_near": exit_near,
            "longitudinal": chosen(accelerate=(110 - speed) / 12 + bold, keep=1, brake=3 * (crowded + braking) - 1),
            "lateral": chosen(left=3.6 * crowded - 3.5 * busy + bold - 2, stay=0, right=4.2 * exit_near - 3.4),
        }
    )


def _rules(domain: nl2ca.Domain, count: int, random: np.random.Generator) -> tuple[Rule, ...]:
    """Half the conditions are numbers, so that hardly two rows match the same rules."""

    def condition(name: str) -> Condition:
        if name != "x0" and random.random() < 0.5:
            return Condition(name, "<" if random.random() < 0.5 else ">", float(random.integers(20, 80)))
        return Condition(name, "==", str(random.choice(["low", "high"])))

    rules: dict[str, Rule] = {}
    while len(rules) < count:
        names = random.choice(list(domain.variables), random.integers(2, 4), replace=False).tolist()
        action = Action("choice", str(random.choice(list("abc"))))
        rule = Rule(when=tuple(map(condition, names)), action=action, utility=random.normal(0, 2))
        rules[str(rule)] = rule
    return tuple(rules.values())
