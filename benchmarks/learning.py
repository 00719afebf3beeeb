"""Agents with options, memory and strategies, beside the field's models and a recurrent network. It needs PyTorch.

python benchmarks/learning.py studies FOLDER...    each holds domain.yaml, train.csv and test.csv
python benchmarks/learning.py growth               a fit's time on up to a million simulated rows
"""

import runpy
import sys
import time
from copy import deepcopy
from pathlib import Path

import numpy as np
import pandas as pd
import torch

import nl2ca
from nl2ca import Agent, Behavior, Domain
from nl2ca.fitting.checking.measures import PROBABILITY_FLOOR

MACHINES = Path(__file__).parents[1] / "examples" / "machines"
UNITS, BATCH, PATIENCE, MOST_EPOCHS = 32, 16, 15, 400


def inputs_of(domain: Domain, behavior: Behavior) -> np.ndarray:
    """[row, input]: the variables and attributes, the choice and outcomes of the row before, and a new episode."""
    ((decision, actions),) = domain.decisions.items()
    now, before = [], [np.eye(len(actions) + 1)[behavior.choices[decision], :-1].T]
    for name, values in behavior.variables.items():
        listed = domain.variables[name].values
        now.append(values == np.arange(len(listed))[:, None] if listed else values[None])
    for given, values in behavior.columns.items():
        (before if given.detail[0] in domain.outcomes else now).append(values)
    before += [before[0] * outcome for outcome in before[1:]]
    fresh = behavior.timeline.fresh
    earlier = np.roll(np.vstack(before)[:, behavior.order], 1, axis=1) * ~fresh
    return np.nan_to_num(np.vstack([*(each[:, behavior.order] for each in now), earlier, fresh])).T


def sequences(inputs: np.ndarray, behavior: Behavior) -> tuple[torch.Tensor, torch.Tensor]:
    """A sequence for each person, padded with choices of -1."""
    (chosen,) = (each[behavior.order] for each in behavior.choices.values())
    starts = np.flatnonzero(np.diff(behavior.participants[behavior.order])) + 1
    parts = (
        [torch.tensor(part) for part in np.split(each, starts)] for each in (inputs.astype("f4"), chosen.astype(int))
    )
    return tuple(torch.nn.utils.rnn.pad_sequence(each, True, pad) for each, pad in zip(parts, (0, -1), strict=True))


class Recurrent(torch.nn.Module):
    def __init__(self, inputs: int, actions: int) -> None:
        super().__init__()
        self.memory, self.out = torch.nn.GRU(inputs, UNITS, batch_first=True), torch.nn.Linear(UNITS, actions)

    def nll(self, inputs: torch.Tensor, chosen: torch.Tensor, floor: float = 1e-30) -> torch.Tensor:
        logs = self.out(self.memory(inputs)[0]).log_softmax(-1)[chosen >= 0]
        return -logs.gather(1, chosen[chosen >= 0, None]).clamp(min=np.log(floor)).mean()


def recurrent_nll(domain: Domain, train: Behavior, test: Behavior) -> tuple[float, float]:
    """Its NLL and CPU seconds. It is trained until a tenth of the people, held out, stop gaining."""
    torch.manual_seed(0)
    start, seen = time.process_time(), inputs_of(domain, train)
    scale = seen.mean(0), seen.std(0) + 1e-9
    inputs, chosen = sequences((seen - scale[0]) / scale[1], train)
    held = torch.randperm(len(inputs)) < len(inputs) / 10
    network = Recurrent(inputs.shape[2], int(chosen.max()) + 1)
    optimizer, best, waited = torch.optim.AdamW(network.parameters(), 5e-3), (np.inf, {}), 0
    for _ in range(MOST_EPOCHS):
        for batch in torch.where(~held)[0][torch.randperm(int((~held).sum()))].split(BATCH):
            optimizer.zero_grad()
            network.nll(inputs[batch], chosen[batch]).backward()
            optimizer.step()
        with torch.no_grad():
            loss = float(network.nll(inputs[held], chosen[held]))
        best, waited = ((loss, deepcopy(network.state_dict())), 0) if loss < best[0] else (best, waited + 1)
        if waited == PATIENCE:
            break
    seconds = time.process_time() - start
    network.load_state_dict(best[1])
    with torch.no_grad():
        unseen = sequences((inputs_of(domain, test) - scale[0]) / scale[1], test)
        return float(network.nll(*unseen, PROBABILITY_FLOOR)), seconds


def timed_fit(domain: Domain, table: Behavior) -> tuple[Agent, float]:
    start = time.process_time()
    return nl2ca.fit(Agent(domain=domain), table, discover=20, folds=0), time.process_time() - start


def study(folder: Path) -> None:
    domain = nl2ca.load_domain(folder / "domain.yaml")
    train, test = (nl2ca.read_behavior(folder / f"{name}.csv", domain) for name in ("train", "test"))
    (agent, seconds), (nll, its_seconds) = timed_fit(domain, train), recurrent_nll(domain, train, test)
    ((decision, scores),) = nl2ca.evaluate(agent, test).items()
    ours = "{:.3f} ({:.3f} to {:.3f})".format(scores.nll, *scores.intervals["nll"])
    others = ", ".join(f"{name} {each.nll:.3f}" for name, each in scores.baselines.items())
    count = len(agent.variety[decision].strategies) if decision in agent.variety else 1
    print(
        f"{folder.name}: {ours}, {count} strategies, {seconds:.1f} s | GRU {nll:.3f}, {its_seconds:.1f} s | {others}",
        flush=True,
    )


def simulated(rows: int) -> tuple[Domain, Behavior]:
    """The tutorial's task. Past 800 people, the same ones come again under other names."""
    domain = nl2ca.load_domain(MACHINES / "domain.yaml")
    table = runpy.run_path(str(MACHINES / "simulate.py"))["simulate"](min(rows // 120, 800))
    copies = (table.assign(participant=table.participant + f"-{copy}") for copy in range(-(-rows // len(table))))
    return domain, nl2ca.read_behavior(pd.concat(copies)[:rows], domain)


if __name__ == "__main__":
    torch.set_num_threads(1)
    timed_fit(*simulated(2400))  # numba's code is loaded, as PyTorch's is already
    for name in sys.argv[2:] if sys.argv[1] == "studies" else ():
        study(Path(name))
    for rows in (10_000, 100_000, 1_000_000) if sys.argv[1] == "growth" else ():
        print(f"{rows:,} rows: {timed_fit(*simulated(rows))[1]:.1f} s", flush=True)
