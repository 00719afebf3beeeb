"""How a first translation is refined. `translate`, `extract`, `build` and `benchmark` take these as keywords."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args

from nl2ca.errors import InputError, check_count, suggest
from nl2ca.language.llm.servers import Servers, connect
from nl2ca.language.llm.settings import Roles, Server
from nl2ca.language.translation.finetuned import FineTuned, served
from nl2ca.support.arguments import one_or_many

Mode = Literal["literal", "supply"]
Strategy = Literal["critic-tree", "fine-tuned", "end-to-end", "self-refine"]
T = TypeVar("T")
R = TypeVar("R")

MAX_CRITICS, MAX_DEPTH = 8, 5
MAX_CHARACTERS = 10_000  # of one statement


@dataclass(frozen=True)
class CriticSettings:
    critics: int = 2  # δ, the LLM critics of each node; 0 turns off every critic, with or without an LLM
    depth: int = 2
    preferences: Sequence[str] = ()
    llm: Servers | None = None
    translator: Callable[[str], str] | None = None  # writes the first formula, in place of the embedded model
    mode: Mode = "literal"
    strategy: Strategy = "critic-tree"
    seed: int = 0

    def __post_init__(self) -> None:
        for name, value, most in (("critics", self.critics, MAX_CRITICS), ("depth", self.depth, MAX_DEPTH)):
            check_count(name, value, 0, most)
        for name, word, kind in (("mode", self.mode, Mode), ("strategy", self.strategy, Strategy)):
            if word not in get_args(kind):
                raise InputError(name, f"there is no {word!r}; {suggest(word, get_args(kind))}")
        for name, wanted in (
            ("supply mode", self.mode == "supply"),
            ("a preference", self.preferences and not self.roles.critics),
            (self.strategy, self.unaided),
        ):
            if wanted and not self.roles.revisor:
                raise InputError(name, "it needs an LLM as revisor; name one with --llm")
        if self.strategy == "fine-tuned" and not self.translator:
            raise InputError(self.strategy, "it needs --translator, or a server as translator")

    @property
    def roles(self) -> Roles:
        return self.llm.roles if self.llm else Roles.model_construct(cache=False)

    @property
    def unaided(self) -> bool:
        """Whether the revisor starts from the text alone."""
        return self.strategy in ("end-to-end", "self-refine")

    @property
    def embedded(self) -> bool:
        """Whether the embedded model writes the first formula."""
        return not (self.unaided or self.translator)

    @property
    def revisor(self) -> Server | None:
        return None if self.strategy == "fine-tuned" else self.roles.revisor

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        return self.llm.map(work, items) if self.llm else map(work, items)


def read_settings(
    llm: Any = None, translator: Any = None, preferences: Sequence[str] = (), **rest: Any
) -> CriticSettings:
    """`llm` is what `connect` takes or gives. `translator` is a folder from `finetune`, or a function of the text."""
    servers = None if llm is None else connect(llm)
    if translator is None:
        translator = served(servers, servers.roles.translator) if servers and servers.roles.translator else None
    elif not callable(translator):
        translator = FineTuned(translator)
    return CriticSettings(llm=servers, translator=translator, preferences=tuple(one_or_many(preferences or ())), **rest)
