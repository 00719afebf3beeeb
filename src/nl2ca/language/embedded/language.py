"""Whether a text is in English, the only language that the model reads.

A language identifier alone takes much terse English for something else. So it is asked only about text that is
unlike English in its words, it does not see names, and it must win by a margin.
"""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nl2ca.language.embedded.vocabulary import Vocabulary

NOT_ENGLISH = "it is not in English, the only language of the embedded model; translate it, or name a server with --llm"

_SAMPLE = 5000  # characters
_EVERYDAY = 1500  # tokens are numbered from the most frequent
_LEAST_UNFAMILIAR = 0.6
_MARGIN, _MARGIN_WITH_CUE = 20, 0  # nats by which another language must lead English
_LOOKALIKES = frozenset({"la", "eo", "vo", "pcm", "zxx"})  # of medical, legal and technical English
# A few words are too few to tell by their letters. These state rules in widespread languages: if, when, with, I, not.
_CUES = frozenset(
    """si se wenn wann sobald bei ich nie nicht quand lorsque je ne cuando nunca yo quando eu não als wanneer bij ik
    niet hvis når när jag jeg ikke inte jos kun jeśli gdy kiedy když pokud dacă când jika kalau eğer
    mit avec con com cas caso""".split()
)


def is_foreign(text: str, vocabulary: "Vocabulary", around: str = "") -> bool:
    """Where the text `around` it is not English either, less evidence will do."""
    telling = _without_names(unicodedata.normalize("NFC", text[:_SAMPLE]))
    words = re.findall(r"[^\W\d_]+", telling.lower())
    tokens = [vocabulary.encode(word).ids for word in words]
    if not words or sum(len(ids) != 1 or ids[0] > _EVERYDAY for ids in tokens) < _LEAST_UNFAMILIAR * len(words):
        return False
    cued = not _CUES.isdisjoint(words) or is_foreign(around, vocabulary)
    if not cued and all(len(ids) == 1 for ids in tokens) and telling.isascii():
        return False  # all are English words, and the identifier takes a second to load
    scores = dict(_identifier().rank(telling))
    lead = max(score for language, score in scores.items() if language not in _LOOKALIKES) - scores["en"]
    return lead > (_MARGIN_WITH_CUE if cued else _MARGIN)


def _without_names(text: str) -> str:
    """Without codes, abbreviations, and words that have a capital in the middle of a sentence."""
    pieces = (text.lower() if text.isupper() or text.istitle() else text).split()
    return " ".join(
        piece
        for before, piece in pairwise([".", *pieces])
        if not re.search(r"^[!-~]*(?:[\d_]|[A-Za-z][A-Z])[!-~]*$", piece[:80])
        and (before[-1] in ".?!:" or not piece[0].isupper() or re.match(r"I\b", piece))
    )


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
