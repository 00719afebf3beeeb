"""What Windows does differently, as far as it can be shown on any system."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import nl2ca
from nl2ca.support.files import write_text

AGENT = Path(__file__).parent / "formats" / "2"
MODEL = '(define-model m (p greet ?goal> buffer empty ==> !output! ("σ 東京 \x1b[2J") !stop!))'


def test_piped_output_is_utf8_whatever_the_code_page(tmp_path):
    write_text(tmp_path / "m.lisp", MODEL)
    command = [sys.executable, "-m", "nl2ca", "run", tmp_path / "m.lisp"]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "σ 東京 \\x1b[2J" in done.stdout.decode("utf-8")


@pytest.mark.parametrize("name", ["events.csv", "events.parquet"])
def test_a_table_of_events_is_closed_before_it_is_moved(name, tmp_path, monkeypatch):
    move, held = Path.replace, []

    def watched(source, target):
        held.extend(file.path for file in psutil.Process().open_files() if file.path.endswith(source.name))
        return move(source, target)

    monkeypatch.setattr(Path, "replace", watched)
    nl2ca.write_events(tmp_path / name, [({}, nl2ca.trace_model(nl2ca.parse_model(MODEL), 1))])
    assert not held and (tmp_path / name).stat().st_size


def refuse(*_, **__):
    error = PermissionError(13, "Access is denied")
    error.winerror = 5
    raise error


def test_a_file_that_another_program_holds_is_kept_and_named(tmp_path, monkeypatch):
    write_text(path := tmp_path / "table.csv", "old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(nl2ca.InputError, match=r"table\.csv.*has it open"):
        write_text(path, "new")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == b"old"


def test_an_agent_opens_in_a_folder_that_only_seems_writable(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: True)
    monkeypatch.setattr(Path, "touch", refuse)
    monkeypatch.setattr("nl2ca.agent.store.folder.FileLock", refuse)
    assert nl2ca.load_agent(AGENT).rules
