"""The `nl2ca` command. Each module here holds thin commands over the public API, and imports nothing heavy."""

import sys

import typer

from nl2ca.cli import benchmark, build, export, extract, finetune, init, review, run, study, train, use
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
    extract.extract,
    extract.translate,
    benchmark.benchmark,
    train.train,
    train.adapt,
    finetune.finetune,
    export.export,
    run.run,
    study.fit_model,
):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="nl2ca")
    except Nl2caError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
