"""The map on this machine, and what it keeps."""

import os
import subprocess
import sys
import threading
import time
from itertools import count, islice

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2ca import InputError, Nl2caError
from nl2ca.support.workers import abandoned, cores, processes, spread
from nl2ca.support.workers.fingerprint import fingerprint
from nl2ca.support.workers.kept import Array, Kept, keeping


@given(st.lists(st.integers(), max_size=30), st.integers(1, 4))
def test_results_keep_their_order(jobs, workers):
    assert list(spread(str, jobs, description=None, workers=workers, threads=True)) == list(map(str, jobs))


def test_short_work_starts_no_process(monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 600)
    monkeypatch.setattr(processes, "Parallel", None)
    assert set(spread(lambda _: os.getpid(), range(50), description="", workers=4)) == {os.getpid()}


def test_jobs_are_taken_only_a_little_ahead():
    jobs = count()
    assert list(islice(spread(abs, jobs, description=None, workers=2, threads=True), 3)) == [0, 1, 2]
    assert next(jobs) < 20


def test_an_error_comes_in_its_turn():
    results = spread(lambda job: 1 // job, [1, 1, 0, 1], description=None, workers=3, threads=True)
    assert list(islice(results, 2)) == [1, 1]
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_a_map_that_ends_abandons_its_jobs_and_theirs():
    began, stopped = threading.Event(), threading.Event()

    def linger(_):
        began.set()
        while not abandoned():
            time.sleep(0.01)

    def work(job):
        if job:
            list(spread(linger, "ab", description=None, workers=2, threads=True))
            stopped.set()

    results = spread(work, range(3), description=None, workers=3, threads=True)
    next(results)
    assert began.wait(20) and not stopped.is_set()
    results.close()
    assert stopped.wait(20)


def test_a_job_keeps_to_one_core():
    assert set(spread(lambda _: cores(), range(4), description=None, workers=2, threads=True)) == {1}


@pytest.mark.parametrize(("act", "message"), [(lambda: os._exit(1), "worker process died"), (None, "it is bad")])
def test_a_worker_process_that_fails(monkeypatch, act, message):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0)
    parent = os.getpid()

    def work(_):
        if os.getpid() != parent:
            raise act() if act else InputError("job", "it is bad")
        time.sleep(0.01)

    with pytest.raises(Nl2caError, match=message):
        list(spread(work, range(10_000), description=None, workers=2))


UNGUARDED = """
import os, time
from nl2ca.support.workers import processes, spread

print("top", flush=True)
processes.GRACE_SECONDS = 0

def work(_):
    time.sleep(0.01)
    return os.getpid()

for pid in spread(work, range(10_000), description=None, workers=2):
    if pid != os.getpid():
        print(pid, flush=True)
"""


def test_a_script_needs_no_main_guard_and_its_workers_die_with_it(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    with subprocess.Popen([sys.executable, tmp_path / "script.py"], stdout=subprocess.PIPE, text=True) as script:
        assert script.stdout.readline() == "top\n"
        worker = psutil.Process(int(script.stdout.readline()))
        script.kill()
        script.communicate(timeout=20)  # the worker holds the same pipe open for as long as it lives
    assert not worker.is_running() or worker.status() != psutil.STATUS_SLEEPING


def test_worker_processes_keep_their_parts_and_the_order(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "GRACE_SECONDS", 0)
    monkeypatch.chdir(tmp_path)

    def run(work):
        recall = Kept("parts").recall(tuple[int, int], "inputs")
        return list(spread(work, range(6), description=None, workers=2, recall=recall))

    first = run(lambda job: (time.sleep(0.05), (job, os.getpid()))[1])
    assert [job for job, _ in first] == list(range(6)) and first[-1][1] != os.getpid()
    assert run(None) == first


def test_only_work_for_the_same_inputs_is_reused(tmp_path):
    done = []

    def run(*inputs):
        recall = Kept(tmp_path).recall(tuple[Array, float], *inputs)
        work = lambda job: (done.append(job), (np.arange(job, dtype=np.float32), np.inf))[1]  # noqa: E731
        return list(spread(work, [1, 2], description=None, workers=1, recall=recall))

    np.testing.assert_equal(run("a"), run("a"))
    assert done == [1, 2]
    min(tmp_path.iterdir()).write_text('["cut sho')
    run("a")
    assert len(done) == 3
    run("b")
    assert len(done) == 5


def test_parts_stay_after_a_failure_and_go_after_success_but_other_files_stay(tmp_path):
    (tmp_path / "mine.txt").touch()
    with pytest.raises(ZeroDivisionError), keeping(tmp_path) as kept:
        kept.steps()(int, lambda: 1)
        kept.steps()(int, lambda: 1 // 0, "second")
    with keeping(tmp_path) as kept:
        assert kept.steps()(int, lambda: 2) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_a_job_goes_on_where_nothing_can_be_kept(tmp_path, capsys):
    (tmp_path / "file").touch()
    with keeping(tmp_path / "file" / "parts") as kept:
        assert [kept.steps()(int, lambda: 1, step) for step in "ab"] == [1, 1]
    assert capsys.readouterr().err.count("cannot be resumed") == 1


data = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.text("a1:", max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("a", max_size=1), inner),
    max_leaves=4,
)


@given(data, data)
def test_fingerprints_differ_exactly_when_the_data_do(first, second):
    assert (fingerprint(first) == fingerprint(second)) == (repr(first) == repr(second))
