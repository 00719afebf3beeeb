"""Times every command through the CLI and the API, at its usual size and at ten times that, on simulated inputs.

It prints the tables of docs/benchmarks.md, and needs the extras `all` and `test`. It fails if a command has no case,
if a case fails, or if one grows faster than its job.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from timing.calls import Work
from timing.cases import UNTIMED, Case, cases
from timing.inputs import Inputs
from timing.measuring import TICK, Cost, FailedError, measure

from nl2ca import Nl2caError

MOST_GROWTH = 15  # for ten times the job: beyond what caches and a busy machine explain
WORKER_SECONDS = 2  # for the imports of each worker, which only a long job starts
LEAST_SECONDS = 5 * TICK  # a shorter time gives no ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", metavar="COMMAND", action="append", help="a command, or one case's name; repeatable")
    parser.add_argument("--data", metavar="DIR", type=Path, help="keep the inputs here, for the next run")
    parser.add_argument("--lab", action="store_true", help="run once at 1,000 interviews or 10 million rows instead")
    parser.add_argument("--llm", metavar="MODEL@URL", help="a server, as the peer of extract")
    parser.add_argument("--call", nargs=3, help=argparse.SUPPRESS)  # how this script does a case in a new process
    options = parser.parse_args()
    known = {case.name: case for case in cases(options.llm)}
    if options.call:
        name, part, size = options.call
        case = known[name]
        return call(case.peer.api if part == "peer" else case.api, Inputs(options.data, int(size)), case.warm)
    if missing := without_a_case(known.values()):
        sys.exit(f"Give these commands a case in timing/cases.py, or a reason in UNTIMED: {', '.join(missing)}")
    offered = [case for case in known.values() if case.lab or not options.lab]
    for name in options.only or ():
        if not any(name in (case.name, case.command) for case in offered):
            parser.error(f"{name} is not timed: {UNTIMED.get(name, 'there is no such case')}")
    chosen = [case for case in offered if not options.only or {case.name, case.command} & set(options.only)]
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench((options.data or Path(scratch)).resolve(), options.llm)
        bench.lab(chosen) if options.lab else bench.usual(chosen)
    return sys.exit("\n".join(bench.problems) or None)


def without_a_case(timed: Iterable[Case]) -> list[str]:
    from typer.main import get_command

    from nl2ca.cli import app

    return sorted(get_command(app).commands.keys() - {case.command for case in timed if case.cli} - UNTIMED.keys())


def call(api: Callable[[Inputs], Work], given: Inputs, warm: bool) -> None:
    """A small job first takes the imports out of the time, since they would hide how the work grows."""
    if warm:
        api(smaller(given))()
    work = api(given)
    signal(given).touch()
    time.sleep(TICK)  # for the first reading
    work()
    os._exit(0)  # clearing up the interpreter is no part of the call


def smaller(given: Inputs) -> Inputs:
    return given.of(given.size // 100 if given.size >= 100_000 else -(-given.size // 10))


def signal(given: Inputs) -> Path:
    return given.folder / "scratch" / "begun"


class Bench:
    def __init__(self, folder: Path, llm: str | None) -> None:
        self.folder, self.llm = folder, llm
        self.problems: list[str] = []

    def usual(self, chosen: Sequence[Case]) -> None:
        heading("Job", "Usual size", "CLI", "CLI, 10×", "API", "API, 10×", "Growth: CLI, API")
        peers = []
        for case in chosen:
            cli, api = (
                [self.cost(case, part, case.size * factor) if factor == 1 or case.unit else None for factor in (1, 10)]
                for part in ("cli", "api")
            )
            growth = [growth_of(*pair) for pair in (cli, api)]
            if too_steep(*cli) or too_steep(*api):
                self.problems.append(f"{case.name} grows faster than its job")
            ratios = ", ".join(f"{ratio:.1f}" if ratio else "–" for ratio in growth)
            row(title(case), amount(case.size, case), *map(cell, cli + api), ratios * bool(case.unit))
            if case.peer and api[1] and (theirs := self.cost(case, "peer", case.peer.size)):
                share = case.peer.size / (10 * case.size)
                slower = theirs.wall / api[1].wall / share, theirs.cpu / api[1].cpu / share
                times = " / ".join(f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2f}" for ratio in slower)
                peers.append((title(case), case.peer.name, amount(case.peer.size, case), cell(theirs), times))
        if peers:
            print()
            heading("Job", "Peer", "Its size", "Its cost", "Its time over the API's, for the same work")
        for cells in peers:
            row(*cells)

    def lab(self, chosen: Sequence[Case]) -> None:
        heading("Job", "Size", "Through", "Cost")
        for case in chosen:
            part = "cli" if case.cli else "api"
            row(title(case), amount(case.lab, case), part.upper(), cell(self.cost(case, part, case.lab)))

    def cost(self, case: Case, part: str, size: int) -> Cost | None:
        if part == "cli" and not case.cli:
            return None
        given = Inputs(self.folder, size)
        given.clear()
        try:
            if part == "cli":
                return measure([sys.executable, "-m", "nl2ca", case.command, *case.cli(given)], given.new())
            if part == "api":  # so that making the inputs adds nothing to the other process's memory
                for each in (given, smaller(given))[: 1 + case.warm]:
                    case.api(each)
            command = [sys.executable, __file__, "--data", self.folder, "--call", case.name, part, size]
            return measure([*command, *["--llm", self.llm] * bool(self.llm)], given.new(), signal(given).exists)
        except (FailedError, Nl2caError) as error:
            self.problems.append(f"{case.name} failed ({part}, size {size:,}): {error}")
            return None
        finally:
            given.clear()


def growth_of(usual: Cost | None, large: Cost | None) -> float | None:
    return large.cpu / usual.cpu if usual and large and usual.cpu >= LEAST_SECONDS else None


def too_steep(usual: Cost | None, large: Cost | None) -> bool:
    if not (usual and large):
        return False
    return large.cpu - WORKER_SECONDS * large.workers > MOST_GROWTH * max(usual.cpu, LEAST_SECONDS)


def title(case: Case) -> str:
    return case.name.replace(case.command, f"`{case.command}`", 1)


def amount(size: int, case: Case) -> str:
    return case.unit and f"{size:,} {case.unit}"


def cell(cost: Cost | None) -> str:
    def seconds(value: float) -> str:
        return f"{value:.{2 if value < 1 else 1 if value < 10 else 0}f}"

    return f"{seconds(cost.wall)} / {seconds(cost.cpu)} / {cost.memory:.2f}" if cost else ""


def heading(*names: str) -> None:
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
