"""Commands that read single texts."""

import nl2ca
from nl2ca.cli.options import AsJson, DomainFile, InputLines, ModelFolder, Text, print_json, texts_to_read


def extract(
    domain: DomainFile, text: Text = None, path: InputLines = None, as_json: AsJson = False, model: ModelFolder = None
) -> None:
    """Turn statements into rules."""
    rows = texts_to_read(text, path)
    for (key, _), found in zip(rows, nl2ca.extract_each((text for _, text in rows), domain, model=model), strict=True):
        if as_json:
            print_json({"id": key, **found.to_json()})
        else:
            heading = [str(part) for part in (key, found.outcome, found.reason or found.ltl) if part not in (None, "")]
            print(": ".join(heading), *found.rules, sep="\n  ")
