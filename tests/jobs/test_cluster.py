"""A real Dask scheduler and two worker processes on loopback. They work in another folder, and paths are relative."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import nl2ca
from nl2ca.support.workers import cluster as cluster_module
from nl2ca.support.workers import spread

distributed = pytest.importorskip("distributed")

MODEL = """(define-model coin (sgp :esc t :egs 1) (chunk-type toss side guess)
(define-chunks (start isa toss)) (goal-focus start)
(p heads =goal> side nil ==> =goal> side heads) (p tails =goal> side nil ==> =goal> side tails))"""


class Cluster:
    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.scheduler = self.start("scheduler", "--port", "0", "--scheduler-file", "address.json")
        self.client = stack.enter_context(
            distributed.Client(scheduler_file=str(folder / "address.json"), set_as_default=False, timeout=60)
        )
        self.address, self.workers = self.client.scheduler.address, []

    def start(self, program, *options):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *local, *options]
        process = self.stack.enter_context(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        self.stack.callback(process.kill)
        return process

    def add_worker(self):
        self.workers.append(self.start("worker", self.address, "--no-nanny", "--nthreads", "1"))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        made = Cluster(tmp_path_factory.mktemp("cluster"), stack)
        made.add_worker()
        made.add_worker()
        made.client.wait_for_workers(2, timeout=60)
        yield made


def test_both_workers_take_jobs_and_errors_come_back(cluster):
    def work(job):
        time.sleep(0.02)
        if job == 40:
            raise nl2ca.InputError("job", "it is bad")
        return os.getpid()

    seen = set()
    with pytest.raises(nl2ca.InputError, match="job: it is bad"):
        seen.update(spread(work, range(41), scheduler=cluster.address, description=None))
    assert seen == {worker.pid for worker in cluster.workers}


def test_a_build_survives_a_killed_worker(cluster, is_whole):
    killed = []

    def kill_a_busy_worker():
        pids = cluster.client.run(os.getpid)
        while not (killed or Path("agent/agent.json").exists()):
            busy = [address for address, jobs in cluster.client.processing().items() if jobs]
            if busy and list(Path("agent").glob("*/*")):
                killed.append(next(worker for worker in cluster.workers if worker.pid == pids[busy[0]]))
                killed[0].kill()
            time.sleep(0.005)

    threading.Thread(target=kill_a_busy_worker, daemon=True).start()
    nl2ca.build(["interview.txt"], "domain.yaml", "behavior.csv", "agent", scheduler=cluster.address)
    assert killed and is_whole("agent")


def test_a_model_of_ones_own_travels_with_the_work(cluster, study):
    Path("model").mkdir()
    np.savez("model/calibration.npz", line=np.array([0.0, 1.0]))
    found = nl2ca.extract("If it's hot, I open the vents.", "domain.yaml", model="model", scheduler=cluster.address)
    assert found.rules[0].confidence == pytest.approx(1 / (1 + np.exp(-1)))


def test_studies_equal_the_local_ones(cluster, study):
    def results(**where):
        return (
            nl2ca.recover("whole", "behavior.csv", runs=2, **where).values,
            nl2ca.compare(["whole"], "behavior.csv", methods=["likelihood"], folds=2, **where),
            pd.DataFrame([vars(found) for found in nl2ca.evaluate("whole", "behavior.csv", **where).values()]),
        )

    for there, here in zip(results(scheduler=cluster.address), results(), strict=True):
        pd.testing.assert_frame_equal(there, here, check_exact=True)


def test_runs_equal_the_local_ones(cluster):
    options = {"runs": 20, "inputs": {"goal.guess": ["up", "down"] * 10}, "watch": ["goal.guess"]}
    there, here = (
        nl2ca.run_model(nl2ca.parse_model(MODEL), 1, keep_utilities=True, scheduler=scheduler, **options)
        for scheduler in (cluster.address, None)
    )
    np.testing.assert_equal(vars(there), vars(here))
    assert all(here.firing_counts.values())


def test_a_scheduler_that_is_absent_or_goes_away_is_named(cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    with socket.socket() as closed, pytest.raises(nl2ca.InputError, match="no Dask scheduler answers"):
        closed.bind(("127.0.0.1", 0))
        list(spread(abs, [1], scheduler=f"127.0.0.1:{closed.getsockname()[1]}", description=None))
    cluster.client.close()
    with pytest.raises(nl2ca.InputError, match="went away"):
        for _ in spread(time.sleep, [0.05] * 500, scheduler=cluster.address, description=None):
            cluster.scheduler.kill()
