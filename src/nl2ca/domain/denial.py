"""Turning a domain file's description, such as "the light is on", into its opposite."""

import re

# With one of these, a "not" at the verb may deny something else than the whole description.
_NOT_SIMPLE = re.compile(
    r"[,;:]|n['’]t\b|\b(?:and|or|but|if|when|while|whether|because|that|which|who|what|how|where|not|no|never|only|"
    r"some\w*|any\w*|every\w*|all|each|both|many|most|few|several|still|already|always|often|just|least)\b",
    re.I,
)
_PRESENT_OF = dict(
    pair.split(":")
    for pair in """gave:give took:take chose:choose went:go came:come saw:see fell:fall ran:run broke:break drew:draw
    grew:grow threw:throw drove:drive began:begin""".split()
)
# These are participles too, so they count as verbs only after a pronoun.
_AFTER_PRONOUN = dict(
    pair.split(":")
    for pair in "won:win lost:lose got:get paid:pay made:make sent:send found:find kept:keep bought:buy".split()
)
_BE = "am|is|are|was|were"
_REWRITES = (
    (rf"^(there (?:{_BE})) an?\b", r"\1 no"),
    (rf"^an? (?=[^(]+ (?:{_BE}) )", "no "),
    (rf"^another (?=[^(]+ (?:{_BE}) )", "no other "),
    (r"^(I|it|we|they) can\b", r"\1 cannot"),
    (r"^((?:the|my|its?|I)\b[^(]*? ha(?:s|ve)) an?\b", r"\1 no"),
    (rf"^(?!there |an? )([^(]+? (?:{_BE}))(?= )", r"\1 not"),
)
_PAST = re.compile(
    rf"(?!an? )[^(]+? (?:{'|'.join(_PRESENT_OF)})\b|(?:last time,? )?(?:I|it|we|they) (?:{'|'.join(_AFTER_PRONOUN)})\b"
)


def denial(clause: str) -> str | None:
    """None where no simple wording is sure to be right."""
    if _NOT_SIMPLE.search(re.sub(r"^last time,|\(.*?\)", "", clause)):
        return None
    for pattern, wording in _REWRITES:
        if re.search(pattern, clause, re.I):
            return re.sub(pattern, wording, clause, count=1, flags=re.I)
    if found := _PAST.match(clause):
        subject, _, verb = found[0].rpartition(" ")
        return f"{subject} did not {(_PRESENT_OF | _AFTER_PRONOUN)[verb]}{clause[found.end() :]}"
    return None
