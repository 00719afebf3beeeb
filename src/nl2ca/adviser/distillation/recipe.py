"""The settings of a distillation."""

from typing import Any, Literal

from pydantic import Field

from nl2ca.errors import InputError, suggest
from nl2ca.support.documents import Record, validate


class Recipe(Record):
    base: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    layers: int = Field(default=5, ge=0)  # of the base model's first, that are kept; 0 keeps all
    early_steps: int = Field(default=1800, ge=0, le=10_000_000)  # in which only the letters are scored
    steps: int = Field(default=20, ge=1, le=10_000_000)  # in which all words are
    batch: int = Field(default=6, ge=1, le=256)  # problems in a step
    questions: int = Field(default=8, ge=0, le=256)  # to read in a step
    early_rate: float = Field(default=6e-3, gt=0, lt=1)
    rate: float = Field(default=3e-4, gt=0, lt=1)
    rank: int = Field(default=32, ge=1, le=256)
    optimizer: Literal["muon", "adamw"] = "muon"
    dropout: float = Field(default=0, ge=0, lt=1)
    frozen: bool = False  # only the output layer learns
    most_problems: int | None = Field(default=None, ge=1)  # to train on
    target: Literal["choice", "strategy"] = "choice"  # `strategy` is the persona together with the choice
    buffers: tuple[Literal["goal", "imaginal", "retrieval"], ...] = ("goal", "imaginal", "retrieval")
    inject: Literal["trace", "random"] | None = None
    embedder: str = "sentence-transformers/all-MiniLM-L6-v2"
    test_prompts: int = Field(default=800, ge=10, le=100_000)
    seed: int = Field(default=0, ge=0)


# The slides take 10 passes over 1,609 rows, in batches of 5 with gradients accumulated over 2.
_SLIDES = {
    "layers": 0,
    "questions": 0,
    "optimizer": "adamw",
    "rank": 16,
    "early_steps": 0,
    "steps": 1609,
    "batch": 10,
    "most_problems": 1609,
    "rate": 1e-5,
    "dropout": 0.5,
    "buffers": (),
}
PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "slides": _SLIDES,
    "frozen": _SLIDES | {"frozen": True},
}


def make_recipe(preset: str, changes: dict[str, Any]) -> Recipe:
    if preset not in PRESETS:
        raise InputError("distill", f"there is no preset {preset!r}; {suggest(preset, PRESETS)}")
    return validate(Recipe, PRESETS[preset] | changes, "distill")
