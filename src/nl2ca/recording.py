"""Taking down what goes into an agent, before the slow step that uses it."""

import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from nl2ca.agent.provenance import Fitting, Input, Reading, versions_of
from nl2ca.arguments import one_or_many
from nl2ca.behavior import Behavior
from nl2ca.domain import Domain
from nl2ca.files import StrPath, file_hash
from nl2ca.fitting.settings import Settings
from nl2ca.workers.fingerprint import fingerprint


def record_reading(
    files: Iterable[str],
    domain: Domain | StrPath,
    interviewers: Sequence[str],
    model: StrPath | None,
    seed: int,
    options: Mapping[str, Any],
) -> Reading:
    from nl2ca.embedded.encoder import SHIPPED, locate
    from nl2ca.translation.settings import read_settings

    translator = options.get("translator")
    # Any function can stand in for a translator, whose model would take long to load.
    settings = read_settings(**{**options, "seed": seed, "translator": translator and str})
    roles = settings.roles
    named = {"revisor": [roles.revisor], "critics": roles.critics, "grounder": [roles.grounder]}
    return Reading(
        transcripts=tuple(map(_input, dict.fromkeys(files))),
        domain=Input(file="domain") if isinstance(domain, Domain) else _input(domain),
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


def record_fitting(behavior: Behavior, settings: Settings) -> Fitting:
    return Fitting(
        behavior=_input(behavior.source),
        values=fingerprint(
            behavior.variables, behavior.choices, behavior.participants, behavior.episodes, behavior.times
        ),
        participants=len([name for name in behavior.participant_names if name]),
        discover=settings.discover,
        words=settings.words,
        individuals=settings.individuals,
        folds=settings.folds,
        passes=settings.passes,
        versions=versions_of(["numpy", "scipy", "scikit-learn", "numba"]),
    )


def _describe(translator: Any) -> str:
    if callable(translator):
        return "a function of our own"
    return f"a fine-tuned language model (revision {_revision(Path(translator).glob('adapter_*'))[:12]})"


def _revision(paths: Iterable[Path]) -> str:
    """The hash of what `sha256sum` prints for the files, in order of name."""
    lines = (f"{file_hash(path)}  {path.name}\n" for path in sorted(paths, key=lambda path: path.name))
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _input(path: StrPath) -> Input:
    """A data frame has no file, and a pipe cannot be read twice."""
    return Input(file=os.fspath(path), sha256=file_hash(path) if Path(path).is_file() else None)
