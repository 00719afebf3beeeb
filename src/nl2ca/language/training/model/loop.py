"""The training loop that all tasks share: seeded, with progress, and resuming from its checkpoint."""

import hashlib
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

from nl2ca.language.embedded.encoder import by_length, locate
from nl2ca.language.embedded.quantization import load_adapter, save_adapter
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.language.training.model.base import load_base
from nl2ca.language.training.model.network import Adapter
from nl2ca.support.files import replacing

T = TypeVar("T")

_CHECKPOINT_SECONDS = 120


def has_fast_bfloat16() -> bool:
    """It trains four times faster on the processors that have it, and far slower on the rest."""
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def mixed_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=has_fast_bfloat16())


class Learner:
    """The frozen encoder with one task's adapter, which is new unless `start` names weights to go on from."""

    def __init__(self, model: Path | None, outputs: int, with_decoder: bool, start: Path | None, seed: int) -> None:
        path = locate("encoder.npz", model)
        self.vocabulary = Vocabulary(path.parent)
        self.base = load_base(path)
        self.base.unpack(torch.bfloat16 if has_fast_bfloat16() else torch.float32)
        torch.manual_seed(seed)
        self.adapter = Adapter(outputs, with_decoder)
        if start:
            self.load(start)

    def load(self, path: Path) -> None:
        self.adapter.load_state_dict({name: torch.tensor(array) for name, array in load_adapter(path).items()})

    def encode(self, rows: Sequence[Sequence[int]]) -> Iterator[tuple[int, Tensor, Tensor]]:
        """As `Encoder.run`, with gradients."""
        factors = list(self.adapter.low_rank)
        for chosen in by_length(rows, 1200):
            embedded, real = self.vocabulary.batch([rows[i] for i in chosen])
            states, summaries = self.base(torch.from_numpy(embedded), torch.from_numpy(real), factors)
            for i, state, summary in zip(chosen, states, summaries, strict=True):
                yield i, state[: len(rows[i])], summary

    def freeze(self, layers: int) -> None:
        """No gradient need pass through the lowest layers if they learn nothing, which saves its time."""
        for factor in list(self.adapter.low_rank)[: 8 * layers]:
            factor.requires_grad_(False)

    def save(self, path: Path) -> None:
        save_adapter(path, {name: tensor.numpy() for name, tensor in self.adapter.state_dict().items()})


def optimize(
    module: nn.Module, batches: Sequence[T], loss: Callable[[T], Tensor], rate: float, checkpoint: Path
) -> None:
    """AdamW with a warm-up and a linear decay. A checkpoint counts only for the very same batches."""
    parameters = {name: p for name, p in module.named_parameters() if p.requires_grad}
    optimizer = torch.optim.AdamW(parameters.values(), rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    job = hashlib.sha256(repr((rate, len(batches), batches[:1], batches[-1:])).encode()).hexdigest()
    first = 0
    if checkpoint.exists() and (saved := torch.load(checkpoint, weights_only=True))["job"] == job:
        module.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        torch.set_rng_state(saved["random"])
        first = saved["steps"]
    module.train()
    began, last_saved, losses = time.monotonic(), time.monotonic(), []
    for step in range(first, len(batches)):
        optimizer.param_groups[0]["lr"] = rate * min((step + 1) / min(50, len(batches) / 10), 1 - step / len(batches))
        with mixed_precision():
            value = loss(batches[step])
        value.backward()
        nn.utils.clip_grad_norm_(parameters.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(value.item())
        if step + 1 == len(batches) or time.monotonic() - last_saved > _CHECKPOINT_SECONDS:
            state = {"weights": {name: p.data for name, p in parameters.items()}, "optimizer": optimizer.state_dict()}
            with replacing(checkpoint) as scratch:
                torch.save(state | {"job": job, "steps": step + 1, "random": torch.get_rng_state()}, scratch)
            last_saved = time.monotonic()
            left = (last_saved - began) / (step + 1 - first) * (len(batches) - step - 1)
            progress = (
                f"step {step + 1} of {len(batches)}, loss {sum(losses) / len(losses):.3f}, {left / 60:.0f} min left"
            )
            print(f"{checkpoint.stem}: {progress}", file=sys.stderr)
            losses.clear()
    module.eval()
