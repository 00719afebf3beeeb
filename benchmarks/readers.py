"""CPU time and peak memory of the readers on simulated input: python benchmarks/readers.py [ROWS ...]"""

import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import pyarrow as pa
from pyarrow import csv, parquet

from nl2ca.behavior import read_behavior
from nl2ca.domain import parse_domain
from nl2ca.transcripts import read_transcripts

DOMAIN = parse_domain("""
name: benchmark
variables: {gap: {means: gap}, speed: {means: speed}, light: {means: light, values: [red, green]}}
decisions: {act: {go: go, keep: keep, brake: brake}}
columns: {participant: who, time: t}
""")
EXCHANGE = "Interviewer: And what do you do then?\nP1: Well, it depends. If the gap is below 2.5 m, I brake at once.\n"


def write_inputs(folder: Path, rows: int) -> None:
    random, index = np.random.default_rng(0), np.arange(rows)
    table = pa.table(
        {
            "who": index // 1000,
            "t": index % 1000 / 2,
            "gap": random.uniform(0, 80, rows).round(2),
            "speed": random.uniform(0, 30, rows).round(2),
            "light": pa.array(["red", "green"]).take(random.integers(2, size=rows)),
            "act": pa.array(["go", "keep", "brake"]).take(random.integers(3, size=rows)),
        }
    )
    csv.write_csv(table, folder / "plain.csv", csv.WriteOptions(quoting_style="none"))
    parquet.write_table(table, folder / "table.parquet")
    (folder / "commas.csv").write_bytes((folder / "plain.csv").read_bytes().translate(bytes.maketrans(b",.", b";,")))
    (folder / "interviews").mkdir()
    for number in range(max(rows // 10_000, 1)):
        (folder / "interviews" / f"{number}.txt").write_text(EXCHANGE * 100)


def behavior(path: Path) -> object:
    return read_behavior(path, DOMAIN).previous


def transcripts(path: Path) -> object:
    return read_transcripts([path])


def measure(read: Callable[[Path], object], path: Path) -> str:
    process, done, peak = psutil.Process(), threading.Event(), [0]

    def watch() -> None:
        while not done.wait(0.02):
            peak[0] = max(peak[0], process.memory_info().rss)

    threading.Thread(target=watch).start()
    start = time.process_time()
    read(path)
    done.set()
    return f"{time.process_time() - start:6.2f} s {max(peak[0], process.memory_info().rss) / 1e6:6.0f} MB"


def in_new_process(function: Callable[..., object], *arguments: object) -> object:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


if __name__ == "__main__":
    jobs = [(behavior, name) for name in ("plain.csv", "commas.csv", "table.parquet")]
    for rows in map(int, sys.argv[1:] or ["1000000", "10000000"]):
        with tempfile.TemporaryDirectory() as scratch:
            in_new_process(write_inputs, Path(scratch), rows)
            for read, name in [*jobs, (pd.read_csv, "plain.csv"), (transcripts, "interviews")]:
                print(f"{rows:>11,} {read.__name__:12} {name:14}", in_new_process(measure, read, Path(scratch) / name))
