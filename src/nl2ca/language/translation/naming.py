"""The name of the proposition that a phrase states.

Negation, obligation and time belong to the formula, so "the door is open", "the door isn't open" and
"the door must eventually be open" all name `door_is_open`.
"""

import re
from itertools import pairwise

ARTICLES = frozenset({"a", "an", "the"})
MODALS = frozenset({"must", "shall", "should", "will", "may", "can"})

_AUXILIARIES = MODALS | {"is", "are", "was", "were", "has", "have", "does", "do", "did"}
_ADVERBS = {"never", "always", "eventually", "ever", "immediately", "repeatedly", "also", "then", "still", "only"}
_REWRITES = {
    r"\b(can't|cannot)": "can not",
    r"\bwon't": "will not",
    r"\bshan't": "shall not",
    r"n't\b": " not",
    r"'": "",
    r"\bno longer\b": "not",
    r"\bno[ -]one\b": "someone",
    r"\bno(body|thing)\b": r"some\1",
    # Without these, "x < 5" and "x > 5" would be one proposition.
    r"<=|≤": " at most ",
    r">=|≥": " at least ",
    r"!=|≠": " differs from ",
    r"<": " below ",
    r">": " above ",
    r"==?": " equals ",
    r"(?<!\w)-(?=\d)": " minus ",
}
_IRREGULAR_PAST = {
    **{"begin": "began", "break": "broke", "come": "came", "fall": "fell", "get": "got", "go": "went"},
    **{"have": "had", "leave": "left", "make": "made", "pay": "paid", "ring": "rang", "rise": "rose"},
    **{"run": "ran", "see": "saw", "send": "sent", "stop": "stopped", "take": "took", "win": "won"},
}


def proposition_name(phrase: str) -> str:
    """Snake case, positive and without articles. A bare identifier, even `a`, is its own name."""
    phrase = phrase.strip()
    if re.fullmatch(r"\w+(\.\w+)*", phrase):
        return phrase
    # A capital inside a phrase is a label, as in "valve A opens".
    text = re.sub(r"(?<=\w) A\b", "_a", phrase).lower().replace("’", "'")
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    words = re.findall(r"\w+", text)
    kept = [word for at, word in enumerate(words) if not _is_article(words, at)]
    return "_".join(_plain_statement(kept) or words) or phrase


def present_tense(verb: str, subject: str) -> str:
    """The form of `verb` that follows `subject`, whose number is judged by its last word."""
    if _ends_in_suffix_s(subject) or re.search(r"\b(i|you|we|they|people|children)$", subject):
        return "are" if verb == "be" else verb
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search(r"(s|x|z|ch|sh|[^o]o)$", verb) else "s")


def _past_tense(verb: str) -> str:
    return _IRREGULAR_PAST.get(verb) or re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def _ends_in_suffix_s(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "gas", "lens"))


def _is_article(words: list[str], at: int) -> bool:
    return words[at] in ARTICLES and at + 1 < len(words) and (words[at] != "a" or words[at + 1] not in _AUXILIARIES)


def _plain_statement(words: list[str]) -> list[str]:
    negated = "not" in words
    inner = range(1, len(words) - 1)
    words = [
        word for at, word in enumerate(words) if word not in ("not", "no") and not (word in _ADVERBS and at in inner)
    ]
    for at, (word, verb) in enumerate(pairwise(words)):
        # In "the trash can overflows", "can" is a noun.
        modal = word in MODALS and at > 0 and verb not in ("is", "was") and not _ends_in_suffix_s(verb)
        if modal or (negated and word in ("does", "do", "did")):
            return [*words[:at], _inflect(verb, word, words[at - 1] if at else ""), *words[at + 2 :]]
    return words


def _inflect(verb: str, auxiliary: str, subject: str) -> str:
    """The verb as it is once its auxiliary is gone."""
    if auxiliary == "did":
        return _past_tense(verb)
    return verb if auxiliary == "do" else present_tense(verb, "it" if auxiliary == "does" else subject)
