"""Whole-trace distillation: the earlier trials' trace lines, embedded, reduced by one PCA, and made one vector.

A trial's own trace holds its answer, so it is never part of that vector.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import Any

import numpy as np
import torch
import transformers
from matplotlib.axes import Axes
from sklearn.decomposition import PCA
from sklearn.metrics import pairwise_distances, silhouette_score
from torch import Tensor, nn

from nl2ca.actr.trace import Event, trace_lines
from nl2ca.adviser.distillation.recipe import Recipe
from nl2ca.adviser.tasks.chances import Past
from nl2ca.adviser.tasks.simulator import Simulator
from nl2ca.adviser.tasks.task import HISTORY
from nl2ca.errors import InputError
from nl2ca.report.charts.chart import Chart
from nl2ca.report.charts.figures import action_colour

COMPONENTS = 16
_MARKERS: Any = ("o", "^", "s")
_MOST_LINES = 3000  # distinct ones, for fitting the PCA


class Injection(nn.Module):
    """Turns a past into what is added to a hidden state. The control gets a random vector for each past instead."""

    def __init__(self, recipe: Recipe, simulator: Simulator, width: int) -> None:
        super().__init__()
        self._recipe, self._simulator = recipe, simulator
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(recipe.embedder, trust_remote_code=False)
            embedder = transformers.AutoModel.from_pretrained(
                recipe.embedder, trust_remote_code=False, use_safetensors=True
            )
        except (OSError, ValueError) as error:
            raise InputError(recipe.embedder, f"it cannot be loaded ({str(error).splitlines()[0]})") from error
        self._embedder = embedder.__call__  # not as a module, which would be trained and saved with this one
        self._embedded: dict[str, np.ndarray] = {}
        self._printed: dict[Event, str] = {}
        self._kinds: dict[str, str] = {}
        self._vectors: dict[bytes, np.ndarray] = {}
        self.centre = nn.Buffer(torch.zeros(embedder.config.hidden_size))
        self.axes = nn.Buffer(torch.zeros(embedder.config.hidden_size, COMPONENTS))
        self.mean, self.spread = nn.Buffer(torch.zeros(2 * COMPONENTS)), nn.Buffer(torch.ones(2 * COMPONENTS))
        self.projection = nn.Linear(2 * COMPONENTS, width, bias=False)

    def fit(self, pasts: Sequence[Past], figure: Path) -> dict[str, float]:
        """Fits the PCA on training histories. Plots and measures how far it keeps the kinds of line apart."""
        lines = list(dict.fromkeys(line for past in pasts[:200] for _, line in self._lines(past)))[:_MOST_LINES]
        embedded = self._embed(lines)
        pca = PCA(min(COMPONENTS, *embedded.shape), svd_solver="full").fit(embedded)
        self.centre[:] = torch.from_numpy(pca.mean_)
        self.axes[:, : pca.n_components_] = torch.from_numpy(pca.components_.T.copy())
        vectors = np.array([self._vector(past) for past in pasts])
        self.mean[:], self.spread[:] = torch.from_numpy(vectors.mean(0)), torch.from_numpy(vectors.std(0) + 1e-3)
        reduced, kinds = pca.transform(embedded), np.array([self._kinds[line] for line in lines])
        _plot(reduced, kinds).save(figure)
        return {"lines": len(lines), "variance_kept": float(pca.explained_variance_ratio_.sum())} | _separation(
            reduced, kinds
        )

    def forward(self, pasts: Sequence[Past | None]) -> Tensor:
        """A prompt without a history gets nothing."""
        rows = [
            torch.zeros_like(self.mean)
            if past is None
            else (self.mean.new_tensor(self._vector(past)) - self.mean) / self.spread
            for past in pasts
        ]
        return self.projection(torch.stack(rows))

    def _vector(self, past: Past) -> np.ndarray:
        """The sum over all earlier trials, beside that over the latest."""
        key = hashlib.sha256(past.seeds.tobytes() + past.problems.tobytes()).digest()
        if key not in self._vectors:
            if self._recipe.inject == "random":
                self._vectors[key] = np.random.default_rng(list(key)).normal(size=2 * COMPONENTS)
            elif lines := self._lines(past):
                trials, texts = zip(*lines, strict=True)
                reduced = (self._embed(texts) - self.centre.cpu().numpy()) @ self.axes.cpu().numpy()
                latest = reduced[np.array(trials) == trials[-1]]
                self._vectors[key] = np.concatenate([reduced.sum(0) / HISTORY, latest.sum(0)])
            else:
                self._vectors[key] = np.zeros(2 * COMPONENTS)
        return self._vectors[key]

    def _lines(self, past: Past) -> list[tuple[int, str]]:
        """Each line with its trial, and without its time."""
        events = self._simulator.events(past.problems, past.seeds) if len(past.seeds) else ()
        return [(event.run, line) for event in events if (line := self._line(event._replace(run=0, time_ms=0)))]

    def _line(self, event: Event) -> str:
        if event not in self._printed:
            model = self._simulator.model
            printed = next(
                trace_lines(model, [event], model.parameters.updated({"trace_detail": "high", "ult": False})), ""
            )
            self._printed[event] = line = " ".join(printed.split()).removeprefix("0.000 ")
            self._kinds[line] = event.event
        return self._printed[event]

    @torch.no_grad()
    def _embed(self, lines: Sequence[str]) -> np.ndarray:
        for line in lines:
            if line not in self._embedded:
                with torch.autocast("cpu", enabled=False):
                    states = self._embedder(
                        **self._tokenizer(line, truncation=True, return_tensors="pt")
                    ).last_hidden_state
                self._embedded[line] = nn.functional.normalize(states[0].mean(0).float(), dim=0).numpy()
        return np.array([self._embedded[line] for line in lines])


def _separation(reduced: np.ndarray, kinds: np.ndarray) -> dict[str, float]:
    """Over the kinds with several distinct lines: how often a line's nearest neighbour is of its own kind."""
    _, kind_of, sizes = np.unique(kinds, return_inverse=True, return_counts=True)
    several = sizes[kind_of] > 1
    if len(set(kinds[several])) < 2:
        return {}
    distances = pairwise_distances(reduced)
    np.fill_diagonal(distances, np.inf)
    return {
        "neighbour_accuracy": float((kinds[distances.argmin(1)] == kinds)[several].mean()),
        "commonest_kind": float(sizes.max() / several.sum()),
        "silhouette": float(silhouette_score(reduced[several], kinds[several])),
    }


def _plot(reduced: np.ndarray, kinds: np.ndarray) -> Chart:
    def draw(axes: Axes) -> None:
        for index, kind in enumerate(dict.fromkeys(kinds)):
            x, y = reduced[kinds == kind, :2].T
            axes.scatter(x, y, 16, action_colour(index), marker=_MARKERS[index // 8 % 3], label=fill(kind, 16))
        axes.set(xlabel="First component", ylabel="Second component")

    return Chart("trace lines", draw, height=4.4)
