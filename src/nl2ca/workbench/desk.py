"""The agent that is being worked on. Its folder is the truth: what is held here is dropped when a file changes."""

import gc
import hashlib
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from flask import abort, current_app

from nl2ca.agent.agent import Agent
from nl2ca.agent.evidence import Statement, Verdict
from nl2ca.agent.results import Fit
from nl2ca.agent.store.folder import locked
from nl2ca.agent.store.queue import Place, in_review_order, judge, select_statements, stakes_of
from nl2ca.agent.store.review import REVIEW, ReviewWriter, apply_verdicts, key
from nl2ca.agent.store.storage import DOMAIN, RECORD, RULES, holds_agent, load_agent
from nl2ca.support.files import write_text
from nl2ca.workbench.jobs import BackgroundJob

_MOST_UNDONE = 200
_CHANGED = "This was changed elsewhere, in another tab or from the command line. Load the page again."


@dataclass(frozen=True)
class _Move:
    place: Place
    before: Agent


def seal(statement: Statement) -> str:
    """What a page showed of a statement, so that no verdict is given on a reading that the person never saw."""
    return hashlib.sha256(ascii((key(statement), statement.reading, statement.review)).encode()).hexdigest()[:16]


class Desk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.job: BackgroundJob | None = None
        self.earlier_fit: Fit | None = None  # before the latest refit
        self.lock = threading.RLock()
        self._agent: Agent | None = None
        self._stamp: list[object] = []
        self._moves: list[_Move] = []
        self._review = ReviewWriter()
        self._stakes: list[list[float]] = []
        self._queue: list[Place] = []

    @property
    def has_agent(self) -> bool:
        return holds_agent(self.folder)

    @property
    def agent(self) -> Agent:
        with self.lock:
            if (stamp := self._stamp_now()) != self._stamp or self._agent is None:
                agent = load_agent(self.folder)
                self._agent, self._stamp, self._moves, self._stakes = agent, stamp, [], stakes_of(agent)
                self._queue = in_review_order(agent, select_statements(agent), self._stakes)
                gc.freeze()  # or a search for cycles in a large agent stalls a verdict now and then
            return self._agent

    def queue(self, word: str = "", person: str = "", rule: str = "") -> list[Place]:
        """In the order that it had when the agent was loaded, so that its pages do not shift under a reviewer."""
        with self.lock:
            agent = self.agent
            if word or person or rule:
                return in_review_order(agent, select_statements(agent, word, person, rule), self._stakes)
            return [(d, s) for d, s in self._queue if not agent.documents[d].statements[s].review]

    @property
    def busy(self) -> bool:
        return bool(self.job and self.job.running)

    def record(self, place: Place, seen: str, verdict: Verdict, rules: Sequence[str]) -> None:
        with self.lock:
            agent = self.agent
            try:
                statement = agent.documents[place[0]].statements[place[1]]
            except IndexError:
                abort(409, _CHANGED)
            if seal(statement) != seen:
                abort(409, _CHANGED)
            judgement = judge(agent, statement, verdict, rules)
            self._write_review(text := self._review.with_verdict(agent.review_text, judgement))
            self._moves = [*self._moves[1 - _MOST_UNDONE :], _Move(place, agent)]
            judged = apply_verdicts(agent, {key(judgement): judgement}).but(review_text=text)
            # An earlier verdict may have dropped a rule that now comes back, and only the folder has its utility.
            regained = {rule.id for rule in judged.rules} - {rule.id for rule in agent.rules}
            was_fitted = agent.fit and any(regained & fit.rules.keys() for fit in agent.fit.decisions.values())
            self._agent = load_agent(self.folder) if was_fitted else judged  # a large agent takes seconds to load

    def undo(self) -> Place:
        with self.lock:
            if not (self.agent and self._moves):
                abort(409, "There is nothing to undo. A verdict from before a refit or a taught phrase can be changed.")
            self._write_review(self._moves[-1].before.review_text)
            self._agent = (move := self._moves.pop()).before
            return move.place

    def start(self, title: str, arguments: Sequence[str]) -> None:
        with self.lock:
            self.check_idle()
            self.job, self._moves = BackgroundJob(title, arguments), []  # the job makes the verdicts so far lasting

    def check_idle(self) -> None:
        if self.job and self.job.running:
            abort(409, f"{self.job.title} is under way. Wait for it, or stop it.")

    def _write_review(self, text: str) -> None:
        with locked(self.folder):
            if self._stamp_now() != self._stamp:
                abort(409, _CHANGED)
            if text:
                write_text(self.folder / REVIEW, text)
            else:
                (self.folder / REVIEW).unlink(missing_ok=True)
            self._stamp = self._stamp_now()

    def _stamp_now(self) -> list[object]:
        paths = (self.folder / name for name in (RECORD, DOMAIN, RULES, REVIEW))
        return [(each.st_ino, each.st_mtime_ns, each.st_size) for each in (p.stat() for p in paths if p.exists())]


def current_desk() -> Desk:
    return current_app.extensions["desk"]
