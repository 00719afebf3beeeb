"""What a person may do, going by the people who wrote most like them. It needs no rule to be read in their words."""

from collections.abc import Mapping, Sequence

import numpy as np

from nl2ca.agent.evidence import Document
from nl2ca.support.ids import id_key

Tendencies = Mapping[str, Mapping[str, float]]  # by person, the weight of each preference beyond the usual one

FEWEST_WRITERS = 20
_RIDGE = 2.0
_LEVEL = 1e3  # added to every likeness, which leaves the mean of the others unpenalised


def texts_by_person(documents: Sequence[Document]) -> dict[str, str]:
    """Statements hold none of an interviewer's words."""
    said: dict[str, dict[str, None]] = {}
    for document in documents:
        for statement in document.statements if document.participant else ():
            said.setdefault(id_key(document.participant or ""), {})[statement.text] = None
    return {person: " ".join(texts) for person, texts in said.items()}


def expected_tendencies(known: Tendencies, known_texts: Mapping[str, str], texts: Mapping[str, str]) -> Tendencies:
    """For each of `texts`, by kernel ridge regression. A known person's own tendencies are left out of theirs."""
    people = [person for person in known if person in known_texts]
    if len(people) < FEWEST_WRITERS or not texts:
        return {}
    from sklearn.feature_extraction.text import TfidfVectorizer

    forms = list(known[people[0]])
    weights = np.array([[known[person][form] for form in forms] for person in people])
    pieces = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)  # proof against typos
    written = pieces.fit_transform([known_texts[person] for person in people])
    inverse = np.linalg.inv((written @ written.T).toarray() + _LEVEL + _RIDGE * np.eye(len(people)))
    shares = ((pieces.transform(list(texts.values())) @ written.T).toarray() + _LEVEL) @ inverse
    places = {person: place for place, person in enumerate(people)}
    for own, person in zip(shares, texts, strict=True):
        others = np.ones(len(people))
        if (place := places.get(person)) is not None:
            own -= own[place] * inverse[place] / inverse[place, place]
            others[place] = 0
        own -= own.sum() * others / others.sum()  # the others' mean would give away the one who is left out
    expected = (dict(zip(forms, row, strict=True)) for row in (shares @ weights).tolist())
    return dict(zip(texts, expected, strict=True))
