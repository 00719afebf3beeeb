"""An adviser's folder: a standard LoRA adapter, its model card, and a record of the task."""

from pathlib import Path
from typing import Any

from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.scores import Comparison
from nl2ca.adviser.tasks.simulator import Setup
from nl2ca.agent.agent import Agent
from nl2ca.errors import InputError
from nl2ca.support.documents import Record, parse_json, validate
from nl2ca.support.files import StrPath, read_text

FORMAT = 2
RECORD, CARD, INJECTION, LINES_FIGURE = "adviser.json", "README.md", "injection.safetensors", "trace_lines.svg"
MARKER = "marker.safetensors"
# An adviser of format 1 has all of its base model's layers, and was not trained to read.
_FORMAT_1 = {"layers": 0, "questions": 0, "optimizer": "adamw"}
MODELS = ("tuned", "constant", "logistic", "untuned", "ceiling")


class Distilled(Record):
    setup: Setup
    recipe: Recipe
    longest_history: int  # that was trained on; 0 if the cognitive model does not learn
    outcomes: tuple[str, ...]  # as the traces' histories show them
    training_problems: int
    tests: dict[str, Comparison]
    trace_lines: dict[str, float] | None = None
    agent: Agent | None = None  # the cognitive model, if that has options or memory

    def as_json(self) -> dict[str, Any]:
        """It starts with the scores on real people, on direct prompts, or on histories if problems have no inputs."""
        names = ["real people", "simulated", *["history"] * (not self.setup.task.inputs), "direct"]
        main = next(self.tests[name] for name in names if name in self.tests)
        headline = main.tuned.model_dump() | {"constant_nll": main.constant.nll, "ceiling_nll": main.ceiling.nll}
        return headline | self.model_dump(include={"training_problems", "tests", "trace_lines"}, exclude_none=True)

    def table(self) -> list[list[str]]:
        """A header, and accuracy / NLL for each set of prompts."""
        rows = [
            [name, str(test.prompts), *(f"{s.accuracy:.3f} / {s.nll:.3f}" for s in (getattr(test, m) for m in MODELS))]
            for name, test in self.tests.items()
        ]
        return [["accuracy / NLL", "prompts", *MODELS], *rows]


def read_record(folder: StrPath) -> Distilled:
    path = Path(folder, RECORD)
    if not path.is_file():
        raise InputError(folder, f"there is no adviser here (no {RECORD}); `nl2ca distill` makes one")
    record = parse_json(read_text(path), path)
    if (version := record.pop("format", None) if isinstance(record, dict) else None) not in (1, FORMAT):
        raise InputError(path, f"its format is {version}, and this nl2ca reads formats 1 and {FORMAT}; upgrade nl2ca")
    if version == 1 and isinstance(recipe := record.get("recipe"), dict):
        record["recipe"] = recipe | _FORMAT_1
    return validate(Distilled, record, path)
