"""Taking down how transcripts are read, before the slow step begins."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from nl2ca.agent.provenance import InputFile, ReadingRecord, input_file, versions_of
from nl2ca.domain import Domain
from nl2ca.support.arguments import one_or_many
from nl2ca.support.files import StrPath, file_hash


def record_reading(
    files: Iterable[str],
    domain: Domain | StrPath,
    interviewers: Sequence[str],
    model: StrPath | None,
    seed: int,
    options: Mapping[str, Any],
) -> ReadingRecord:
    from nl2ca.language.embedded.encoder import SHIPPED, locate
    from nl2ca.language.translation.settings import read_settings

    translator = options.get("translator")
    # Any function can stand in for a translator, whose model would take long to load.
    settings = read_settings(**{**options, "seed": seed, "translator": translator and str})
    roles = settings.roles
    named = {"revisor": [roles.revisor], "critics": roles.critics, "grounder": [roles.grounder]}
    return ReadingRecord(
        transcripts=tuple(map(input_file, dict.fromkeys(files))),
        domain=InputFile(file="domain") if isinstance(domain, Domain) else input_file(domain),
        interviewers=tuple(one_or_many(interviewers)),
        model=_revision(locate(path.name, model) for path in SHIPPED.iterdir()),
        own_model=model is not None,
        translator=_describe(translator) if translator else roles.translator.model if roles.translator else None,
        servers={role: names for role, some in named.items() if (names := tuple(s.model for s in some if s))},
        strategy=settings.strategy,
        mode=settings.mode,
        critics=settings.critics,
        depth=settings.depth,
        preferences=tuple(settings.preferences),
        seed=settings.seed,
        versions=versions_of(["numpy", "onnxruntime", "tokenizers", "py3langid"]),
    )


def _describe(translator: Any) -> str:
    if callable(translator):
        return "a function of our own"
    return f"a fine-tuned language model (revision {_revision(Path(translator).glob('adapter_*'))[:12]})"


def _revision(paths: Iterable[Path]) -> str:
    """The hash of what `sha256sum` prints for the files, in order of name."""
    lines = (f"{file_hash(path)}  {path.name}\n" for path in sorted(paths, key=lambda path: path.name))
    return hashlib.sha256("".join(lines).encode()).hexdigest()
