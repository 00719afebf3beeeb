"""The model card of an adviser."""

from nl2ca.adviser.distillation.folder import Distilled
from nl2ca.support.documents import dump_yaml


def model_card(distilled: Distilled, prompt: str, is_control: bool) -> str:
    recipe, (header, *rows) = distilled.recipe, distilled.table()
    about = {
        "base_model": recipe.base,
        "library_name": "peft",
        "pipeline_tag": "text-generation",
        "tags": ["lora", "act-r"],
    }
    table = "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
    source = "a table of recorded choices, as a control" if is_control else "simulated decisions"
    cut = f"It has only the base model's first {recipe.layers} layers." if recipe.layers else ""
    return f"""---
{dump_yaml(about)}---

# An adviser distilled from an ACT-R model

A LoRA adapter that `nl2ca distill` trained on {source}, in {distilled.training_problems:,} problems.
It imitates what it was trained on, faults included. The cognitive model is in `adviser.json`.
It knows only that task, within the ranges given there. The licence of the base model applies.

## Use

Run `nl2ca advise FOLDER "your question"`. {cut}
With peft alone, compare its scores for the letters after a prompt of this form:

{_block(prompt)}

## Scores on problems that it was not trained on

{table}

The ceiling is the score of the cognitive model's own probabilities.
Reworded prompts are new questions, from the wordings of training.

## Settings

{_block(dump_yaml(recipe.model_dump(mode="json")))}
"""


def _block(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines())
