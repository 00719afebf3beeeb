"""The `nl2ca` command. Each module here holds thin commands over the public API, and imports nothing heavy."""

import errno
import os
import sys
from io import TextIOWrapper

import typer

from nl2ca.cli import (
    benchmark,
    build,
    distill,
    driving,
    export,
    extract,
    finetune,
    init,
    play,
    publish,
    review,
    run,
    study,
    train,
    use,
)
from nl2ca.cli.options import note
from nl2ca.errors import Nl2caError

app = typer.Typer(
    help="Turn what people say about their decisions into a cognitive model that decides as they do.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help starts several times faster
)
for command in (
    build.demo,
    init.init,
    build.build,
    review.review,
    build.fit,
    build.report,
    use.rules,
    use.predict,
    use.evaluate,
    use.explain,
    study.parameters,
    study.gaps,
    study.compare,
    study.recover,
    study.figures,
    publish.methods,
    publish.share,
    extract.extract,
    extract.translate,
    benchmark.benchmark,
    train.train,
    train.adapt,
    finetune.finetune,
    export.export,
    run.run,
    study.fit_model,
    driving.scenario,
    driving.drive,
    driving.record,
    driving.follow,
    driving.driving_study,
    play.play,
    distill.simulate,
    distill.distill,
    distill.advise,
):
    app.command()(command)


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
