"""The training loop, with Muon (Jordan and others, 2024). PyTorch's own needs bfloat16, which processors may lack."""

import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from nl2ca.language.training.model.loop import mixed_precision
from nl2ca.support.files import replacing

_MOMENTUM = 0.9
_SIZE = 0.2  # of a step's entries, in units of the rate: about that of Adam's
_LONGEST = 2048  # an output layer has a row for every word, and few of them learn
_CHECKPOINT_SECONDS = 120


def descend(module: nn.Module, steps: range, loss: Callable[[int], Tensor], rate: float, checkpoint: Path) -> None:
    """The rate warms up, holds, and falls to 0. It goes on from the checkpoint, if there is one."""
    learning = {name: weight for name, weight in module.named_parameters() if weight.requires_grad}
    muon, done, losses, saved_at = Muon(learning.values(), rate), 0, [], time.monotonic()
    if checkpoint.exists():
        done, weights, momenta, random = torch.load(checkpoint, weights_only=True)
        module.load_state_dict(weights, strict=False)
        muon.load_state_dict(momenta)
        torch.set_rng_state(random)
    module.train()
    for count, step in enumerate(steps[done:], done + 1):
        muon.param_groups[0]["lr"] = rate * min(1, count / 20, 1.25 * (1 - (count - 1) / len(steps)))
        with mixed_precision():
            losses.append(loss(step))
        losses[-1].backward()
        losses[-1] = losses[-1].detach()
        muon.step()
        muon.zero_grad()
        if count == len(steps) or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            weights = {name: weight.data for name, weight in learning.items()}
            with replacing(checkpoint) as scratch:
                torch.save((count, weights, muon.state_dict(), torch.get_rng_state()), scratch)
            left = (time.monotonic() - saved_at) / len(losses) * (len(steps) - count) / 60
            mean = torch.stack(losses).mean()
            print(
                f"{checkpoint.stem}: step {count} of {len(steps)}, loss {mean:.3f}, {left:.0f} min left",
                file=sys.stderr,
            )
            losses, saved_at = [], time.monotonic()
    module.eval()


class Muon(torch.optim.Optimizer):
    """A step goes equally far in each direction of a matrix's gradient, so that the rare ones are learned too."""

    def __init__(self, parameters: Iterable[Tensor], rate: float) -> None:
        super().__init__(parameters, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for shape in {weight.shape for weight in group["params"]}:
            weights = [weight for weight in group["params"] if weight.shape == shape and weight.grad is not None]
            if not weights:
                continue
            pushes = []
            for weight in weights:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                pushes.append(weight.grad.lerp(momentum.lerp_(weight.grad, 1 - _MOMENTUM), _MOMENTUM))
            steps = _orthogonal(torch.stack([torch.atleast_2d(push) for push in pushes]))
            for weight, step in zip(weights, steps, strict=True):
                weight.sub_(step.reshape(shape), alpha=group["lr"] * _SIZE * min(_LONGEST, max(shape)) ** 0.5)


def _orthogonal(matrices: Tensor) -> Tensor:
    """With each singular value brought near 1, by Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    gram, identity = x @ x.mT, torch.eye(x.shape[1], device=x.device)
    whole = identity
    for _ in range(5):  # on the small side alone
        factor = 3.4445 * identity - 4.775 * gram + 2.0315 * gram @ gram
        gram, whole = factor @ gram @ factor, factor @ whole
    return whole @ x
