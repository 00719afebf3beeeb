"""Commands that are really killed, interrupted, starved of disk, or run twice at once."""

import json
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.agent.store.folder import taking_turns
from nl2ca.fitting import fit
from nl2ca.fitting.checking import comparison, folds, measures, recovery
from nl2ca.fitting.models import model_fit
from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.extraction.api import extract_transcripts
from nl2ca.language.extraction.extractor import Extractor
from nl2ca.support.workers.kept import Kept

NL2CA = [sys.executable, "-m", "nl2ca"]
BUILD = [*NL2CA, "build", "interview.txt", "--domain", "domain.yaml", "--behavior", "behavior.csv", "--out", "agent"]
PARTS = 12  # 4 answers, 5 folds, the population, 2 decisions


def parts(folder):
    return {path.name: path.stat().st_mtime_ns for path in Path(folder).glob("[!.]*")}


def stop(command, folder, count, how, pause=0.0):
    """Once so many parts are kept."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        while len(list(Path(folder).glob("[!.]*"))) < count:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.002)
        time.sleep(pause)
        how(process)
        return process.communicate()[1], process.returncode


def forbid(monkeypatch, *places):
    for owner, name in places:
        monkeypatch.setattr(owner, name, lambda *_, name=name, **__: pytest.fail(f"{name} was run again"))


def test_a_build_that_is_killed_at_random_points_resumes(is_whole, monkeypatch):
    random, kept = Random(0), {}
    for count in (random.randint(1, 3), random.randint(5, 9), PARTS):
        stop(BUILD, "agent/.build.unfinished", count, subprocess.Popen.kill, random.uniform(0, 0.02))
        assert parts("agent/.build.unfinished").items() >= kept.items()
        kept = parts("agent/.build.unfinished")
        if Path("agent/agent.json").exists():
            assert nl2ca.load_agent("agent") == nl2ca.load_agent("whole")
    assert len(kept) == PARTS
    forbid(monkeypatch, (Extractor, "read"), (folds, "train"), (fit, "train"), (fit, "Usage"))
    nl2ca.build(["interview.txt"], "domain.yaml", "behavior.csv", "agent")
    assert is_whole("agent")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_keeps_finished_rows_and_writes_no_half_file(study, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")  # so that many cores cannot finish before the signal comes
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a run in the background ignores it, as would the command
    texts = [f"If the temperature is above {degrees}, open the vents." for degrees in range(20, 44)]
    Path("rows.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    command = [*NL2CA, "translate", "--input", "rows.jsonl", "--out", "ltl.txt"]
    said, code = stop(command, ".ltl.txt.translate.unfinished", 1, lambda process: process.send_signal(signal.SIGINT))
    assert code and "Stopped" in said and "Traceback" not in said and not Path("ltl.txt").exists()
    subprocess.run(command, check=True)
    expected = [f"{row}: {found.ltl}" for row, found in enumerate(nl2ca.translate_each(texts), 1)]
    assert Path("ltl.txt").read_text().splitlines() == expected
    assert not list(study.glob(".*.unfinished"))


FULL_DISK = """
import os, subprocess, shutil, nl2ca
from nl2ca.fitting import fit
from nl2ca.fitting.checking import folds
os.mkdir("disk")
subprocess.run("mount -t tmpfs -o size=2m none disk".split(), check=True)
shutil.copytree("whole", "disk/agent")
old = nl2ca.load_agent("disk/agent")
for room in (8_000, 130_000):  # not for the parts, and then not for the agent
    with open("disk/ballast", "wb") as ballast:
        ballast.write(bytes(shutil.disk_usage("disk").free - room))
    try:
        nl2ca.fit("whole", "behavior.csv", "disk/agent", folds=2)
    except nl2ca.InputError as error:
        print(error)
    assert nl2ca.load_agent("disk/agent") == old
