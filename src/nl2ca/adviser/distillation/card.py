"""The model card of an adviser."""

from nl2ca.adviser.distillation.folder import Distilled
from nl2ca.support.documents import dump_yaml


def model_card(distilled: Distilled, prompt: str) -> str:
    recipe, (header, *rows) = distilled.recipe, distilled.table()
    about = {
        "base_model": recipe.base,
        "library_name": "peft",
        "pipeline_tag": "text-generation",
        "tags": ["lora", "act-r"],
    }
    table = "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
    return f"""---
{dump_yaml(about)}---

# An adviser distilled from an ACT-R model

A LoRA adapter that `nl2ca distill` trained on simulated decisions, in {distilled.training_problems:,} problems.
It imitates the cognitive model in `adviser.json`, faults included, and has been compared with nothing else.
It knows only that task, within the ranges given there. The licence of the base model applies.

## Use

Run `nl2ca advise FOLDER "your question"`. With peft alone, it continues a prompt of this form with a letter:

{_block(prompt)}

## Scores on problems that it was not trained on

{table}

The ceiling is the score of the simulator's own probabilities. Reworded prompts use wordings that training never saw.

## Settings

{_block(dump_yaml(recipe.model_dump(mode="json")))}
"""


def _block(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines())
