"""The settings of a distillation."""

from typing import Any, Literal

from pydantic import Field

from nl2ca.errors import InputError, suggest
from nl2ca.support.documents import Record, validate


class Recipe(Record):
    base: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    early_steps: int = Field(default=2000, ge=0, le=10_000_000)  # in which only the first layers run
    steps: int = Field(default=80, ge=1, le=10_000_000)  # with the whole model
    batch: int = Field(default=12, ge=1, le=256)  # problems in a step
    early_rate: float = Field(default=1.5e-3, gt=0, lt=1)
    rate: float = Field(default=4e-4, gt=0, lt=1)
    rank: int = Field(default=16, ge=1, le=256)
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
