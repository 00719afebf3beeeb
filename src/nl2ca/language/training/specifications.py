"""Sentences with their formula and the spans of their propositions: generated, or read from a labelled file.

The notation of the templates is described in corpus/specifications/README.md.
"""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from nl2ca.errors import InputError, suggest
from nl2ca.language.translation.labelled import read_pairs
from nl2ca.language.translation.naming import ARTICLES, MODALS, present_tense, proposition_name
from nl2ca.logic.formula import Formula, atom
from nl2ca.logic.parser import parse_ltl
from nl2ca.support.files import StrPath, read_text

MAX_NODES = 29
MAX_WORDS = 59
MAX_DEPTH = 3
COMPOSED_SHARE = 0.35

_SLOT = re.compile(r"(?P<negated>~)?(?<![\w'])(?P<letter>[p-tP-T])\b(?P<kind>[+!]|:\w+)?(?:\[(?P<modifier>[^\]]*)\])?")
_CHOICE = re.compile(r"\{([^{}]*)\}|<([a-z_]+)>")
_ARTICLE_A = re.compile(
    r"a (single|finite|total|maximum|minimum|few|number|time|row|point|later|certain|future|step|visit to)\b"
)

Span = tuple[int, int]
_Pieces = list[tuple[str, bool]]  # runs of text, each with whether it is a proposition


@dataclass(frozen=True, slots=True)
class Specification:
    """Every mention of a proposition is a span, and the formula's atoms are the names of the spans."""

    text: str
    spans: tuple[Span, ...]
    formula: Formula


@dataclass(frozen=True, slots=True)
class Template:
    wording: str
    formula: Formula


@dataclass(frozen=True, slots=True)
class Grammar:
    templates: dict[str, list[Template]]  # by category
    words: dict[str, list[str]]  # synonyms and fillers, by list


def generate(grammar: Grammar, count: int, seed: int) -> list[Specification]:
    """Fill and compose the templates."""
    random = Random(seed)
    made: list[Specification] = []
    while len(made) < count:
        writer = _Writer(grammar, random, name_share=random.choice([1, 1, 1, 1, 0, 0, 0, 0.4]))
        found = writer.specification("composed" if random.random() < COMPOSED_SHARE else "sentence")
        if len(found.text.split()) <= MAX_WORDS and len(list(found.formula.walk())) <= MAX_NODES:
            made.append(found)
    return made


def read_grammar(folder: Path, base: Grammar | None = None) -> Grammar:
    """`base` gives the categories and the word lists that the folder lacks."""
    grammar = Grammar({}, {})
    for path in sorted(folder.glob("*.txt")):
        section, formula = "", None
        for line in filter(None, map(str.strip, read_text(path).split("\n"))):
            if line.startswith("["):
                section, formula = line.strip("[]"), None
            elif line.startswith("= "):
                formula = parse_ltl(line[2:])
            elif line.startswith("#"):
                continue
            elif formula is None:
                grammar.words.setdefault(section, []).extend(line.split("; "))
            elif {slot["letter"].lower() for slot in _SLOT.finditer(line)} == set(formula.atoms()):
                grammar.templates.setdefault(section, []).append(Template(line, formula))
            else:
                raise InputError(path, f"its slots are not those of {formula}", f"template {line!r}")
    if base:
        grammar = Grammar(base.templates | grammar.templates, base.words | grammar.words)
    if not {"sentence", "composed"} <= grammar.templates.keys():
        raise InputError(folder, "no .txt file here has the templates [sentence] and [composed]")
    return grammar


@dataclass(frozen=True, slots=True)
class _Proposition:
    """A clause, or just a `subject`: a name, or a command such as "open the valve"."""

    subject: str
    predicate: str = ""

    @property
    def name(self) -> str:
        return proposition_name(self.subject + (_predicate(self.subject, self.predicate, "") if self.predicate else ""))


def _predicate(subject: str, predicate: str, modifier: str) -> str:
    """What follows the subject: "be open" with the modifier "never" is " is never open"."""
    verb, *rest = predicate.split()
    if modifier and modifier.split()[0].replace("cannot", "can") in MODALS:
        words = [modifier, verb]
    elif verb in ("be", "have"):
        words = [present_tense(verb, subject), modifier]
    elif modifier == "not":
        words = [present_tense("do", subject), modifier, verb]
    else:
        words = [modifier, present_tense(verb, subject)]
    return " " + " ".join(filter(None, words + rest))


