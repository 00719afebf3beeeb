"""`nl2ca benchmark`."""

from pathlib import Path
from typing import Annotated

import typer

import nl2ca
from nl2ca.cli.critics import Critics, Depth, Llm, Preferences, Translator, connected
from nl2ca.cli.options import AsJson, ModelFolder, Seed, note, print_json, print_table, say

_STRATEGIES = "embedded, embedded+critics, fine-tuned, end-to-end, self-refine or critic-tree"


def benchmark(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="JSON lines with `ltl` or `rules`, or a corpus.")],
    domain: Annotated[Path | None, typer.Option(help="The domain file, for rows with `rules`.")] = None,
    strategy: Annotated[list[str] | None, typer.Option(help=f"{_STRATEGIES}. Default: all that can run.")] = None,
    limit: Annotated[int | None, typer.Option(help="Use a sample of this many rows.")] = None,
    show: Annotated[bool, typer.Option("--show", help="List the rows that are not right.")] = False,
    as_json: AsJson = False,
    model: ModelFolder = None,
    llm: Llm = None,
    critics: Critics = 2,
    depth: Depth = 2,
    preferences: Preferences = None,
    translator: Translator = None,
    seed: Seed = 0,
) -> None:
    """Measure translation or extraction on a labelled file."""
    options = {"critics": critics, "depth": depth, "preferences": preferences, "translator": translator, "seed": seed}
    results = []
    with connected(llm) as servers:
        for result in nl2ca.run_benchmark(
            path, domain, strategies=strategy or (), limit=limit, model=model, llm=servers, **options
        ):
            results.append(result)
            if as_json:
                print_json(
                    {"strategy": result.strategy, **result.measures} | ({"mistakes": result.mistakes} if show else {})
                )
            for row in result.mistakes if show and not as_json else ():
                say(f"{result.strategy}, {row['grade']}: {row['text']}\n  want {row['label']}\n  got  {row['ltl']}")
                say(f"       {row.get('reason') or row.get('flag') or ''}".rstrip())
    if not as_json:
        names = list(dict.fromkeys(name for result in results for name in result.measures))
        print_table(["strategy", *names], [(r.strategy, *(r.measures.get(name, 0) for name in names)) for r in results])
    if any("cached" in result.measures for result in results):
        note("Some replies came from the cache, which shortens those times. To avoid it, set `cache: false`.")
