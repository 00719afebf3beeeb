"""Names that Lisp, pyactr and the engine all accept, for any name that a domain allows."""

import re
import unicodedata

YES, NO, UNKNOWN, UNDECIDED = "yes", "no", "unknown", "undecided"
START, SITUATION = "episode-start", "first-situation"  # the chunks that the two buffers begin with

_LONGEST = 60
_OF_LISP = ("nil", "t", "isa")
_OF_PYACTR = ("self", "typename", "nameofchunk", "unnamedchunk")


class Names:
    """Hands out lower-case ASCII words joined by hyphens, each only once."""

    def __init__(self) -> None:
        self._taken = {*_OF_LISP, *_OF_PYACTR, UNKNOWN, UNDECIDED, START, SITUATION}

    def new(self, text: str, kind: str) -> str:
        """`kind` leads a name that cannot stand alone, such as `nil` or `3`."""
        letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
        signed = re.sub(r"(?<!\S)-(?=\.?\d)", "minus ", letters)
        stem = "-".join(re.findall(r"[a-z0-9]+", signed[:_LONGEST]))
        if not stem[:1].isalpha() or stem in self._taken:
            stem = stem if stem.startswith(kind) else f"{kind}-{stem}".rstrip("-")
        name, serial = stem, 1
        while name in self._taken:
            serial += 1
            name = f"{stem}-{serial}"
        self._taken.add(name)
        return name
