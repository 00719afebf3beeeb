"""Reports made from templates, for the logic that written examples are too few to teach. See corpus/README.md."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from nl2ca.errors import InputError
from nl2ca.language.training.reports.marked import Marked, mark
from nl2ca.support.files import read_text

_CHOICE = re.compile(r"\{([^{}]*)\}")
_PIECE = re.compile(r"(\[[^\]]*\]|<\w+>|@\w+)")


class Templates:
    """Named lists of lines. A report is a line of `report`, with all that it names filled in."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.lines: dict[str, list[str]] = defaultdict(list)
        for file in files:
            name = ""
            for line in map(str.strip, read_text(file).splitlines()):
                if line.startswith("== "):
                    name = line[3:]
                elif line and not line.startswith("# "):
                    self.lines[name] += [line] if " :: " in line else line.split(" / ")

    def report(self, random: Random) -> Marked:
        first = random.choice(self.lines["report"])
        try:
            filling = _Filling(self.lines, random)
            logic = filling.write(first)
            return mark(filling.text, filling.words("$cue"), filling.places, logic)
        except (ValueError, IndexError, KeyError) as error:
            raise InputError(
                "templates", f"{first!r} cannot be filled in, at {filling.text[-80:]!r}: {error}"
            ) from None


class _Filling:
    def __init__(self, lines: dict[str, list[str]], random: Random) -> None:
        self._lines, self._random = lines, random
        self._bound: dict[str, str] = {}
        self.text = ""
        self.places: list[tuple[int, int]] = []

    def write(self, line: str) -> str:
        """Adds a line's text, and gives its logic with the numbers of the report's spans."""
        text, _, logic = line.partition(" :: ")
        parts: list[str] = []
        for piece in _PIECE.split(self._chosen(text)):
            if piece.startswith("["):
                words = self.words(piece[1:-1])
                self.places.append((len(self.text), len(self.text + words)))
                self.text += words
                parts.append(str(len(self.places)))
            elif piece.startswith("@"):
                inner = self.write(self._random.choice(self._lines[piece[1:]]))
                parts.append(inner if "->" in inner or "none" in inner else f"({inner})")
            else:
                self.text += self.words(piece)
        if not logic:
            return "; ".join(parts) or "none"
        return re.sub(r"(?<![#\d])\d+", lambda number: parts[int(number[0]) - 1], logic)

    def words(self, text: str) -> str:
        """`<name>` is any line of that list. `<use_name>` takes one such as `A=this; B=that`, which sets $A and $B."""

        def fill(found: re.Match[str]) -> str:
            if found[2]:
                return self.words(self._bound[found[2]])
            line = self._random.choice(self._lines[found[1]])
            if not found[1].startswith("use_"):
                return self.words(line)
            self._bound |= dict(pair.strip().split("=", 1) for pair in line.split(";"))
            if "B" in self._bound and self._random.random() < 0.5:
                self._bound["A"], self._bound["B"] = self._bound["B"], self._bound["A"]
            return ""

        return re.sub(r"<(\w+)>|\$([A-Za-z]+)", fill, self._chosen(text))

    def _chosen(self, text: str) -> str:
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda found: self._random.choice(found[1].split("|")), text)
        return text
