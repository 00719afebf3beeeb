"""The two models that follow a recorded car. Both are calibrated by the same search, for the same loss."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.optimize import differential_evolution

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.expressions import RuleCompiler
from nl2ca.agent.prediction import predict_rows
from nl2ca.agent.propositions import Action
from nl2ca.agent.rules import MAX_UTILITY, Rule
from nl2ca.domain import Columns, Domain, spell
from nl2ca.domain.expressions.rows import Timeline
from nl2ca.driving.controller import LONGITUDINAL, PEDALS, Gains, press
from nl2ca.driving.following.tracks import STEP, Follower, Tracks, collided
from nl2ca.driving.idm import Idm
from nl2ca.driving.runs import AGENT, stream
from nl2ca.driving.scene import TICK
from nl2ca.driving.virtual_driver import Mind
from nl2ca.support.progress import track

_COLLISION = 20.0  # costs as much as this many metres of spacing error in one event
_GENERATIONS, _CANDIDATES = 60, 6  # candidates for each parameter
_IDM_BOUNDS = Idm((5, 50), (0.1, 4), (0, 10), (0.1, 6), (0.01, 8))
_GAIN_BOUNDS = ((0.2, 6), (-1, 1), (-8, -0.2), (0.1, 2))
_GRID = (160, 60, 30)  # gaps, relative speeds, speeds


def calibrate_idm(tracks: Tracks, seed: int) -> Idm:
    return Idm(*_calibrate(tracks, lambda values: idm_follower(Idm(*values)), _IDM_BOUNDS, seed, "Calibrating the IDM"))


def idm_follower(idm: Idm) -> Follower:
    return lambda step, gap, speed, lead_speed: idm(speed, gap, lead_speed)


def calibrate_gains(agent: Agent, tracks: Tracks, seed: int) -> Gains:
    """The search needs millions of decisions, so it draws them from a table of the agent's probabilities."""
    choices = _ChoiceTable(agent, tracks)
    draws = np.random.default_rng(seed).random(tracks.gap.shape, np.float32)

    def follower(values: np.ndarray) -> Follower:
        gains = Gains(*values)
        pedal, wanted = np.zeros((2, len(values[0]), len(tracks.names)), np.float32)

        def follow(step: int, gap: np.ndarray, speed: np.ndarray, lead_speed: np.ndarray) -> np.ndarray:
            n = gap.shape[1]
            pedal[:, :n] = press(pedal[:, :n], wanted[:, :n], gains.lag, STEP)
            accelerates, brakes = choices.look_up(gap, lead_speed - speed, speed)
            others = np.where(1 - draws[step, :n] < brakes, gains.brake, gains.keep)
            wanted[:, :n] = np.where(draws[step, :n] < accelerates, gains.accelerate, others)
            return pedal[:, :n]

        return follow

    return Gains(*_calibrate(tracks, follower, _GAIN_BOUNDS, seed, "Fitting the gains"))


def agent_follower(agent: Agent, gains: Gains, events: int, seed: int) -> Follower:
    """On the engine."""
    minds = [Mind(agent, stream(seed, AGENT, event)) for event in range(events)]
    pedals = np.zeros(events)

    def follow(step: int, gap: np.ndarray, speed: np.ndarray, lead_speed: np.ndarray) -> np.ndarray:
        tick = round(step * STEP / TICK)
        for event, seen in enumerate(zip(gap[0].tolist(), speed[0].tolist(), lead_speed.tolist(), strict=True)):
            if (mind := minds[event]).is_ready(tick):
                mind.look(_percepts(*seen), tick)
            pedals[event] = press(pedals[event], gains.wanted(mind.actions), gains.lag, STEP)
        return pedals[: len(lead_speed)]

    return follow


def _percepts(gap: object, speed: np.ndarray | float, lead_speed: np.ndarray | float) -> dict:
    return {"gap": gap, "relative_speed": lead_speed - speed, "speed": speed, "lead_speed": lead_speed}