os.remove("disk/ballast")
fit.train = folds.train = None
print(nl2ca.fit("whole", "behavior.csv", "disk/agent", folds=2).fit.decisions["vents"].held_out.split)
print(*sorted(os.listdir("disk/agent")))
"""


def test_a_full_disk_spares_the_old_agent_and_the_finished_work(study):
    alone = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*alone, "true"]).returncode:
        pytest.skip("a private tmpfs cannot be mounted here")
    done = subprocess.run([*alone, sys.executable, "-c", FULL_DISK], stdout=subprocess.PIPE, text=True, check=True)
    first, second, split, files = done.stdout.splitlines()
    assert "unfinished: cannot be written (No space" in first and "agent: cannot be written (No space" in second
    assert split.startswith("2 folds") and files.split() == sorted(path.name for path in Path("whole").iterdir())


def test_a_second_command_waits_and_then_starts_from_the_first_ones_agent(study):
    second = threading.Thread(target=nl2ca.fit, args=("whole", "behavior.csv", "whole"), kwargs={"folds": 0})
    with taking_turns("whole"):
        second.start()
        second.join(0.3)
        agent = nl2ca.load_agent("whole")
        nl2ca.save_agent(agent.but(documents=(), fit=None), "whole")
    second.join()
    assert (last := nl2ca.load_agent("whole")).fit and not last.documents


@pytest.mark.parametrize(
    "job",
    [
        lambda **how: nl2ca.recover("whole", "behavior.csv", runs=2, **how).values,
        lambda **how: nl2ca.compare(["whole"], "behavior.csv", methods=["likelihood"], folds=2, **how),
        lambda **how: pd.DataFrame([vars(found) for found in nl2ca.evaluate("whole", "behavior.csv", **how).values()]),
    ],
    ids=["recover", "compare", "evaluate"],
)
def test_kept_runs_folds_and_resamples_give_the_same_result(study, monkeypatch, job):
    first = job(keep=Kept("parts"))
    forbid(
        monkeypatch, (recovery, "fit_population"), (folds, "train"), (measures, "_scores"), (comparison, "_standing")
    )
    pd.testing.assert_frame_equal(job(keep="parts"), first, check_exact=True)
    assert not Path("parts").exists()


def test_the_fit_of_a_lisp_model_resumes(tmp_path, monkeypatch):
    model = nl2ca.parse_model(
        """(define-model choose (sgp :esc t :egs 1) (chunk-type job step) (define-chunks go (g isa job step go))
        (goal-focus g) (p left =goal> step go ==>) (p right =goal> step go ==>) (spp left :u 1))"""
    )
    observed = pd.DataFrame({"choice": ["left", "right"], "count": [70, 30]})
    first = nl2ca.fit_model(model, observed, ["egs"], runs=200, recover=1, keep=Kept(tmp_path))
    forbid(monkeypatch, (model_fit, "_descend"))
    second = nl2ca.fit_model(model, observed, ["egs"], runs=200, recover=1, keep=tmp_path)
    assert second.parameters.equals(first.parameters) and second.recovery.values.equals(first.recovery.values)


def test_a_change_of_text_domain_settings_or_weights_is_never_answered_from_kept_work(study):
    def read(text="Twelve years.", domain="domain.yaml", **options):
        list(nl2ca.extract_each([text], domain, keep=Kept("parts"), **options))
        return len(parts("parts"))

    Path("model").mkdir()
    shutil.copy(SHIPPED / "calibration.npz", "model")
    other = nl2ca.load_domain("domain.yaml").but(name="other")
    assert [read(), read(), read("Ten."), read(domain=other), read(critics=0), read(model="model")] == [
        1,
        1,
        2,
        3,
        4,
        5,
    ]
    np.savez("model/calibration.npz", line=np.array([2.0, 0.0]))
    assert read(model="model") == 6


def test_a_changed_table_is_fitted_afresh(study):
    table = pd.read_csv("behavior.csv")
    nl2ca.recover("whole", table, runs=1, keep=Kept("parts"))
    table.loc[150, "heat"] += 0.1
    nl2ca.recover("whole", table, runs=1, keep=Kept("parts"))
    assert len(parts("parts")) == 2


def test_parts_read_as_the_whole_transcript_does(study):
    text = (
        "Twelve years. " * 2
        + " " * 600
        + "\n\nWhen the soil is dry:\n\n- I water the plants.\n\nIf it's hot, I open the vents."
    )
    transcripts = [nl2ca.parse_transcript(text), *nl2ca.read_transcripts(["interview.txt"])]
    domain = nl2ca.load_domain("domain.yaml")
    rules, documents = extract_transcripts(transcripts, domain)
    whole = [reading for _, reading in Extractor(domain).read(transcripts)]
    pooled = {"outcome", "reason"}
    assert [said.model_dump(exclude=pooled) for document in documents for said in document.statements] == [
        reading.statement.model_dump(exclude=pooled) for reading in whole
    ]
    assert {s for rule in rules for s in rule.sources} == {s for r in whole for rule in r.rules for s in rule.sources}
