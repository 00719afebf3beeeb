"""Fine-tuning a hub model as the initial translator, with LoRA, as the paper does with Qwen3-0.6B."""

import hashlib
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from nl2ca.errors import InputError
from nl2ca.language.translation.finetuned import ADAPTER, MAX_TOKENS, WEIGHTS, load_pretrained, prompt_ids
from nl2ca.language.translation.labelled import read_pairs
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath

Example = tuple[list[int], list[int]]  # the tokens of the prompt, and of the formula

_UNFINISHED = ".unfinished"
_BATCH, _RANK = 8, 16
_IGNORED = -100  # the label that transformers leaves out of the loss


def finetune(
    data: Sequence[StrPath] | StrPath,
    base: StrPath,
    out: StrPath,
    *,
    epochs: int = 2,
    limit: int | None = None,
    rate: float = 5e-4,
    seed: int = 0,
) -> Path:
    """Train on JSON lines with `text` and `ltl`, or on `limit` of them. Pass the folder as `translator=`."""
    out, random = Path(out), Random(seed)
    if out.is_file() or any(out.glob("[!.]*")):
        raise InputError(out, "it is not an empty folder; choose another, or delete it")
    if epochs < 1 or not 0 < rate < 1 or (limit is not None and limit < 1):
        raise InputError("finetune", "`epochs` and `limit` must be at least 1, and `rate` between 0 and 1")
    pairs = [pair for path in one_or_many(data) for pair in read_pairs(path)]
    model, tokenizer = load_pretrained(Path(base).resolve() if Path(base).is_dir() else base)
    examples = [_encode(text, str(formula), tokenizer) for text, formula in random.sample(pairs, len(pairs))[:limit]]
    batches = [
        shuffled[start : start + _BATCH]
        for shuffled in (random.sample(examples, len(examples)) for _ in range(epochs))
        for start in range(0, len(examples), _BATCH)
    ]
    # Models of one family share a tokenizer, and so their batches, but cannot share a checkpoint.
    scratch = out / _UNFINISHED / hashlib.sha256(os.fsencode(base)).hexdigest()[:12]
    _train(model, batches, rate, seed, scratch / "finetune.pt").save_pretrained(scratch, save_embedding_layers=False)
    for name in (ADAPTER, WEIGHTS):  # the folder counts as a translator only once it has both
        (scratch / name).replace(out / name)
    shutil.rmtree(out / _UNFINISHED)
    return out


def _encode(text: str, ltl: str, tokenizer: Any) -> Example:
    example = prompt_ids(text, tokenizer), [*tokenizer(ltl, add_special_tokens=False).input_ids, tokenizer.eos_token_id]
    if max(map(len, example)) > MAX_TOKENS:
        raise InputError(f"row {text[:60]!r}", f"it is longer than the limit of {MAX_TOKENS} tokens")
    if tokenizer.unk_token_id in example[1][:-1]:
        raise InputError(tokenizer.name_or_path, f"its vocabulary cannot spell {ltl[:60]!r}; choose another model")
    return example


def _train(base: Any, batches: list[list[Example]], rate: float, seed: int, checkpoint: Path) -> Any:
    import torch
    from peft import LoraConfig, get_peft_model

    from nl2ca.language.training.model.loop import optimize

    torch.manual_seed(seed)
    two_part = base.config.is_encoder_decoder
    model = get_peft_model(base, LoraConfig(r=_RANK, lora_alpha=2 * _RANK, target_modules="all-linear"))

    def padded(rows: list[list[int]], filler: int) -> torch.Tensor:
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=base.device)

    def loss(batch: list[Example]) -> torch.Tensor:
        inputs = [prompt if two_part else prompt + formula for prompt, formula in batch]
        labels = [formula if two_part else [_IGNORED] * len(prompt) + formula for prompt, formula in batch]
        real = padded([[1] * len(row) for row in inputs], 0)
        return model(input_ids=padded(inputs, 0), attention_mask=real, labels=padded(labels, _IGNORED)).loss

    optimize(model, batches, loss, rate, checkpoint)
    return model
