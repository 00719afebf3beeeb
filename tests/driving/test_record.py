import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import nullcontext

import pandas as pd
import pytest

import nl2ca
from nl2ca.driving.scene import load_scenario

pygame = pytest.importorskip("pygame")

SPACE, UP, RIGHT, ESCAPE = pygame.K_SPACE, pygame.K_UP, pygame.K_RIGHT, pygame.K_ESCAPE


@pytest.fixture
def keyboard(monkeypatch):
    """Replaces real time with a script, which is called at each frame and may press keys."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("nl2ca.driving.showing.window._WIDTH", 128)

    def install(script):
        class Clock:
            frame = 0

            def tick(self, rate):
                self.frame += 1
                for key in script(self.frame):
                    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))

        monkeypatch.setattr(pygame.time, "Clock", Clock)

    return install


def test_keys_become_decisions_and_later_sessions_are_added(keyboard, tmp_path):
    out = tmp_path / "trials.csv"
    keyboard(lambda frame: [SPACE, UP] if frame > 20 else [SPACE])
    first = nl2ca.record("cut-in", out, "P01", 2)
    assert list(first.longitudinal[:6]) == ["keep"] * 5 + ["accelerate"] and first.speed[15] > first.speed[0] + 5
    nl2ca.record("cut-in", out, "p01", 1)
    nl2ca.record("cut-in", out, "Zoë, B", 1)
    table = pd.read_csv(out)
    assert list(table.groupby(["driver", "trial"], sort=False).groups) == [
        ("P01", 1),
        ("P01", 2),
        ("p01", 3),
        ("Zoë, B", 1),
    ]
    assert set(table.outcome) == {"collision"}
    assert len(nl2ca.read_behavior(out, load_scenario("cut-in").domain)) == len(table)


@pytest.mark.parametrize("failure", [None, KeyboardInterrupt, MemoryError])
def test_finished_trials_outlast_a_stop_in_the_next(keyboard, tmp_path, failure):
    out, frames_after = tmp_path / "trials.csv", []

    def script(frame):
        if len(out.read_text().splitlines()) > 1:
            frames_after.append(frame)
        if len(frames_after) > 20 and failure:
            raise failure
        return [ESCAPE] if len(frames_after) > 20 else [SPACE, UP, RIGHT]

    keyboard(script)
    with pytest.raises(MemoryError) if failure is MemoryError else nullcontext():
        nl2ca.record("intersection", out, "P01", 3)
    table = pd.read_csv(out)
    assert set(table.trial) == {1} and set(table.lateral) == {"turn"}


def test_a_trial_that_cannot_be_added_is_kept_elsewhere(keyboard, tmp_path, monkeypatch):
    out = tmp_path / "trials.csv"
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    keyboard(lambda frame: [SPACE, UP] if frame != 10 or not out.write_text("changed,meanwhile\n") else [])
    with pytest.raises(nl2ca.InputError, match="safe in") as caught:
        nl2ca.record("cut-in", out, "P01", 2)
    assert len(pd.read_csv(re.search("safe in (.*)", str(caught.value))[1])) > 10
    assert out.read_text() == "changed,meanwhile\n"


@pytest.mark.parametrize(
    ("name", "participant", "message"),
    [("other.csv", "P01", "name another file"), ("new.xlsx", "P01", "end in .csv"), ("new.csv", "=1+1", "an id")],
)
def test_what_would_spoil_a_table_is_refused_before_anyone_drives(tmp_path, name, participant, message):
    (tmp_path / "other.csv").write_text("a,b\n1,2\n")
    with pytest.raises(nl2ca.InputError, match=message):
        nl2ca.record("cut-in", tmp_path / name, participant)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_real_keys_on_a_virtual_screen(tmp_path):
    out = tmp_path / "trials.csv"
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        command = [sys.executable, "-m", "nl2ca", "record", "--scenario", "lane-change", "--out", out, "--trials", "1"]
        with subprocess.Popen(command, env=environment) as recording:

            def xdotool(*arguments):
                return subprocess.check_output(["xdotool", *arguments], env=environment, timeout=120, text=True).strip()

            try:
                xdotool("windowfocus", xdotool("search", "--sync", "--onlyvisible", "--pid", str(recording.pid)))
                xdotool("keydown", "Up")
                for _ in range(240):
                    if recording.poll() is None:
                        xdotool("key", "space")
                        time.sleep(0.5)
            finally:
                recording.kill()
                screen.terminate()
    table = pd.read_csv(out)
    assert recording.returncode == 0 and set(table.outcome) == {"collision"}
    assert (table.longitudinal == "accelerate").mean() > 0.8 and table.speed.iloc[-1] > table.speed.iloc[0] + 10
