"""Making the shared, frozen part of the embedded model from the public one that it starts from."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from nl2ca.errors import InputError
from nl2ca.language.embedded import notation
from nl2ca.language.embedded.quantization import Weights, for_running, load_adapter, pack_4bit, save_adapter
from nl2ca.language.embedded.vocabulary import MAX_TOKENS
from nl2ca.language.training.model.network import LAYERS, WIDTH, Adapter, Base, Decoder
from nl2ca.support.files import replacing, write_text

BASE_MODEL = "cross-encoder/nli-deberta-v3-base"
COMMON_PIECES = 30_000  # past these, only whole words are kept, and coarsely

_LAYER_NAMES = {
    "qkv": ["attention.self.query_proj", "attention.self.key_proj", "attention.self.value_proj"],
    "mix": ["attention.output.dense"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
    "first_norm": ["attention.output.LayerNorm"],
    "second_norm": ["output.LayerNorm"],
}


def make_base(out: Path) -> None:
    """Write the tokenizer, the embeddings and both graphs."""
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    try:
        tokenizer, weights = (hf_hub_download(BASE_MODEL, name) for name in ("tokenizer.json", "model.safetensors"))
    except Exception as error:  # the hub's client has many kinds
        raise InputError(BASE_MODEL, f"cannot be downloaded from the model hub ({type(error).__name__})") from error
    original = load_file(weights)
    kept = _write_tokenizer(json.loads(Path(tokenizer).read_text(encoding="utf-8")), out)
    _write_embeddings(original["deberta.embeddings.word_embeddings.weight"][kept], out)
    write_encoder(_rename(original), out)
    _export_decoder(out / "decoder.onnx")


def write_encoder(weights: Weights, out: Path) -> None:
    with replacing(out / "encoder.npz") as scratch:
        np.savez(scratch, allow_pickle=False, **weights)
    # An adapter that changes nothing, with the first model's own head: contradiction, entailment, neither.
    blank = {name: np.zeros(tensor.shape, np.float32) for name, tensor in Adapter(3, False).state_dict().items()}
    head = weights["entailment"]
    save_adapter(out / "entailment.npz", blank | {"head.weight": head[:, :-1], "head.bias": head[:, -1]})
    base = load_base(out / "encoder.npz")  # the exporter would merge weights that were all zero
    for name, array in for_running(weights).items():
        if name.endswith((".widened", ".steps")):
            layer, _, part = name.rpartition(".")
            base.get_submodule(layer).register_buffer(part, torch.from_numpy(array))
    _export_encoder(base, out / "encoder.onnx")


def load_base(path: Path) -> Base:
    """From the shipped weights, so that training needs no download."""
    base = Base()
    base.load_state_dict({name: torch.from_numpy(array) for name, array in load_adapter(path).items()})
    return base


def _write_tokenizer(tokenizer: dict[str, Any], out: Path) -> list[int]:
    """Text is read in lower case, so the most frequent lower-case pieces cover twice as many words."""
    pieces = tokenizer["model"]["vocab"]

    def wanted(piece: str) -> bool:
        letters = piece.lstrip("▁")
        rare_number = letters.isdigit() and len(letters) > 2 and not letters.endswith("0")
        return letters == "I" or (
            piece == piece.lower() and not rare_number and (letters.isascii() or len(letters) == 1)
        )

    common = [i for i in range(260, len(pieces)) if wanted(pieces[i][0])]  # after the markers and the raw bytes
    kept = [0, 1, 2, 3, *common[: COMMON_PIECES - 4]]
    kept += [i for i in common[COMMON_PIECES - 4 :] if re.fullmatch(r"▁[a-z]{4,}|[ -~]", pieces[i][0])]
    tokenizer["model"]["vocab"] = [(pieces[i][0], round(pieces[i][1], 3)) for i in kept]
    replacements = {"[’‘`´]": "'", "[“”]": '"', r"\bi\b": "I", r"\s+": " "}
    steps = [{"type": "Replace", "pattern": {"Regex": old}, "content": new} for old, new in replacements.items()]
    tokenizer["normalizer"] = {"type": "Sequence", "normalizers": [{"type": "Lowercase"}, *steps, {"type": "NFKC"}]}
    tokenizer["added_tokens"] = []
    write_text(out / "tokenizer.json", json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":")))
    return kept


def _write_embeddings(embeddings: np.ndarray, out: Path) -> None:
    centre = embeddings[:COMMON_PIECES].mean(0)
    common, rare = np.split(embeddings - centre, [COMMON_PIECES])
    codes, scales = map(np.concatenate, zip(pack_4bit(common), pack_4bit(rare, coarse=True), strict=True))
    with replacing(out / "embeddings.npz") as scratch:
        np.savez_compressed(scratch, codes=codes, scales=scales, centre=centre)


def _rename(original: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    sources = {"norm": ["deberta.embeddings.LayerNorm"], "summary": ["pooler.dense"]}
    for i in range(LAYERS):
        for ours, theirs in _LAYER_NAMES.items():
            sources[f"layers.{i}.{ours}"] = [f"deberta.encoder.layer.{i}.{name}" for name in theirs]
    weights = {}
    for ours, theirs in sources.items():
        weight, weights[f"{ours}.bias"] = (
            np.concatenate([original[f"{n}.{part}"] for n in theirs]) for part in ("weight", "bias")
        )
        if weight.ndim == 1:
            weights[f"{ours}.weight"] = weight
        else:
            weights[f"{ours}.codes"], weights[f"{ours}.scales"] = pack_4bit(weight)
    names = ("rel_embeddings.weight", "LayerNorm.weight", "LayerNorm.bias")
    table, *norm = (torch.tensor(original[f"deberta.encoder.{name}"]) for name in names)
    near = table[len(table) // 2 - MAX_TOKENS + 1 : len(table) // 2 + MAX_TOKENS]
    weights["distances"] = nn.functional.layer_norm(near, (WIDTH,), *norm, 1e-7).half().numpy()
    weights["entailment"] = np.column_stack([original["classifier.weight"], original["classifier.bias"]])
    return weights


class _Exported(nn.Module):
    def __init__(self, inner: nn.Module | None, call: Callable[..., Any]) -> None:
        super().__init__()
        self.inner, self.call = inner, call

    def forward(self, inputs: list[Tensor]) -> Any:
        return self.call(*inputs)


def _export_encoder(base: Base, path: Path) -> None:
    rows, length = torch.export.Dim("rows"), torch.export.Dim("length", max=MAX_TOKENS)
    inputs = {"embedded": torch.zeros(3, 7, WIDTH), "real": torch.ones(3, 7, dtype=torch.bool)}
    adapter = {name: weight for name, weight in Adapter(1, False).state_dict().items() if name.startswith("low_rank")}
    module = _Exported(base, lambda embedded, real, *factors: base(embedded, real, factors))
    _export(module, inputs | adapter, [{0: rows, 1: length}] * 2, path)


def _export_decoder(path: Path) -> None:
    rows, length, written = (torch.export.Dim.DYNAMIC,) * 3
    decoder = Decoder().eval()
    inputs = {
        "states": torch.zeros(3, 7, WIDTH),
        "real": torch.ones(3, 7, dtype=torch.bool),
        "mentions": torch.ones(3, notation.MAX_PROPOSITIONS, 7),
        "prefix": torch.zeros(3, 5, dtype=torch.long),
    }
    weights = decoder.state_dict()

    def call(*tensors: Tensor) -> Tensor:
        return torch.func.functional_call(decoder, dict(zip(weights, tensors[4:], strict=True)), tensors[:4])

    shapes = [{0: rows, 1: length}, {0: rows, 1: length}, {0: rows, 2: length}, {0: rows, 1: written}]
    _export(
        _Exported(None, call), inputs | {f"decoder.{name}": weight for name, weight in weights.items()}, shapes, path
    )


def _export(module: _Exported, inputs: dict[str, Tensor], shapes: list[Any], path: Path) -> None:
    shapes = [*shapes, *[None] * (len(inputs) - len(shapes))]
    program = torch.onnx.export(
        module.eval(),
        (list(inputs.values()),),
        input_names=list(inputs),
        dynamic_shapes=(shapes,),
        opset_version=20,
        optimize=False,  # it would rename the weights
        verbose=False,
    )
    model = program.model_proto
    graph = model.graph
    handed_over = module.state_dict()  # when the graph loads
    for tensor in graph.initializer:
        if tensor.name in handed_over:
            onnx.external_data_helper.set_external_data(tensor, "encoder.npz")
            tensor.ClearField("raw_data")
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")  # stack traces, with this machine's paths
    with replacing(path) as scratch:
        scratch.write_bytes(model.SerializeToString())
