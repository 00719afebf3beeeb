"""Small files that would grow without end. Each is refused by name, in a process whose memory is capped."""

import gzip
import json
import os
import subprocess
import sys
import zipfile

import docx
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet
from pypdf import PdfWriter

import nl2ca
from nl2ca.domain import parse_domain

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap a process's memory")

DOMAIN = """\
name: kiln
variables:
  heat: {means: temperature, words: {fine: "10..20"}}
  ajar: {means: the door is ajar, values: [true, false]}
decisions:
  gas: {more: add gas, less: cut gas}
"""
HEADER = b"heat,ajar,gas\n"

# Runs each command, and prints its exit status and its message.
CAPPED = """
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (1_000_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
from nl2ca.cli import main
for name, words in json.loads(sys.argv[1]).items():
    sys.argv = ["nl2ca", *words]
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        try:
            main()
        except SystemExit as end:
            print(json.dumps([name, end.code, errors.getvalue()]), flush=True)
"""


def text(content):
    return lambda path: path.write_text(content)


def sparse(size):
    def write(path):
        path.touch()
        os.truncate(path, size)

    return write


def packed(head, piece, megabytes):
    return lambda path: path.write_bytes(gzip.compress(head) + gzip.compress(piece * (10**6 // len(piece))) * megabytes)


def office(member, change=lambda old: old, declared=0):
    """A real file with one part changed, or said to be `declared` bytes long."""

    def write(path):
        plain = path.with_stem("plain")
        docx.Document().save(plain) if path.suffix == ".docx" else pd.DataFrame().to_excel(plain)
        with zipfile.ZipFile(plain) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, change(old.read(name)) if name == member else old.read(name))
            new.getinfo(member).file_size += declared

    return write


def many_rows(path):
    rows = pa.table({"heat": pa.nulls(1_000_000)})
    with parquet.ParquetWriter(path, rows.schema) as writer:
        for _ in range(51):
            writer.write_table(rows)


def long_cells(path):
    column = pa.DictionaryArray.from_arrays([0] * 50_000, ["x" * 100_000])
    parquet.write_table(pa.table({"heat": column}), path, store_schema=False)


def many_pages(path):
    writer = PdfWriter()
    for _ in range(10_001):
        writer.add_blank_page(10, 10)
    writer.write(path)


def aliases(form):
    return text("a0: &a0 {x: 1}\n" + "".join(form % (n, n, ",".join([f"*a{n - 1}"] * 9)) for n in range(1, 15)))


def rules(*entries):
    def write(path):
        nl2ca.save_agent(nl2ca.Agent(domain=parse_domain(DOMAIN)), path)
        (path / "rules.yaml").write_text(json.dumps({"rules": entries}))

    return write


def formula(written):
    return text(DOMAIN.replace("means: temperature", f"means: temperature, formula: '{written}'"))


FAR_CELL = b'<sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
SHEET, BODY = "xl/worksheets/sheet1.xml", "word/document.xml"
TABLE, TRANSCRIPT = "predict agent {}", "build {} --domain domain.yaml --out new"
AS_DOMAIN, MODEL = "extract Hello --domain {}", "run {} --seconds 1"
CASES = {
    "rows.csv.gz": (packed(HEADER, b"\n", 3000), TABLE, "limit of 50,000,000 rows"),
    "line.csv.gz": (packed(HEADER, b"a", 3000), TABLE, "limit of 4 MB"),
    "wide.csv.gz": (packed(HEADER, b"1,true," + b"x" * 992 + b"\n", 3000), TABLE, "unpacked, it passes the limit"),
    "rows.parquet": (many_rows, TABLE, "limit of 50,000,000 rows"),
    "cells.parquet": (long_cells, TABLE, "does not fit in this machine's memory"),
    "large.xlsx": (office(SHEET, declared=10**9), TABLE, "limit of 1,000 MB"),
    "far.xlsx": (office(SHEET, lambda old: old.replace(b"<sheetData>", FAR_CELL)), TABLE, "50,000,000 cells"),
    "large.txt": (sparse(10**10), TRANSCRIPT, "limit of 50 MB"),
    "large.pdf": (sparse(10**10), TRANSCRIPT, "limit of 300 MB"),
    "pages.pdf": (many_pages, TRANSCRIPT, "limit of 10,000 pages"),
    "large.docx": (office(BODY, declared=10**9), TRANSCRIPT, "limit of 300 MB"),
    "parts.docx": (office(BODY, lambda old: old + b"<w:p/>" * 10**7), TRANSCRIPT, "limit of 50 MB"),
    "reports.csv.gz": (packed(b"id,text\n", b"1,hi\n", 11), TRANSCRIPT, "limit of 2,000,000 rows"),
    "deep.json": (text("[" * 10**6), TRANSCRIPT, "nested too deeply"),
    "large.yaml": (sparse(10**10), AS_DOMAIN, "limit of 0.5 MB"),
    "aliases.yaml": (aliases("a%d: &a%d [%s]\n"), AS_DOMAIN, "aliases lengthen it"),
    "merges.yaml": (aliases("a%d: &a%d {<<: [%s]}\n"), AS_DOMAIN, "aliases lengthen it"),
    "repeats.yaml": (text(f"name: [&a {'x' * 10**5}{', *a' * 1000}]"), AS_DOMAIN, "aliases lengthen it"),
    "cycle.yaml": (text("name: &a [*a]"), AS_DOMAIN, "limit of 20 levels"),
    "deep.yaml": (text("- " * 10**5), AS_DOMAIN, "limit of 20 levels"),
    "long formula.yaml": (formula("1+" * 500 + "1"), AS_DOMAIN, "limit of 1000 characters"),
    "deep formula.yaml": (formula("-" * 60 + "1"), AS_DOMAIN, "limit of 50 levels"),
    "far formula.yaml": (formula("x[-1001]"), AS_DOMAIN, "limit of 1,000 steps"),
    "wide formula.yaml": (formula(" + ".join(["sum(x[-1000..0])"] * 10)), AS_DOMAIN, "limit of 10,000 cells"),
    "deep.lisp": (text("(" * 10**6), MODEL, "more than 100 deep"),
    "long.lisp": (text("a " * 6_000_000), MODEL, "limit of 5,000,000 words"),
    "far back": (rules({"when": ["ajar[-21] == true"], "then": {"gas": "more"}}), "rules {}", "limit of 20 steps"),
    "ranges": (
        rules({"when": [f"heat[-{lag}] != fine" for lag in range(1, 21)], "then": {"gas": "more"}}),
        "rules {} --json",
        "limit of 12 conditions",
    ),
}


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    (folder / "domain.yaml").write_text(DOMAIN)
    rules()(folder / "agent")
    for name, (write, _, _) in CASES.items():
        write(folder / name)
    commands = {name: [word.format(name) for word in command.split()] for name, (_, command, _) in CASES.items()}
    one_thread = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")  # stacks count as memory
    command = [sys.executable, "-c", CAPPED, json.dumps(commands)]
    done = subprocess.run(command, cwd=folder, env=one_thread, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-300:] + done.stderr
    assert not list(folder.glob("new*"))
    return {name: ending for name, *ending in map(json.loads, done.stdout.splitlines())}


@pytest.mark.parametrize("name", CASES)
def test_it_is_refused_with_one_message(endings, name):
    status, message = endings[name]
    assert (status, message.count("\n")) == (1, 1)
    assert CASES[name][2] in message and name in message


def test_a_long_text_is_flagged_without_being_read():
    assert "limit of 10,000 characters" in nl2ca.translate("go on " * 10**6).flag
    (statement,) = nl2ca.extract("x" * 10**5, parse_domain(DOMAIN)).statements
    assert (statement.outcome, statement.reason) == ("format mismatch", "it is too long to read as one statement")
