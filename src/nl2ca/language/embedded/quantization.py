"""The compact forms in which weights are stored."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nl2ca.errors import InputError
from nl2ca.support.files import replacing

BLOCK = 64  # weights that share one scale

Weights = dict[str, np.ndarray]


def pack_4bit(matrix: np.ndarray, coarse: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Codes and scales in the layout of onnxruntime's MatMulNBits. Each block gets the scale that loses least.

    `coarse` uses only five of the sixteen codes, so that they compress to half the size.
    """
    tops = [2.4] if coarse else np.arange(7, 10.5, 0.5)
    blocks = matrix.reshape(len(matrix), -1, BLOCK)
    extreme = np.take_along_axis(blocks, np.abs(blocks).argmax(-1)[..., None], -1)

    def codes(scales: np.ndarray) -> np.ndarray:
        return np.clip(np.rint(blocks / scales), -8, 7)

    trials = [np.where(np.abs(extreme) > 1e-6, extreme / -top, 1).astype(np.float16) for top in tops]
    losses = [np.square(codes(scales) * scales - blocks).sum(-1, keepdims=True) for scales in trials]
    scales = np.choose(np.argmin(losses, 0), trials)
    nibbles = (codes(scales) + 8).astype(np.uint8)
    return nibbles[..., ::2] | nibbles[..., 1::2] << 4, scales[..., 0]


def unpack_4bit(codes: np.ndarray, scales: np.ndarray) -> np.ndarray:
    nibbles = np.stack([codes & 15, codes >> 4], -1).reshape(*scales.shape, BLOCK)
    return ((nibbles.astype(np.float32) - 8) * scales[..., None]).reshape(*scales.shape[:-1], scales.shape[-1] * BLOCK)


def for_running(stored: Weights) -> Weights:
    """The encoder's weights as its graph takes them.

    A product is three times faster with one scale for each row, so those matrices are widened: to 7 bits, which cannot
    overflow on AVX2. The layer that narrows is left as it is, since its input is too uneven for one scale a token.
    """
    weights = {name: array for name, array in stored.items() if name != "entailment"}
    for layer in [name.removesuffix(".codes") for name in stored if name.endswith(".codes") and ".down." not in name]:
        codes, scales = weights.pop(f"{layer}.codes"), weights.pop(f"{layer}.scales").astype(np.float32)
        steps = weights[f"{layer}.steps"] = np.abs(scales).max(1) * np.float32(8 / 63)
        weights[f"{layer}.widened"] = np.rint(unpack_4bit(codes, scales / steps[:, None])).astype(np.int8).T.copy()
    return weights


def save_adapter(path: Path, weights: Mapping[str, np.ndarray]) -> None:
    """Large matrices are stored in 8 bits, with a scale for each row."""
    stored: dict = {}
    for name, array in weights.items():
        if array.size > 10_000:
            scale = stored[f"{name}:scale"] = np.abs(array).max(-1, keepdims=True) / 127 + 1e-12
            array = np.rint(array / scale).astype(np.int8)
        stored[name] = array
    with replacing(path) as scratch:
        np.savez_compressed(scratch, **stored)


def load_adapter(path: Path) -> Weights:
    try:
        with np.load(path) as file:
            stored = dict(file)
    except Exception as error:  # numpy, zipfile and zlib each have errors of their own
        raise InputError(path, f"these weights cannot be read ({error})") from error
    for name in [name for name in stored if name.endswith(":scale")]:
        stored[name.removesuffix(":scale")] = stored[name.removesuffix(":scale")] * stored.pop(name)
    return stored
