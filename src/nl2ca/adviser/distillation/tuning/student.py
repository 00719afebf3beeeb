"""The language model with its LoRA adapter, reading many prompts at once through its own forward pass."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from nl2ca.adviser.distillation.folder import MARKER
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.distillation.tuning.packing import Packed, pack, rows_of, side_by_side
from nl2ca.adviser.questions.form import QuestionForm, QuestionSheet, SheetMarks
from nl2ca.adviser.questions.understanding import QuestionReading, understand
from nl2ca.errors import InputError
from nl2ca.language.training.model.loop import has_fast_bfloat16
from nl2ca.language.translation.finetuned import ADAPTER, WEIGHTS, load_pretrained

_TOKENS_IN_A_ROW = 512  # attention costs the square of this
_STRENGTH = 12  # LoRA's scale, for weights with a spread of 1
_WINDOWS = ("sliding_window", "window_size", "attention_chunk_size")  # what models call the reach of their attention


class Answered(NamedTuple):
    logits: Tensor  # [prompt, letter]
    lettered: Tensor  # the log of each prompt's chance of any letter, if all words were scored; otherwise 0
    states: Tensor  # [prompt, width]: at its last token
    along: Tensor  # [token, width]: at each token that not all prompts share
    prompt_of: Tensor  # for each of those, a prompt that has it
    read: Tensor  # and how many of that prompt's characters it has seen


class Student(nn.Module):
    def __init__(
        self, recipe: Recipe, letters: int, marks: int = 0, adapter: Path | None = None, tuned: bool = True
    ) -> None:
        """Without the folder of a trained `adapter`, it gets a new one. Unless `tuned`, it is the whole base model."""
        super().__init__()
        base, self.tokenizer = load_pretrained(recipe.base)
        config = base.config.get_text_config()
        depth = getattr(config, "num_hidden_layers", 0)
        body = base.get_decoder()
        stacks = {name: m for name, m in body.named_modules() if isinstance(m, nn.ModuleList) and len(m) == depth}
        words = self.tokenizer([f" {letter}" for letter in ascii_uppercase[:letters]], add_special_tokens=False)
        self.letters = [tokens[-1] for tokens in words.input_ids]
        if base.config.is_encoder_decoder or not stacks or len(set(self.letters)) < letters:
            raise InputError(recipe.base, "this is not a causal language model that can answer with a letter")
        place, layers = next(iter(stacks.items()))
        if tuned and recipe.layers:
            del layers[recipe.layers :]
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self.width = base.get_output_embeddings().in_features
        self._parts = base.to(self.device), layers  # in a tuple, so that their weights are not listed twice
        self.marker = nn.Linear(self.width, max(1, marks), bias=False, device=self.device)  # a second output layer
        nn.init.zeros_(self.marker.weight)
        self._reach = min([10**9, *(size for name in _WINDOWS if (size := getattr(config, name, None)))])
        base.set_attn_implementation("eager")  # on a processor, several times faster than the fused kind with a mask
        self._takes_masks = True
        self._takes_masks = self._packing_is_exact()
        torch.manual_seed(recipe.seed)
        with warnings.catch_warnings(action="ignore"):  # peft remarks on tied and transposed weights
            if adapter:
                with reading_weights(adapter / ADAPTER), reading_weights(adapter / WEIGHTS):
                    self.model = PeftModel.from_pretrained(base, str(adapter))
                self._parts = base, body.get_submodule(place)  # peft may have copied the layers
                if recipe.questions:
                    with reading_weights(adapter / MARKER) as path:
                        self.marker.load_state_dict(load_file(path))
            elif tuned:
                self.model = _with_adapter(base, layers, recipe)
        can_peft_cut = place == "layers" and getattr(base, "model", None) is body
        if tuned and recipe.layers and not adapter and can_peft_cut:
            self.model.active_peft_config.layer_replication = [(0, len(layers))]  # so that peft alone cuts it too

    @cached_property
    def common_words(self) -> list[str]:
        """Whole words among the tokenizer's first, which are its commonest."""
        words = self.tokenizer.batch_decode([[token] for token in range(min(8000, self.tokenizer.vocab_size))])
        return [word[1:] for word in words if re.fullmatch(" [a-z]{3,}", word)]

    def scaled(self, states: Tensor) -> Tensor:
        """For a new output layer, so that a step moves its output equally far in a model of any width."""
        return nn.functional.layer_norm(states.float(), [self.width]) * (144 / self.width)

    def speed_up(self) -> None:
        """For training: frozen weights are rounded once, instead of at each step."""
        if self.device.type == "cpu" and has_fast_bfloat16():
            for module in self._parts[1].modules():
                if hasattr(module, "base_layer"):
                    module.base_layer.to(torch.bfloat16)
                    module.cast_input_dtype_enabled = False

    def answer(self, texts: Sequence[str], added: Tensor | None = None, all_words: bool = False) -> Answered:
        """What follows each prompt. `added` goes into each last token after the first layer."""
        encoded = self.tokenizer(list(texts), return_offsets_mapping=True)
        prompts, offsets, rows = encoded.input_ids, encoded.offset_mapping, []
        for part in rows_of(prompts, min(_TOKENS_IN_A_ROW, self._reach) * self._takes_masks):
            packed = pack(prompts[part], own_ends=added is not None)
            is_masked = part.stop - part.start > 1
            scored = None if all_words else self.letters
            logits, states = self._run(packed, is_masked, scored, None if added is None else added[part])
            letters = logits[:, self.letters] if all_words else logits
            lettered = (letters.logsumexp(1) - logits.logsumexp(1)) if all_words else logits.new_zeros(len(logits))
            has = packed.sees[packed.ends]
            own = np.flatnonzero(~has.all(0))
            prompt_of = has.argmax(0)[own] + part.start
            read = [offsets[prompt][packed.positions[at]][1] for prompt, at in zip(prompt_of, own, strict=True)]
            where = (torch.tensor(each, dtype=torch.long, device=self.device) for each in (prompt_of, read))
            rows.append((letters, lettered, states[packed.ends], states[own], *where))
        return Answered(*map(torch.cat, zip(*rows, strict=True)))

    def mark(self, sheets: Sequence[QuestionSheet]) -> list[SheetMarks]:
        """A question is seen in both directions, since later words may say what a number is."""
        encoded = self.tokenizer([sheet.prompt for sheet in sheets], return_offsets_mapping=True)
        prompts, most = encoded.input_ids, min(_TOKENS_IN_A_ROW // 2, self._reach) * self._takes_masks
        rows = [
            self._run(side_by_side(prompts[part]), self._takes_masks, self.letters)[1]
            for part in rows_of(prompts, most)
        ]
        marks = self.marker(self.scaled(torch.cat(rows))).float()
        return [
            SheetMarks(
                logits,
                [end for _, end in encoded.offset_mapping[at]],
                [encoded.char_to_token(at, p) for p in sheet.places],
            )
            for at, (sheet, logits) in enumerate(zip(sheets, marks.split([*map(len, prompts)]), strict=True))
        ]

    @torch.no_grad()
    def read(self, form: QuestionForm, questions: Sequence[str]) -> list[QuestionReading]:
        sheets = [form.sheet(question) for question in questions]
        versions = ([sheet, *filter(None, [form.mirrored(sheet)])] for sheet in sheets)
        return [understand(form, both[0], *self.mark(both)) for both in versions]

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(str(folder), save_embedding_layers=False)
        save_file(self.marker.state_dict(), folder / MARKER)

    @torch.no_grad()
    def probabilities(self, texts: Sequence[str], added: Tensor | None = None) -> np.ndarray:
        """[prompt, answer], given that the answer is one of the letters."""
        parts = [slice(start, start + 200) for start in range(0, len(texts), 200)]
        logits = [self.answer(texts[part], None if added is None else added[part]).logits for part in parts]
        return torch.cat(logits).cpu().double().softmax(1).numpy()

    def _run(
        self, packed: Packed, is_masked: bool, scored: list[int] | None, added: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """The logits of the `scored` words, or of all, at the row's ends, and the last states of all its tokens."""
        (base, layers), seen = self._parts, []
        head, ends = base.get_output_embeddings(), torch.tensor(packed.ends, dtype=torch.long, device=self.device)
        inputs = {"input_ids": torch.tensor([packed.tokens])}
        if is_masked:
            inputs["position_ids"] = torch.tensor([packed.positions])
            inputs["attention_mask"] = torch.where(torch.from_numpy(packed.sees), 0.0, -1e9)[None, None]

        def inject(_layer: nn.Module, _inputs: Any, output: Any) -> Any:
            hidden = output[0] if isinstance(output, tuple) else output
            hidden = hidden.index_add(1, ends, added[None].to(hidden.dtype))  # type: ignore[index]
            return (hidden, *output[1:]) if isinstance(output, tuple) else hidden

        def only_ends(_head: nn.Module, states: tuple[Tensor]) -> Tensor:
            seen.append(states[0][0])
            return states[0][:, ends]

        with ExitStack() as hooks:
            if added is not None:
                hooks.enter_context(layers[0].register_forward_hook(inject))
            hooks.enter_context(head.register_forward_pre_hook(only_ends))
            if scored:
                hooks.enter_context(_only_rows(head, scored))
            logits = base(**{name: value.to(self.device) for name, value in inputs.items()}, use_cache=False).logits
        return logits[0].float(), seen[0]

    @torch.no_grad()
    def _packing_is_exact(self) -> bool:
        """Not for a recurrent model, or one that measures distance along the row."""
        prompts = self.tokenizer(["one two three four five", "one six seven"]).input_ids
        with suppress(ValueError, TypeError, RuntimeError):
            together = self._run(pack(prompts), True, self.letters)[1][-1]
            alone = self._run(pack(prompts[1:]), False, self.letters)[1][-1]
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


@contextmanager
def _only_rows(head: nn.Module, rows: list[int]) -> Iterator[None]:
    """The output layer scores only these words, since scoring all costs more than several layers do."""
    last = [*head.lora_B.values(), head.base_layer] if hasattr(head, "lora_B") else [head]
    for linear in last:
        linear.forward = lambda x, of=linear: nn.functional.linear(
            x, of.weight[rows], None if of.bias is None else of.bias[rows]
        )
    try:
        yield
    finally:
        for linear in last:
            del linear.forward


def _with_adapter(base: Any, layers: nn.Module, recipe: Recipe) -> Any:
    """A frozen backbone has an adapter on the output layer alone, which makes that a linear classifier."""
    head, names = base.get_output_embeddings(), {module: name for name, module in base.named_modules()}
    inner = [module for module in layers.modules() if isinstance(module, nn.Linear | Conv1D)]
    # Some models have weights ten times the usual size, and hardly learn unless their changes are as much larger.
    alpha = max(1, round(recipe.rank * _STRENGTH * np.median([module.weight.std().item() for module in inner])))
    is_scaled = recipe.optimizer == "muon"
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=recipe.rank,
        lora_alpha=alpha if is_scaled else 2 * recipe.rank,
        alpha_pattern={names[head]: recipe.rank // 2 or 1} if is_scaled else {},
        lora_dropout=recipe.dropout,
        target_modules=[names[module] for module in [head, *([] if recipe.frozen else inner)]],
    )
    return get_peft_model(base, config)
