"""What a fit is asked to do."""

from dataclasses import dataclass
from typing import get_args

from nl2ca.agent.results import Method
from nl2ca.errors import InputError, check_count, suggest


@dataclass(frozen=True)
class FitSettings:
    method: Method = "likelihood"
    discover: int = 0  # the most rules to add from the data
    words: bool = True  # fit thresholds and noise
    individuals: bool = True
    folds: int = 5  # 0 skips cross-validation
    passes: int = 20  # of `crl`
    seed: int = 0

    def __post_init__(self) -> None:
        if self.method not in get_args(Method):
            raise InputError("method", f"there is no {self.method!r}; {suggest(self.method, get_args(Method))}")
        for name in ("discover", "folds", "passes", "seed"):
            check_count(name, getattr(self, name), 0)
        if self.folds == 1:
            raise InputError("folds", "cross-validation takes at least 2 folds; 0 skips it")
        if self.discover and self.method == "crl":
            raise InputError("discover", "it needs the method `likelihood`; the paper's learner adds no rules")
