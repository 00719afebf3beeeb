"""A new agent's inputs, which wait in its folder until it is built, and the domain file as a form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nl2ca.domain import parse_domain, spell
from nl2ca.errors import InputError
from nl2ca.support.documents import dump_yaml, parse_yaml
from nl2ca.support.files import read_text, write_text
from nl2ca.support.tables import read_table
from nl2ca.workbench.uploads import INPUTS

SECTIONS = ("variables", "outcomes", "attributes")
_SHOWN = 6


@dataclass(frozen=True)
class PickedFiles:
    folder: Path  # the agent's

    def path(self, name: str) -> Path:
        return self.folder / INPUTS / name

    def files(self, kind: str) -> list[Path]:
        return sorted(self.path(kind).glob("[!.]*"))

    @property
    def table(self) -> Path | None:
        """The latest."""
        return max(self.files("table"), key=lambda path: path.stat().st_mtime_ns, default=None)

    @property
    def domain(self) -> Path:
        return self.path("domain.yaml")

    @property
    def interviewers(self) -> list[str]:
        """As `--interviewer` takes them."""
        return read_text(path).splitlines() if (path := self.path("interviewers.txt")).exists() else []

    def set_interviewers(self, answers: list[str]) -> None:
        write_text(self.path("interviewers.txt"), "".join(f"{answer}\n" for answer in dict.fromkeys(answers)))


def column_values(table: Path) -> dict[str, str]:
    """For each column, its commonest values."""
    data, found = read_table(table), {}
    for at, column in data.columns.items():
        counts = column.to_pandas().dropna().astype(str).value_counts().drop("", errors="ignore")
        rest = f", … ({len(counts):,} values)" if len(counts) > _SHOWN else ""
        found[data.header[at]] = ", ".join(value[:30] for value in counts.index[:_SHOWN]) + rest
    return found


def filled_in(domain_text: str, form: Mapping[str, str]) -> str:
    """The domain file with the form's answers. Fields are numbered as the file lists things, and others stay."""
    document = parse_yaml(domain_text, "domain", keep_layout=True)
    _set(document, "name", form["name"].strip())
    _set(document, "task", form["task"].strip())
    for d, actions in enumerate(document["decisions"].values()):
        actions.update({name: form[f"action-{d}-{a}"].strip() for a, name in enumerate(actions)})
    listed = [(section, name) for section in SECTIONS for name in document.get(section) or ()]
    for at, (section, name) in enumerate(listed):
        entry, role = document[section][name], form[f"role-{at}"]
        entry["means"] = form[f"means-{at}"].strip()
        if "values" not in entry:
            _set(entry, "unit", form[f"unit-{at}"].strip())
            _set(entry, "words", _words(form[f"words-{at}"], name))
        _set(entry, "looks_back", role == "earlier")
        if (wanted := "variables" if role == "earlier" else role) != section:
            del document[section][name]
            if wanted == "decisions":
                document[wanted][name] = {spell(value): spell(value) for value in entry.get("values", ())}
            elif wanted in SECTIONS:
                document.setdefault(wanted, {})[name] = entry
                _set(entry, "decision", wanted == "outcomes" and len(document["decisions"]) > 1 and _first(document))
    _set(document, "columns", {role: form[role] for role in ("participant", "episode", "time") if form.get(role)})
    for section in SECTIONS:
        _set(document, section, document.get(section))
    parse_domain(text := dump_yaml(document), "the form")
    return text


def _first(document: Any) -> str:
    return next(iter(document["decisions"]))


def _set(entry: Any, field: str, value: object) -> None:
    if value:
        entry[field] = value
    else:
        entry.pop(field, None)


def _words(text: str, owner: str) -> dict[str, str]:
    pairs = [part.partition(":") for part in re.split("[;,]", text) if part.strip()]
    if not all(word.strip() and colon for word, colon, _ in pairs):
        raise InputError("the form", "write vague words like `close: < 20; fair: 20..50`", owner)
    return {word.strip(): meaning.strip() for word, _, meaning in pairs}
