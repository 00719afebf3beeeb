"""The `nl2ca` command. Each module here holds thin commands over the public API, and imports nothing heavy."""

import errno
import os
import sys
from collections.abc import Callable
from io import TextIOWrapper
from itertools import groupby
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from nl2ca.cli.commands import benchmark, distill, driving, extract, finetune, fit_model, play, run, train
from nl2ca.cli.commands.agents import build, export, init, open, publish, review, study, use
from nl2ca.cli.options import note
from nl2ca.cli.overwriting import sparing_files
from nl2ca.errors import Nl2caError

_STAGES: dict[str, list[Callable[..., None]]] = {
    "Make an agent": [
        build.demo,
        init.init,
        build.build,
        open.open,
        review.review,
        review.teach,
        build.fit,
        build.report,
    ],
    "Use it": [use.rules, use.predict, use.evaluate, use.explain],
    "Check its fit": [study.parameters, study.strategies, study.gaps, study.compare, study.recover],
    "Publish it": [study.figures, publish.methods, publish.share, export.export],
    "Read single texts": [extract.extract, extract.translate, benchmark.benchmark],
    "Run ACT-R models": [run.run, fit_model.fit_model],
    "Drive and play": [
        driving.scenario,
        driving.drive,
        driving.record,
        driving.follow,
        driving.driving_study,
        play.play,
    ],
    "Make an adviser": [distill.simulate, distill.distill, distill.advise],
    "Train the model that reads text": [train.adapt, train.train, finetune.finetune],
}


class _ByStage(TyperGroup):
    """Typer groups commands only in its rich help."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for stage, commands in groupby(self.commands.items(), lambda item: getattr(item[1], "rich_help_panel", "")):
            with formatter.section(stage):
                formatter.write_dl([(name.ljust(width), command.help) for name, command in commands])


app = typer.Typer(
    cls=_ByStage,
    epilog="Start with `nl2ca demo`. Each command has its own --help.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help starts several times faster
)
for stage, commands in _STAGES.items():
    for command in commands:
        app.command(rich_help_panel=stage)(sparing_files(command))


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("nl2ca", version("nl2ca"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Turn what people say about their decisions into a cognitive model that decides as they do."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # on Windows a file or a pipe gets a code page, which lacks most letters
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(prog_name="nl2ca")
    except Nl2caError as error:
        note(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        note(f"Error: the output cannot be written ({error.strerror}); make room, and run the command again")
        os._exit(1)  # or Python would try to flush it again
