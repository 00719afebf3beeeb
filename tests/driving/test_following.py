import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.driving.following.followers import _ChoiceTable
from nl2ca.driving.following.tracks import STEP, read_tracks
from nl2ca.driving.idm import Idm

DOMAIN = """
name: following
variables:
  gap: {means: the gap, unit: m}
  relative_speed: {means: the leader's speed minus mine, unit: m/s}
decisions:
  longitudinal: {accelerate: speed up, brake: slow down}
"""
RULES = [
    "{when: [relative_speed < -0.2], then: {longitudinal: brake}}",
    "{when: [relative_speed > 0.2], then: {longitudinal: accelerate}}",
    "{when: [gap < 8], then: {longitudinal: brake}}",
]
TRAIN = pd.DataFrame({"event_id": range(6)})


@pytest.fixture(scope="module")
def tracks():
    """Simulated: an IDM behind leaders whose speed swings."""
    rows, driver = [], Idm(25, 1.3, 2, 1.5, 2)
    for event in range(9):
        gap, speed = 16.0, 10.0
        for step in range(90 + 5 * event):
            lead = 10 + (-1) ** event * 4 * np.sin(step * STEP / (2 + event / 4))
            rows.append((event, round(step * STEP, 1), gap, speed, lead))
            gap, speed = gap + STEP * (lead - speed), speed + STEP * driver(speed, gap, lead)
    return pd.DataFrame(rows, columns=["event_id", "t", "gap", "speed", "lead_speed"])


def test_the_real_accelerations_give_back_the_real_gaps(tracks):
    read = read_tracks(tracks.sample(frac=1, random_state=0))
    gap, _ = read.replay(lambda step, gap, *_: (read.speed[step + 1] - read.speed[step])[: gap.shape[1]] / STEP)
    assert read.spacing_error(gap).max() < 1e-3


def test_both_models_follow_and_the_test_events_change_no_calibration(agent_of, tracks, tmp_path):
    agent = agent_of(DOMAIN, *RULES)
    found = nl2ca.follow(agent, tracks, TRAIN, out=tmp_path)
    table = found.table.set_index("follower")
    errors = table.spacing_error
    assert errors["IDM"] < 0.3 and errors["agent"] < errors["constant speed"] / 3 and errors["real drivers"] == 0
    assert table.collisions["agent"] == 0 and table.collisions["constant speed"] > 0 and set(table.events) == {3}
    assert found.error_ratio == pytest.approx(errors["agent"] / errors["IDM"])
    assert len(pd.read_csv(tmp_path / "following_events.csv")) == 12 and (tmp_path / "following_headway.svg").exists()
    other = nl2ca.follow(agent, tracks.assign(gap=tracks.gap + 5 * (tracks.event_id > 5)), TRAIN)
    assert (other.gains, other.idm) == (found.gains, found.idm)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda t: t.drop(columns="lead_speed"), "no column 'lead_speed'"),
        (lambda t: t.assign(gap=t.gap.mask(t.index == 3)), "column 'gap': this cell is empty"),
        (lambda t: t.assign(t=t.t * 1000), "at most 1 s"),
        (lambda t: t.assign(speed=t.speed * 100), "metres and seconds"),
        (lambda t: t[t.t < 1], "its event lasts 0.9 s"),
        (lambda t: t[t.event_id != 2], "the tracks have no event '2'"),
        (lambda t: t[t.event_id < 6], "none is left to test on"),
        (lambda t: t[:0], "no rows"),
    ],
)
def test_bad_tracks(agent_of, tracks, spoil, message):
    with pytest.raises(nl2ca.InputError, match=message):
        nl2ca.follow(agent_of(DOMAIN, *RULES), spoil(tracks), TRAIN)


def test_the_calibration_takes_a_formulas_earlier_steps_to_be_like_the_present(agent_of, tracks):
    derived = """
  gained: {means: speed gained, formula: "speed - speed[-1]"}
  steady: {means: no speed gained, values: [true, false], formula: "gained == 0"}
  braked: {means: I just braked, values: [true, false], formula: "longitudinal[-1] == 'brake'"}
decisions:"""
    rules = (
        "{when: [steady == true], then: {longitudinal: brake}}",
        "{when: [braked == true], never: {longitudinal: brake}}",
    )
    table = _ChoiceTable(agent_of(DOMAIN.replace("\ndecisions:", derived), *rules), read_tracks(tracks))
    _, brakes = table.look_up(np.array([10.0, 20.0]), np.array([0.0, 1.0]), np.array([8.0, 11.0]))
    assert brakes == pytest.approx(1)


def test_an_event_named_like_a_formula_stays_text_in_the_file(agent_of, tracks, tmp_path):
    named = tracks.assign(event_id=tracks.event_id.astype(str).replace("8", "=1+1"))
    found = nl2ca.follow(agent_of(DOMAIN, *RULES), named, TRAIN, out=tmp_path)
    assert "=1+1" in set(found.events.event_id)
    assert set(pd.read_csv(tmp_path / "following_events.csv").event_id) == {"6", "7", "'=1+1"}
