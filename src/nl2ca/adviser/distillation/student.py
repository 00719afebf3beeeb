"""The language model with its LoRA adapter, reading many prompts at once."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors import SafetensorError
from torch import Tensor, nn

from nl2ca.adviser.distillation.packing import pack
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.errors import InputError
from nl2ca.language.training.loop import has_fast_bfloat16
from nl2ca.language.translation.finetuned import ADAPTER, WEIGHTS, load_pretrained

EARLY_LAYERS = 4
_PROMPTS_IN_A_ROW = 48
_TOKENS_IN_A_ROW = 512  # attention costs the square of this


class States(NamedTuple):
    first: Tensor  # [prompt, width]: at its last token, after the first layers
    last: Tensor  # the same after all layers, if they ran
    along: Tensor  # [token, width]: after the first layers, at each token that not all prompts share
    prompt_of: Tensor  # for each of those, a prompt that has it


class _FarEnoughError(Exception):
    """Leaves the model after its first layers."""


class Student(nn.Module):
    def __init__(self, recipe: Recipe, letters: Sequence[str], adapter: Path | None = None) -> None:
        """Without the folder of a trained `adapter`, it gets a new one."""
        super().__init__()
        base, self.tokenizer = load_pretrained(recipe.base)
        depth = getattr(base.config, "num_hidden_layers", 0)
        stacks = [module for module in base.modules() if isinstance(module, nn.ModuleList) and len(module) == depth]
        self.letters = [self.tokenizer(letter, add_special_tokens=False).input_ids[-1] for letter in letters]
        if base.config.is_encoder_decoder or not stacks or len(set(self.letters)) < len(letters):
            raise InputError(recipe.base, "this is not a causal language model that can answer with a letter")
        self.device, self.width = base.device, base.config.hidden_size
        self._parts = base.base_model, stacks[0]  # in a tuple, so that their weights are not listed twice
        base.set_attn_implementation("eager")  # on a processor, several times faster than the fused kind with a mask
        self._can_pack = self._packing_is_exact()
        torch.manual_seed(recipe.seed)
        with warnings.catch_warnings(action="ignore"):  # peft remarks on tied and transposed weights
            if adapter is None:
                self.model = _with_adapter(base, recipe)
            else:
                with reading_weights(adapter / ADAPTER), reading_weights(adapter / WEIGHTS):
                    self.model = PeftModel.from_pretrained(base, str(adapter))

    def speed_up(self) -> None:
        """For training: frozen weights are rounded once, instead of at each step."""
        if self.device.type == "cpu" and has_fast_bfloat16():
            for module in self._parts[1].modules():
                if hasattr(module, "base_layer"):
                    module.base_layer.to(torch.bfloat16)
                    module.cast_input_dtype_enabled = False

    def states(self, texts: Sequence[str], added: Tensor | None = None, early: bool = False) -> States:
        """With `early`, only the first layers run. `added` goes into each last token after the first layer."""
        prompts = self.tokenizer(list(texts)).input_ids
        rows = []
        for part in self._rows(prompts):
            row = self._row(prompts[part], None if added is None else added[part], early)
            rows.append(row._replace(prompt_of=row.prompt_of + part.start))
        return States(*map(torch.cat, zip(*rows, strict=True)))

    def logits(self, last_states: Tensor) -> Tensor:
        return self.model.get_output_embeddings()(last_states).float()

    @torch.no_grad()
    def probabilities(self, texts: Sequence[str], added: Tensor | None = None) -> np.ndarray:
        """[prompt, answer], given that the answer is one of the letters."""
        parts = [slice(start, start + _PROMPTS_IN_A_ROW) for start in range(0, len(texts), _PROMPTS_IN_A_ROW)]
        logits = [
            self.logits(self.states(texts[part], None if added is None else added[part]).last)[:, self.letters]
            for part in parts
        ]
        return torch.cat(logits).double().softmax(1).cpu().numpy()

    def _rows(self, prompts: list[list[int]]) -> Iterator[slice]:
        start = tokens = 0
        for at, prompt in enumerate(prompts):
            before = prompts[at - 1] if at > start else []
            new = len(prompt) - next(
                (i for i, (a, b) in enumerate(zip(prompt, before, strict=False)) if a != b), len(before)
            )
            if at > start and (tokens + new > _TOKENS_IN_A_ROW or not self._can_pack):
                yield slice(start, at)
                start, tokens, new = at, 0, len(prompt)
            tokens += new
        yield slice(start, len(prompts))

    def _row(self, prompts: list[list[int]], added: Tensor | None, early: bool) -> States:
        (body, layers), packed, seen = self._parts, pack(prompts, own_ends=added is not None), []
        ends = torch.tensor(packed.ends, device=self.device)
        inputs = {"input_ids": torch.tensor([packed.tokens])}
        if len(prompts) > 1:
            inputs["position_ids"] = torch.tensor([packed.positions])
            inputs["attention_mask"] = torch.where(torch.from_numpy(packed.sees), 0.0, -1e9)[None, None]

        def inject(_layer: nn.Module, _inputs: Any, output: Any) -> Any:
            hidden = _hidden(output)
            hidden = hidden.index_add(1, ends, added[None].to(hidden.dtype))  # type: ignore[index]
            return (hidden, *output[1:]) if isinstance(output, tuple) else hidden

        def look(_layer: nn.Module, _inputs: Any, output: Any) -> None:
            seen.append(_hidden(output)[0])
            if early:
                raise _FarEnoughError

        with ExitStack() as hooks, suppress(_FarEnoughError):
            if added is not None:
                hooks.enter_context(layers[0].register_forward_hook(inject))
            hooks.enter_context(layers[min(EARLY_LAYERS, len(layers)) - 1].register_forward_hook(look))
            output = body(**{name: value.to(self.device) for name, value in inputs.items()}, use_cache=False)
            seen.append(output.last_hidden_state[0])
        has = torch.from_numpy(packed.sees[packed.ends]).to(self.device)
        own = ~has.all(0)
        return States(seen[0][ends], seen[-1][ends], seen[0][own], has.int().argmax(0)[own])

    @torch.no_grad()
    def _packing_is_exact(self) -> bool:
        """Not for a recurrent model, or one that measures distance along the row."""
        prompts = self.tokenizer(["one two three four five", "one six seven"]).input_ids
        with suppress(ValueError, TypeError, RuntimeError):
            together, alone = self._row(prompts, None, False).last[1], self._row(prompts[1:], None, False).last[0]
            return bool((together - alone).norm() < 1e-4 * alone.norm())
        return False


@contextmanager
def reading_weights(path: Path) -> Iterator[Path]:
    if not path.is_file():  # peft would ask the hub for it, or load a pickle instead
        raise InputError(path, "this file of the adviser is missing")
    try:
        yield path
    except (SafetensorError, ValueError, RuntimeError, KeyError) as error:
        raise InputError(path.parent, f"the adviser is damaged ({str(error).splitlines()[0]})") from error


def _hidden(output: Any) -> Tensor:
    return output[0] if isinstance(output, tuple) else output


def _with_adapter(base: Any, recipe: Recipe) -> Any:
    """A frozen backbone has an adapter on the output layer alone, which makes that a linear classifier."""
    head = [name for name, module in base.named_modules() if module is base.get_output_embeddings()]
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=recipe.rank,
        lora_alpha=2 * recipe.rank,
        lora_dropout=recipe.dropout,
        target_modules=head if recipe.frozen else "all-linear",
    )
    return get_peft_model(base, config)