def _held_steady(domain: Domain, shown: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """The variables in unrelated situations, each as if it had always held. Earlier decisions are not known."""
    compiler, rows = RuleCompiler(domain, live=True), pd.DataFrame(shown)
    places = {name: compiler.coded(name).place for name in domain.variables if name not in shown}
    program = [each._replace(operation="copy") if each.operation == "shift" else each for each in compiler.program]
    apart = Timeline(None, np.ones(len(rows), bool), np.zeros(len(rows), bool))
    values = apart.values(program, list(places.values()), lambda each: np.asarray(shown.get(each.detail[0], np.nan)))
    for name, (found,) in zip(places, values, strict=True):
        listed = np.array([*map(spell, domain.variables[name].values), ""])
        rows[name] = listed[np.nan_to_num(found, nan=-1).astype(int)] if len(listed) > 1 else found
    return rows


class _ChoiceTable:
    """The chances to accelerate and to brake, on a grid, as if earlier steps had been like the present one."""

    def __init__(self, agent: Agent, tracks: Tracks) -> None:
        seen = (tracks.gap, tracks.lead_speed - tracks.speed, tracks.speed)
        ends = [(float(np.nanmin(values)) - 1, float(np.nanmax(values)) + 1) for values in seen]
        self._axes = [(low, (high - low) / (size - 1), size) for (low, high), size in zip(ends, _GRID, strict=True)]
        grid = np.meshgrid(*(low + step * np.arange(size) for low, step, size in self._axes), indexing="ij")
        gap, relative, speed = (axis.ravel() for axis in grid)
        rows = _held_steady(agent.domain, _percepts(gap, speed, speed + relative))
        plain = (r for r in agent.rules if not r.prefers and all(c.variable in rows for c in r.conditions))
        rules = [r.but(when=tuple(replace(c, lag=0) for c in r.when), until=()) for r in plain]
        # Where no rule proposes anything, the engine's guess leaves the pedals alone.
        rules.append(Rule(action=Action(LONGITUDINAL, "keep"), utility=-MAX_UTILITY))
        decisions = {LONGITUDINAL: dict.fromkeys(PEDALS, "") | agent.domain.decisions[LONGITUDINAL]}
        variables = {name: variable.but(formula=None) for name, variable in agent.domain.variables.items()}
        domain = agent.domain.but(variables=variables, columns=Columns(), decisions=decisions, derived_decisions={})
        chances = predict_rows(agent.but(rules=tuple(rules), domain=domain), rows)
        self._chances = [chances[f"{LONGITUDINAL}={name}"].to_numpy(np.float32) for name in ("accelerate", "brake")]

    def look_up(self, *situation: np.ndarray) -> list[np.ndarray]:
        cell = np.zeros(situation[0].shape, np.int32)
        for values, (low, step, size) in zip(situation, self._axes, strict=True):
            cell = cell * size + ((values - low) / step + 0.5).clip(0, size - 1).astype(np.int32)
        return [chances.take(cell) for chances in self._chances]


def _calibrate(
    tracks: Tracks,
    follower: Callable[[np.ndarray], Follower],
    bounds: Sequence[tuple[float, float]],
    seed: int,
    description: str,
) -> list[float]:
    def losses(candidates: np.ndarray) -> np.ndarray:
        gap, _ = tracks.replay(follower(candidates[..., None].astype(np.float32)), candidates.shape[1])
        next(rounds, None)
        return (tracks.spacing_error(gap) + _COLLISION * collided(gap)).mean(1)

    rounds = iter(track(range(_GENERATIONS), description))
    search = {"maxiter": _GENERATIONS, "popsize": _CANDIDATES, "tol": 1e-3, "seed": seed, "polish": False}
    best = differential_evolution(losses, list(bounds), vectorized=True, updating="deferred", **search).x
    deque(rounds, 0)  # a search that ends early closes its progress bar
    return best.round(3).tolist()
