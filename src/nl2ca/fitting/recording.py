"""Taking down what a fit is given, before the slow step begins."""

from nl2ca.agent.provenance import Fitting, input_file, versions_of
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.settings import FitSettings
from nl2ca.support.workers.fingerprint import fingerprint


def record_fitting(behavior: Behavior, settings: FitSettings) -> Fitting:
    return Fitting(
        behavior=input_file(behavior.source),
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
