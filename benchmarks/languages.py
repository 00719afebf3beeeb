"""How often text is reported as not English.

    python benchmarks/languages.py [--tuning] [ENGLISH...] [--catalogs FOLDER]

ENGLISH are corpus folders, or JSON lines with `text`. FOLDER holds gettext catalogs, such as /usr/share/locale: their
short sentences were translated by people.
"""

import argparse
import gettext
import json
import random
import re
from contextlib import suppress
from pathlib import Path

import py3langid

from nl2ca.language.embedded.encoder import SHIPPED
from nl2ca.language.embedded.language import is_foreign
from nl2ca.language.embedded.vocabulary import Vocabulary
from nl2ca.language.training.corpus import read_corpus
from nl2ca.support.documents import parse_yaml
from nl2ca.transcripts.sentences import split_sentences


def english(path: Path) -> list[str]:
    if path.is_dir():
        texts = [statement.text for statement in read_corpus(path)]
    else:
        texts = [json.loads(line)["text"] for line in path.read_text(encoding="utf-8").splitlines()]
    return [text[start:end] for text in texts for start, end in split_sentences(text, 0, len(text))]


def catalogs(folder: Path) -> dict[str, list[str]]:
    """Plain sentences of 4 to 20 words in English, and their translations."""
    pairs = set()
    for path in sorted(folder.glob("*/LC_MESSAGES/*.mo")):
        if not path.parts[-3].startswith("en"):
            with path.open("rb") as file, suppress(OSError, ValueError, LookupError):
                pairs |= {
                    (source, translated)
                    for source, translated in gettext.GNUTranslations(file)._catalog.items()
                    if re.fullmatch(r"[A-Z][a-z]*(,? [a-z']+){3,19}\.", str(source)) and translated != source
                }
    sources, translations = (sorted(set(side)) for side in zip(*pairs, strict=True))
    sample = random.Random(0).sample(translations, min(2000, len(translations)))
    return {"catalogs, English": sources, "catalogs, translated": sample}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("english", nargs="*", type=Path)
    parser.add_argument("--catalogs", type=Path)
    parser.add_argument("--tuning", action="store_true")
    options, own = parser.parse_args(), Path(__file__).with_suffix(".yaml")
    written = parse_yaml(own.read_text(encoding="utf-8"), own)["tuning" if options.tuning else "held out"]
    sets = {"terse English": written.pop("terse English").splitlines()}
    sets["other languages"] = "".join(written.values()).splitlines()
    sets |= {path.name: english(path) for path in options.english}
    vocabulary = Vocabulary(SHIPPED)
    for name, texts in (sets | (catalogs(options.catalogs) if options.catalogs else {})).items():
        verdicts = {text: is_foreign(text, vocabulary) for text in texts}
        reported = sum(verdicts.values())
        odd = [text for text, foreign in verdicts.items() if foreign != (2 * reported > len(verdicts))]
        alone = sum(py3langid.classify(text)[0] != "en" for text in verdicts)
        print(f"{name}: {reported} of {len(verdicts)} reported, {alone} by py3langid alone; exceptions: {odd[:8]}")


if __name__ == "__main__":
    main()
