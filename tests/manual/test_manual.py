"""Runs each page's examples in order, in a scratch folder, and checks its links and the names that it mentions."""

import ast
import inspect
import re
import shlex
import sys
import tomllib
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt
from typer.testing import CliRunner

import nl2ca
from nl2ca.cli import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]

# A command or a Python block that matches one of these is only checked against the real options and signatures.
NOT_RUN = {
    r"^nl2ca record ": "it needs a person",
    r"^nl2ca open": "it serves until it is stopped",
    r"--llm |nl2ca\.connect\(": "it needs a server",
    r"--scheduler |SLURMCluster": "it needs a cluster",
    r"^nl2ca (train|adapt|finetune|distill) |nl2ca\.distill\(": "it trains a model",
    r"^nl2ca advise |--translator |--model ": "it needs a trained model",
    r"^nl2ca demo$": "tests/test_main_job.py runs it",
}
OTHER_PROGRAMS = ("pytest", "dask", "python")

# Added to a command, where the last value of an option counts.
SMALLER = {
    "drive": "--runs 1",
    "driving-study": "--scenario intersection --trials 2 --runs 1 --interviews 1",
    "fit": "--folds 2",
    "fit-model": "--runs 200 --recover 2",
    "play": "--episodes 2",
    "recover": "--runs 2",
    "simulate": "--runs 40",
}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def examples(page):
    """Each Python block and each shell command, with its language."""
    for block in (token for token in tokens(page) if token.type == "fence"):
        lines = block.content.splitlines()
        if block.info == "python":
            yield "python", block.content
        elif block.info in ("sh", "console", ""):
            # Where there are prompts, or no language, the other lines are output.
            typed = [line[2:] for line in lines if line.startswith("$ ")]
            for line in typed or [line for line in lines if block.info or line.startswith("nl2ca ")]:
                for command in line.split(" && "):
                    if words := shlex.split(re.sub(r"\[(--.*?)\]", "", command), comments=True):
                        yield "sh", shlex.join(words)


def is_run(example):
    return not any(re.search(pattern, example) for pattern in NOT_RUN)


def check_options(command, text):
    known = {name for option in COMMANDS[command].params for name in (*option.opts, *option.secondary_opts)}
    assert set(re.findall(r"--[\w-]+", text)) <= {*known, "--help"}, text


def check_command(program, *arguments):
    if program == "nl2ca" and "..." in arguments:
        check_options(arguments[0], shlex.join(arguments))
    elif program == "nl2ca":
        COMMANDS[arguments[0]].make_context(arguments[0], list(arguments[1:]))
    elif program == "pip":
        assert {extra for group in re.findall(r"\[(.*)\]", arguments[-1]) for extra in group.split(",")} <= set(EXTRAS)
    else:
        assert program in OTHER_PROGRAMS


def check_calls(code):
    for call in (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)):
        if name := re.fullmatch(r"nl2ca\.(\w+)", ast.unparse(call.func)):
            inspect.signature(getattr(nl2ca, name[1])).bind(*call.args, **{word.arg: 0 for word in call.keywords})


def run_command(page, provide, command, *arguments):
    for before, word in pairwise((command, *arguments)):
        if before != "--out":
            provide(page, word.partition("/")[0])
    typed = [command, *arguments, *SMALLER.get(command, "").split()]
    result = CliRunner().invoke(app, typed, input="accept\nquit\n", catch_exceptions=False)
    assert result.exit_code == 0 and result.output, f"nl2ca {shlex.join(typed)}\n{result.output}"


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_the_examples_run(page, provide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # at these sizes, starting a process takes longer than the work
    names = {}
    try:
        for language, example in examples(page):
            if language == "sh":
                check_command(*(words := shlex.split(example)))
                if words[0] == "nl2ca" and is_run(example):
                    run_command(page, provide, *words[1:])
            elif is_run(example):
                for name in re.findall(r'"([\w.]+)"', example):
                    provide(page, name)
                exec(compile(example, f"an example in {page.name}", "exec"), names)
            else:
                check_calls(example)
    except nl2ca.Nl2caError as error:
        if "needs the extra" not in str(error):
            raise
        pytest.skip(str(error))
    except ModuleNotFoundError as error:
        if error.name not in EXTRAS:
            raise
        pytest.skip(str(error))
    finally:
        sys.modules.pop("model", None)  # the exported file


def test_each_exception_is_still_needed():
    found = [example for page in PAGES for _, example in examples(page)]
    assert [pattern for pattern in NOT_RUN if not any(re.search(pattern, example) for example in found)] == []
    assert [name for name in SMALLER if not any(example.startswith(f"nl2ca {name} ") for example in found)] == []


@each_page
def test_names_in_running_text_exist(page):
    for span in (token.content for token in tokens(page) if token.type == "code_inline"):
        if command := re.match(r"nl2ca ([a-z][\w-]*)", span):
            check_options(command[1], span)
        for name in re.findall(r"\bnl2ca\.(\w+)\(", span):
            assert hasattr(nl2ca, name), span


def test_every_command_and_page_can_be_found():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in COMMANDS if f"nl2ca {name}" not in manual] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in set(links(PAGES[0]))] == []


def links(page):
    return (
        token.attrs.get("href") or token.attrs["src"]
        for token in tokens(page)
        if token.tag in ("a", "img") and token.attrs
    )


def anchors(page):
    """As GitHub makes them."""
    titles = (title.content for before, title in pairwise(tokens(page)) if before.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md", ROOT / "corpus" / "README.md"], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in (link for link in map(urlsplit, links(page)) if not link.scheme):
        target = page.parent / unquote(link.path) if link.path else page
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
            broken.append(link.geturl())
    assert broken == []


def test_the_help_lists_each_command_once_under_its_stage():
    printed = CliRunner().invoke(app, ["--help"]).stdout
    assert re.findall(r"^  ([a-z][\w-]*)  ", printed, re.MULTILINE) == list(COMMANDS)
    assert "Make an agent:\n  demo " in printed and "..." not in printed.partition("\n")[2]
    assert re.fullmatch(r"nl2ca \d+\.\d+\.\d+\n", CliRunner().invoke(app, ["--version"]).stdout)
