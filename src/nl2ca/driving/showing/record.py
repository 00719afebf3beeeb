"""A person's trials at the keyboard, as a behavior table that grows with each finished trial."""

import csv
import tempfile
from contextlib import suppress
from pathlib import Path

import pandas as pd
from filelock import FileLock

from nl2ca.driving.runs import TRIAL_TRAFFIC, behavior_table, run_once, stream
from nl2ca.driving.scene import Scenario, load_scenario
from nl2ca.errors import InputError, check_count, need_extra
from nl2ca.support.files import StrPath, fold, read_text, unwritable, write_text
from nl2ca.support.tables import MISSING, inert, read_labels, read_numbers, read_table
from nl2ca.support.tables.writing import csv_text, write_table

MAX_TRIALS = 1000


def record(scenario: Scenario | str, out: StrPath, participant: str, trials: int = 5, *, seed: int = 0) -> pd.DataFrame:
    """Gives the rows that were added to `out`. Everyone's nth trial has the same traffic."""
    check_count("trials", trials, 1, MAX_TRIALS)
    check_count("seed", seed, 0)
    if not (participant[:1].isalnum() and participant.isprintable()) or fold(participant) in MISSING:
        raise InputError("participant", f"expected an id that starts with a letter or a digit, not {participant!r}")
    out, scenario = Path(out), load_scenario(scenario)
    need_extra("driving", "pygame")
    from nl2ca.driving.showing import window

    domain = scenario.domain
    added = [behavior_table(domain, [])]
    first = _trials_so_far(out, list(added[0]), participant) + 1
    with window.opened() as screen, suppress(window.ClosedError, KeyboardInterrupt):
        _append(out, added[0])  # so that a file that cannot be written is found before anyone drives
        result = ""
        for trial in range(first, first + trials):
            heading = f"Trial {trial} of {first + trials - 1}."
            start = scenario.start(stream(seed, TRIAL_TRAFFIC, trial)).view()
            screen.wait(start, f"{result}{heading} Your car is blue. Press space to start.")
            run = run_once(
                scenario, stream(seed, TRIAL_TRAFFIC, trial), window.KeyboardDriver(screen, scenario, heading)
            )
            added.append(behavior_table(domain, [(participant, trial, run)]))
            _keep(out, added[-1])
            result = f"Saved: {run.outcome}.   "
    return pd.concat(added[1:] or added, ignore_index=True)


def _trials_so_far(path: Path, header: list[str], participant: str) -> int:
    if path.suffix.lower() != ".csv":
        raise InputError(path, "the name must end in .csv")
    if not _text_so_far(path, header).partition("\n")[2].strip():
        return 0
    table = read_table(path, ["driver", "trial"])
    codes, names = read_labels(table, "driver")
    own = pd.Series([fold(name) == fold(participant) for name in names]).to_numpy()[codes]
    return int(pd.Series([0, *read_numbers(table, "trial")[own]]).max())


def _text_so_far(path: Path, header: list[str]) -> str:
    text = read_text(path) if path.exists() else ""
    if text.strip() and next(csv.reader([text.partition("\n")[0]])) != list(map(inert, header)):
        raise InputError(path, f"trials can be added only below {','.join(header)}; name another file", "line 1")
    return text.rstrip("\n") + "\n" if text.strip() else ""


def _append(path: Path, rows: pd.DataFrame) -> None:
    try:
        with FileLock(path.with_name(f".{path.name}.lock")):  # several stations may share a file
            text = _text_so_far(path, list(rows))
            write_text(path, text + csv_text(rows, header=not text))
    except OSError as error:
        raise unwritable(path, error) from error


def _keep(path: Path, rows: pd.DataFrame) -> None:
    """On Windows, a table that is open in a spreadsheet cannot be replaced."""
    try:
        _append(path, rows)
    except InputError as error:
        spare = Path(tempfile.mkdtemp(prefix="nl2ca-"), path.name)
        write_table(spare, rows)
        raise InputError(path, f"{error.cause}. The last trial is safe in {spare}", error.place) from error