@dataclass
class _Writer:
    """Writes one specification, keeping track of the propositions that it has used."""

    grammar: Grammar
    random: Random
    name_share: float
    used: dict[str, _Proposition] = field(default_factory=dict)
    reusable: list[_Proposition] = field(default_factory=list)
    name_list: str = ""

    def specification(self, category: str) -> Specification:
        self.name_list = self._pick("name_lists")
        pieces, formula = self._phrase(category, 0)
        capitals, text, spans = self.random.random() < 0.7, "", []
        for piece, is_proposition in pieces:
            if capitals and not (is_proposition and " " not in piece):
                piece = _capitalized(piece, starts_sentence=not text or text.endswith(". "))
            if is_proposition:
                spans.append((len(text), len(text) + len(piece)))
            text += piece
        stop = "." if self.random.random() < (0.85 if capitals else 0.3) else ""
        return Specification(text + stop, tuple(spans), formula)

    def _phrase(self, category: str, depth: int) -> tuple[_Pieces, Formula]:
        template = self._template(category, depth)
        wording = self._choose_words(template.wording)
        slots = list(_SLOT.finditer(wording))
        pieces: _Pieces = []
        fillers: dict[str, _Proposition | tuple[_Pieces, Formula]] = {}
        end = 0
        for slot in slots:
            letter = slot["letter"].lower()
            if letter not in fillers:
                fillers[letter] = self._filler(slot, any(other["letter"] == letter for other in slots), depth)
            filler = fillers[letter]
            pieces.append((wording[end : slot.start()], False))
            pieces += self._mention(filler, slot) if isinstance(filler, _Proposition) else filler[0]
            end = slot.end()
        if category in ("rule", "trace"):  # the next requirement may speak of the same things
            self.reusable = list(self.used.values())
        parts = {key: atom(f.name) if isinstance(f, _Proposition) else f[1] for key, f in fillers.items()}
        return [*pieces, (wording[end:], False)], template.formula.substitute(parts.__getitem__)

    def _template(self, category: str, depth: int) -> Template:
        if category not in self.grammar.templates:
            raise InputError(f"category {category!r}", suggest(category, self.grammar.templates))
        templates = self.grammar.templates[category]
        if depth >= MAX_DEPTH:
            templates = [each for each in templates if not re.search(r"[P-T]:", each.wording)] or templates
        return self.random.choice(templates)

    def _filler(self, slot: re.Match[str], named: bool, depth: int) -> _Proposition | tuple[_Pieces, Formula]:
        kind = slot["kind"] or ""
        if kind.startswith(":"):
            return self._phrase(kind[1:], depth + 1)
        if kind == "+" and self.random.random() < 0.3:
            return self._phrase("state", depth + 1)
        if kind == "!":
            return self._fresh("commands")
        if self.reusable and not named and self.random.random() < 0.25:
            return self.reusable.pop(self.random.randrange(len(self.reusable)))
        return self._fresh(self.name_list if named or self.random.random() < self.name_share else "clauses")

    def _fresh(self, source: str) -> _Proposition:
        found = _Proposition(*(self._random_name() if source == "random" else self._pick(source)).split(" / "))
        if found.name in self.used:
            return self._fresh(source if self.random.random() < 0.9 or " " in found.subject else "letters")
        self.used[found.name] = found
        return found

    def _random_name(self) -> str:
        rest = self.random.choices(string.ascii_letters + "_012", k=self.random.randint(4, 9))
        return self.random.choice(string.ascii_letters) + "".join(rest)

    def _mention(self, proposition: _Proposition, slot: re.Match[str]) -> _Pieces:
        subject, modifier = proposition.subject, "not" if slot["negated"] else slot["modifier"] or ""
        if proposition.predicate:
            if modifier == "not" and (rest := re.fullmatch(r"an? (.*)", subject)):
                subject, modifier = f"no {rest[1]}", ""
            return [(subject + self._contracted(_predicate(subject, proposition.predicate, modifier)), True)]
        if slot["letter"].islower() or slot["kind"] == "!":
            return [(subject, True)]
        if slot[0] == slot["letter"] + (slot["kind"] or "") and self.random.random() < 0.2:
            return [(subject, True)]
        if modifier == "not" and self.random.random() < 0.4:
            before, after = self._pick("denials").split("_")
            return [(before, False), (subject, True), (after, False)]
        return [(subject, True), (self._contracted(_predicate("it", self._pick("truths"), modifier)), False)]

    def _contracted(self, words: str) -> str:
        return re.sub(r"\b(is|are|has|does|do) not\b", r"\1n't", words) if self.random.random() < 0.2 else words

    def _choose_words(self, wording: str) -> str:
        while _CHOICE.search(wording):
            wording = _CHOICE.sub(lambda m: self._pick(m[2]) if m[2] else self.random.choice(m[1].split("|")), wording)
        return wording

    def _pick(self, source: str) -> str:
        if source not in self.grammar.words:
            raise InputError(f"word list {source!r}", suggest(source, self.grammar.words))
        return self.random.choice(self.grammar.words[source])


def _capitalized(text: str, starts_sentence: bool) -> str:
    return re.sub(r"(^|(?<=\. ))[a-z]" if starts_sentence else r"(?<=\. )[a-z]", lambda m: m[0].upper(), text)


def read_labelled(path: StrPath) -> list[Specification]:
    """The rows of a file with `text` and `ltl`, less those with an atom that the text lacks."""
    return [found for text, formula in read_pairs(path) if (found := _align(text, formula))]


def _align(text: str, formula: Formula) -> Specification | None:
    words = list(re.finditer(r"\w+", text))
    spans: list[Span] = []
    # Longest first, since one name may be part of another.
    for name in sorted(formula.atoms(), key=len, reverse=True):
        known = len(spans)
        for start, end in _mentions(name, text, words):
            if all(end <= other_start or other_end <= start for other_start, other_end in spans):
                spans.append((start, end))
        if len(spans) == known:
            return None
    return Specification(text, tuple(sorted(spans)), formula)


def _mentions(name: str, text: str, words: list[re.Match[str]]) -> Iterator[Span]:
    first, *rest = name.split("_")
    for at, word in enumerate(words):
        if word[0] == name:
            if not _ARTICLE_A.match(text, word.start()):
                yield word.span()
        elif rest and word[0].lower() in (first, first.removesuffix("s")):  # the s may be possessive
            start = words[at - 1 if at and words[at - 1][0].lower() in ARTICLES | {"no"} else at].start()
            # Articles, auxiliaries and adverbs make a phrase a few words longer than its name.
            ends = (last.end() for last in words[at + len(rest) : at + len(rest) + 5])
            if end := next((end for end in ends if proposition_name(text[start:end]) == name), None):
                yield start, end
