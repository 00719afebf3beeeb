"""Real followers, the agent and the IDM, behind the leaders of events that neither model was calibrated on."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from scipy.stats import wasserstein_distance

from nl2ca.agent.agent import Agent
from nl2ca.agent.results import Interval
from nl2ca.agent.store.storage import load_agent
from nl2ca.domain import load_domain
from nl2ca.driving.controller import Gains
from nl2ca.driving.following.followers import agent_follower, calibrate_gains, calibrate_idm, idm_follower
from nl2ca.driving.following.tracks import STEP, Tracks, collided, events_in, read_tracks
from nl2ca.driving.idm import Idm
from nl2ca.driving.scores import mean_of
from nl2ca.driving.virtual_driver import check_fit, pace_of
from nl2ca.errors import InputError, check_count
from nl2ca.report.charts.chart import Chart
from nl2ca.support.files import StrPath, check_folder
from nl2ca.support.tables.writing import write_table

REAL = "real drivers"
MOST_TRAINING_STEPS = 500_000  # the longest event's steps times the events; of more, a sample is used

_SECOND = round(1 / STEP)
_MOVING = 1.0  # m/s: below it, a headway in seconds means little
_QUANTITIES = {"headway": ("Time headway (s)", (0, 5)), "acceleration": ("Acceleration over 1 s (m/s²)", (-3, 3))}


@dataclass(frozen=True)
class Following:
    table: pd.DataFrame  # a row for each kind of follower
    events: pd.DataFrame  # a row for each follower and test event
    error_ratio: float  # the agent's spacing error over the IDM's
    error_ratio_interval: Interval
    gains: Gains
    idm: Idm
    notes: tuple[str, ...]


def follow(
    agent: Agent | StrPath,
    tracks: StrPath | pd.DataFrame,
    train: StrPath | pd.DataFrame,
    *,
    seed: int = 0,
    out: StrPath | None = None,
) -> Following:
    """The events that the table `train` names set the gains and the IDM. All the others are the test."""
    check_count("seed", seed, 0)
    check_folder(out)
    loaded, offered = load_agent(agent), load_domain(Path(__file__).with_name("domain.yaml"))
    advice = "an agent that follows sees " + ", ".join(f"{name} ({v.unit})" for name, v in offered.variables.items())
    notes = check_fit(loaded, offered, "agent" if loaded is agent else agent, advice)
    if any(condition.lag for rule in loaded.rules for condition in rule.conditions):
        notes.append(f"Some rules look back. Here a step back is about {pace_of(loaded) / 10:g} s.")
    recorded = read_tracks(tracks)
    trained_on = events_in(train, recorded.names)
    if len(trained_on) == len(recorded.names):
        source = "train" if isinstance(train, pd.DataFrame) else train
        raise InputError(source, "it names every event of the tracks, so none is left to test on")
    training, test = _split(recorded, np.isin(recorded.names, trained_on), seed)
    gains, idm = calibrate_gains(loaded, training, seed), calibrate_idm(training, seed)
    followed = {
        REAL: (test.gap[:, None], test.speed[:, None]),
        "agent": test.replay(agent_follower(loaded, gains, len(test.names), seed)),
        "IDM": test.replay(idm_follower(idm)),
        "constant speed": test.replay(lambda step, gap, speed, lead_speed: np.zeros_like(gap)),
    }
    events = {name: _by_event(test, gap) for name, (gap, _) in followed.items()}
    samples = {name: _samples(gap, speed) for name, (gap, speed) in followed.items()}
    table = pd.DataFrame(
        {"follower": name, **_summary(events[name], samples[name], samples[REAL], seed)} for name in followed
    )
    idm_errors = events["IDM"].spacing_error.clip(lower=1e-9)
    ratio = mean_of(events["agent"].spacing_error / idm_errors, seed, idm_errors)
    by_event = pd.concat(events, names=["follower"]).reset_index("follower").reset_index(drop=True)
    if out:
        write_table(Path(out, "following_events.csv"), by_event)
        for quantity in _QUANTITIES:
            Chart(quantity, partial(_draw, quantity, samples), 2.6).save(Path(out, f"following_{quantity}.svg"))
    return Following(table, by_event, *ratio, gains, idm, tuple(notes))


def _split(tracks: Tracks, is_training: np.ndarray, seed: int) -> tuple[Tracks, Tracks]:
    shuffled = np.random.default_rng(seed).permutation(np.flatnonzero(is_training))
    return tracks.only(np.sort(shuffled[: MOST_TRAINING_STEPS // len(tracks.gap)])), tracks.only(~is_training)


def _by_event(tracks: Tracks, gap: np.ndarray) -> pd.DataFrame:
    error = tracks.spacing_error(gap)[0].astype(float)
    relative = error / np.sqrt(np.nanmean(tracks.gap**2, axis=0))
    columns = {"spacing_error": error, "relative_error": relative, "collision": collided(gap)[0]}
    return pd.DataFrame({"event_id": tracks.names, **columns})


def _samples(gap: np.ndarray, speed: np.ndarray) -> dict[str, np.ndarray]:
    moving, change = speed > _MOVING, speed[_SECOND:] - speed[:-_SECOND]
    return {"headway": gap[moving] / speed[moving], "acceleration": change[~np.isnan(change)]}


def _summary(events: pd.DataFrame, samples: dict[str, np.ndarray], real: dict[str, np.ndarray], seed: int) -> dict:
    error, (low, high) = mean_of(events.spacing_error, seed)
    summary = {"events": len(events), "collisions": int(events.collision.sum()), "spacing_error": error}
    summary |= {"spacing_error_low": low, "spacing_error_high": high, "relative_error": events.relative_error.mean()}
    for quantity, values in samples.items():
        if len(values) and len(real[quantity]):
            summary |= {f"{quantity}_p{share}": float(np.percentile(values, share)) for share in (5, 50, 95)}
            summary[f"{quantity}_distance"] = wasserstein_distance(values, real[quantity])
    return summary


def _draw(quantity: str, samples: dict[str, dict[str, np.ndarray]], axes: Axes) -> None:
    label, ends = _QUANTITIES[quantity]
    for name in (REAL, "agent", "IDM"):
        counts, edges = np.histogram(samples[name][quantity], 40, ends)
        density = counts / max(len(samples[name][quantity]), 1) / np.diff(edges)
        axes.stairs(density, edges, label=name, fill=name == REAL, alpha=0.35 if name == REAL else 1)
    axes.set(xlabel=label, ylabel="Density")
