"""`nl2ca run`."""

import sys
import warnings
from collections.abc import Callable
from functools import wraps
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ParamSpec

import typer

import nl2ca
from nl2ca.cli.options import AsJson, Scheduler, harmless, note, print_json, print_table
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca import Runs

_Options = ParamSpec("_Options")


def noting_warnings(command: Callable[_Options, None]) -> Callable[_Options, None]:
    """Print each warning about a model once, as a plain line."""

    @wraps(command)
    def noting(*arguments: _Options.args, **options: _Options.kwargs) -> None:
        shown: set[str] = set()

        def show(message: Warning | str, *place: Any) -> None:
            if str(message) not in shown:
                shown.add(str(message))
                note(f"Warning: {message}")

        with warnings.catch_warnings():
            warnings.showwarning = show  # type: ignore[assignment]
            command(*arguments, **options)

    return noting


@noting_warnings
def run(
    path: Annotated[Path, typer.Argument(metavar="MODEL", help="A Lisp ACT-R model file. It is read, never executed.")],
    seconds: Annotated[float, typer.Option(help="Simulated time for each run.")] = 10,
    runs: Annotated[int, typer.Option(min=1, help="Independent runs.")] = 1,
    seed: Annotated[int | None, typer.Option(min=0, help="Default: the model's :seed, or else 0.")] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a parameter; `egs=0,0.5,1` sweeps it. Repeatable."),
    ] = None,
    counts: Annotated[bool, typer.Option("--counts", help="Count each production's firings, with no trace.")] = False,
    as_json: AsJson = False,
    events: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the events to .csv or .parquet.")] = None,
    timeline: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the first run: .svg, .png, .pdf.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Threads for --counts and --json. Default: all.")] = None,
    scheduler: Scheduler = None,
) -> None:
    """Run an ACT-R model and print its trace."""
    if scheduler and not (counts or as_json):
        raise InputError("--scheduler", "a trace is made here, so it needs --counts or --json")
    if path.is_dir():
        raise InputError(path, "this is a folder; for an agent, run the file from `nl2ca export --to actr`")
    program, sweep = nl2ca.compile_model(nl2ca.read_model(path)), _sweep(settings or [])
    parameters = [program.model.parameters.updated(changes) for changes in sweep]  # a bad one fails before any run

    def trace(changes: dict[str, Any], runs: int = runs) -> Any:
        return nl2ca.trace_model(program, seconds, runs=runs, seed=seed, parameters=changes)

    if timeline:
        if len(sweep) > 1:
            raise InputError("--timeline", "it shows one run, so give each --set one value")
        nl2ca.draw_timeline(trace(sweep[0], runs=1), timeline)
        note(f"Wrote {timeline}.")
    if events:
        nl2ca.write_events(events, ((changes, trace(changes)) for changes in sweep))
        note(f"Wrote {events}.")
    for changes, current in zip(sweep, parameters, strict=True):
        if len(sweep) > 1 and not as_json and (counts or not events):
            print(";;", *(f"{name}={value}" for name, value in changes.items()))
        if counts or as_json:
            results = nl2ca.run_model(
                program,
                seconds,
                runs=runs,
                seed=seed,
                parameters=changes,
                record=not counts,
                workers=workers,
                scheduler=scheduler,
            )
            _print_results(results, changes, counts, as_json)
        elif not (events or timeline):
            lines = nl2ca.trace_lines(program.model, trace(changes), current)
            sys.stdout.writelines(f"{harmless(line)}\n" for line in lines)


def _sweep(settings: list[str]) -> list[dict[str, Any]]:
    """Every combination of the values given."""
    from nl2ca.actr.lisp.reader import parse_setting

    values = dict(map(parse_setting, settings))
    if len(values) < len(settings):
        raise InputError("--set", "a parameter is set twice; to sweep it, write NAME=VALUE,VALUE")
    return [dict(zip(values, combination, strict=True)) for combination in product(*values.values())]


def _print_results(results: "Runs", changes: dict[str, Any], counts: bool, as_json: bool) -> None:
    runs, setting = len(results.end_time_ms), {"parameters": changes} if changes else {}
    if not as_json:
        rows = ((name, count, count / runs) for name, count in results.firing_counts.items())
        print_table(("production", "firings", "per run"), rows)
    elif counts:
        print_json({**setting, "runs": runs, "firing_counts": results.firing_counts})
    else:
        each = {"firings_by_run": [results.firings(run) for run in range(runs)]} if runs > 1 else {}
        print_json({**setting, "firings": results.firings(), "end_time_ms": int(results.end_time_ms[0]), **each})
