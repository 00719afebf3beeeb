"""The embedded model in PyTorch: DeBERTa-v3 with frozen 4-bit weights, low-rank adapters, and a formula decoder."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.onnx.ops import symbolic

from nl2ca.language.embedded import notation
from nl2ca.language.embedded.quantization import BLOCK, unpack_4bit
from nl2ca.language.embedded.vocabulary import MAX_TOKENS
from nl2ca.language.training.model.products import FrozenProduct, IntegerProduct

WIDTH, HEADS, LAYERS = 768, 12, 12
RANK = 16
SHAPES = {"qkv": (3 * WIDTH, WIDTH), "mix": (WIDTH, WIDTH), "up": (4 * WIDTH, WIDTH), "down": (WIDTH, 4 * WIDTH)}


class PackedLinear(nn.Module):
    def __init__(self, outputs: int, inputs: int) -> None:
        super().__init__()
        self.outputs, self.inputs = outputs, inputs
        self.products: tuple[Callable, ...] = ()
        self.register_buffer("codes", torch.zeros(outputs, inputs // BLOCK, BLOCK // 2, dtype=torch.uint8))
        self.register_buffer("scales", torch.zeros(outputs, inputs // BLOCK, dtype=torch.float16))
        self.register_buffer("bias", torch.zeros(outputs))

    def unpack(self, dtype: torch.dtype) -> None:
        """Training sees the rounded weights, so the adapters learn to make up for the rounding."""
        weight = torch.from_numpy(unpack_4bit(self.codes.numpy(), self.scales.numpy()))
        self.register_buffer("weight", weight.to(dtype), persistent=False)
        if dtype == torch.float32:
            matrix = weight.numpy()
            # The input of the layer that narrows is too uneven for one scale a token.
            forward = (lambda x: x @ matrix.T) if self.inputs > self.outputs else IntegerProduct(matrix.T)
            self.products = forward, IntegerProduct(matrix)

    def forward(self, x: Tensor, adapter: Sequence[Tensor] = ()) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            y = self._exported_product(x) + self.bias
        elif self.products:
            x = x.float()
            y = FrozenProduct.apply(x, *self.products).add_(self.bias)
        else:
            x = x.to(self.weight.dtype)
            y = (x @ self.weight.T).add_(self.bias)
        return y.addmm_(x @ adapter[0].T, adapter[1].to(y.dtype)) if adapter else y

    def _exported_product(self, x: Tensor) -> Tensor:
        result = {"dtype": x.dtype, "shape": (x.shape[0], self.outputs), "version": 1}
        if not hasattr(self, "widened"):
            settings = {"K": self.inputs, "N": self.outputs, "bits": 4, "block_size": BLOCK, "accuracy_level": 4}
            return symbolic(
                "com.microsoft::MatMulNBits", (x, self.codes, self.scales.float().flatten()), settings, **result
            )
        one, zero = torch.tensor(1.0), torch.tensor(128, dtype=torch.uint8)
        step = x.abs().amax(1, keepdim=True) / 127 + 1e-9
        tokens = symbolic("QuantizeLinear", (x / step, one, zero), dtype=torch.uint8, shape=x.shape, version=20)
        return step * symbolic(
            "com.microsoft::MatMulIntegerToFloat", (tokens, self.widened, one, self.steps, zero), **result
        )


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv, self.mix, self.up, self.down = (PackedLinear(*shape) for shape in SHAPES.values())
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-7), nn.LayerNorm(WIDTH, 1e-7)

    def by_distance(self, distances: Tensor) -> Tensor:
        """The queries and keys of each distance between two tokens: [2, head, feature, distance]."""
        return self.qkv(distances).view(-1, 3, HEADS, WIDTH // HEADS).permute(1, 2, 3, 0)[:2]

    def forward(
        self, x: Tensor, hidden: Tensor, by_distance: Tensor, apart: Tensor, adapter: Sequence[Tensor]
    ) -> Tensor:
        rows, length = hidden.shape[1], hidden.shape[-1]
        q, k, v = self.qkv(x, adapter[0:2]).view(rows, length, 3, HEADS, -1).permute(2, 3, 0, 1, 4).contiguous()
        queries, keys = by_distance

        def against_distance(tokens: Tensor, table: Tensor, index: Tensor) -> Tensor:
            scores = (tokens.flatten(1, 2) @ table).view(HEADS, rows, length, -1)
            return scores.gather(-1, index.expand(HEADS, rows, length, length))

        scores = q @ k.mT + against_distance(q, keys, apart) + against_distance(k, queries, apart.T).mT
        weights = (scores * (3 * WIDTH // HEADS) ** -0.5 + hidden).softmax(-1)
        attended = (weights @ v).permute(1, 2, 0, 3).reshape(-1, WIDTH)
        x = self.first_norm(x + self.mix(attended, adapter[2:4]))
        return self.second_norm(x + self.down(functional.gelu(self.up(x, adapter[4:6])), adapter[6:8]))


class Base(nn.Module):
    """The frozen part, which all tasks share."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH, 1e-7)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.summary = PackedLinear(WIDTH, WIDTH)
        self.register_buffer("distances", torch.zeros(2 * MAX_TOKENS - 1, WIDTH, dtype=torch.float16))
        self.register_buffer("entailment", torch.zeros(3, WIDTH + 1))  # the first model's classifier, with its bias
        self.requires_grad_(False)
        self.tables: list[Tensor] = []

    def unpack(self, dtype: torch.dtype) -> None:
        for module in self.modules():
            if isinstance(module, PackedLinear):
                module.unpack(dtype)
                module.bias = module.bias.to(dtype)
        self.tables = [layer.by_distance(self.distances) for layer in self.layers]

    def forward(self, embedded: Tensor, real: Tensor, adapter: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        rows, length = real.shape
        places, near = torch.arange(length), slice(MAX_TOKENS - length, MAX_TOKENS + length - 1)
        apart = places[:, None] - places + (length - 1)
        hidden = torch.where(real, 0.0, -1e4)[None, :, None, :]
        x = self.norm(embedded).view(-1, WIDTH)
        for i, layer in enumerate(self.layers):
            table = self.tables[i][..., near] if self.tables else layer.by_distance(self.distances[near].float())
            x = layer(x, hidden, table, apart, adapter[8 * i : 8 * i + 8])
        states = x.view(rows, length, WIDTH)
        return states, functional.gelu(self.summary(states[:, 0]))


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.norm = nn.LayerNorm(width)

    def forward(self, x: Tensor, allowed: Tensor, memory: Tensor | None = None) -> Tensor:
        own = self.norm(x)
        other = own if memory is None else memory
        q, k, v = (
            t.unflatten(-1, (6, -1)).transpose(1, 2) for t in (self.query(own), self.key(other), self.value(other))
        )
        weights = (q @ k.mT * q.shape[-1] ** -0.5 + torch.where(allowed, 0.0, -1e4)).softmax(-1)
        return self.mix((weights @ v).transpose(1, 2).flatten(2))


class Decoder(nn.Module):
    """Writes a formula in prefix order, pointing at the propositions, so that no shape is built in."""

    def __init__(self, width: int = 192, depth: int = 3) -> None:
        super().__init__()

        def feed_forward() -> nn.Module:
            return nn.Sequential(
                nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width)
            )

        def table(size: int) -> nn.Parameter:
            return nn.Parameter(torch.randn(size, width) * 0.3)

        self.project = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, width))
        self.operators, self.ordinals = table(notation.FIRST_POINTER), table(notation.MAX_PROPOSITIONS)
        self.text_places, self.formula_places = (
            nn.Parameter(_waves(size, width)) for size in (MAX_TOKENS, notation.MAX_SYMBOLS)
        )
        self.within_text = Attention(width)
        self.within_formula = nn.ModuleList(Attention(width) for _ in range(depth))
        self.across = nn.ModuleList(Attention(width) for _ in range(depth))
        self.feed_forward = nn.ModuleList(feed_forward() for _ in range(depth + 1))
        self.memory_norm = nn.LayerNorm(width)
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width))
        self.dropout = nn.Dropout(0.1)

    def forward(self, states: Tensor, real: Tensor, mentions: Tensor, prefix: Tensor) -> Tensor:
        rows, length = prefix.shape
        visible = real[:, None, None, :]
        memory = self.dropout(self.project(states)) + mentions.mT @ self.ordinals + self.text_places[: real.shape[1]]
        memory = memory + self.dropout(self.within_text(memory, visible))
        memory = self.memory_norm(memory + self.dropout(self.feed_forward[-1](memory)))
        sizes = mentions.sum(-1, keepdim=True)
        propositions = mentions / sizes.clamp(min=1) @ memory * 0.5 + self.ordinals
        symbols = torch.cat([self.operators.expand(rows, -1, -1), propositions], 1)
        x = symbols.gather(1, prefix[..., None].expand(-1, -1, symbols.shape[-1])) + self.formula_places[:length]
        earlier = torch.arange(length)[:, None] >= torch.arange(length)
        for within, across, feed_forward in zip(self.within_formula, self.across, self.feed_forward, strict=False):
            x = x + self.dropout(within(x, earlier))
            x = x + self.dropout(across(x, visible, memory))
            x = x + self.dropout(feed_forward(x))
        absent = functional.pad(torch.where(sizes.mT > 0, 0.0, -1e4), (notation.FIRST_POINTER, 0))
        return self.output(x) @ symbols.mT * 0.25 + absent


def _waves(size: int, width: int) -> Tensor:
    angles = torch.arange(size)[:, None] * 200 ** -torch.linspace(0, 1, width // 2)
    return torch.cat([angles.sin(), angles.cos()], 1) * 0.5


class Adapter(nn.Module):
    """All that one task learns."""

    def __init__(self, outputs: int, with_decoder: bool) -> None:
        super().__init__()
        self.low_rank = nn.ParameterList(
            factor
            for _ in range(LAYERS)
            for rows, columns in SHAPES.values()
            for factor in (torch.randn(RANK, columns) * columns**-0.5, torch.zeros(RANK, rows))
        )
        self.head = nn.Linear(WIDTH, outputs)
        if with_decoder:
            self.decoder = Decoder()
            # From one tag to the next. Spans seldom touch, and a model that starts out knowing it splits fewer.
            self.transitions = nn.Parameter(torch.zeros(outputs, outputs))
            self.transitions.data[1:, 1::2] = -2
