"""An agent on the ACT-R engine, one step at a time, for a task that a program plays."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from nl2ca.actr.parameters import is_number
from nl2ca.actr.session import Session
from nl2ca.agent.agent import Agent
from nl2ca.agent.rules import DECAY, LEARNING_RATE, Rule
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError, check_count
from nl2ca.runtime.production.lowering import LONGEST_STEP, lower
from nl2ca.runtime.production.names import START
from nl2ca.runtime.production.observing import Observer
from nl2ca.support.files import StrPath

MAX_PACE = 100


class Firing(NamedTuple):
    time: float  # in seconds, on the runner's clock
    production: str
    rule: Rule | None  # None for perceiving and guessing


class Runner:
    """
    runner = Runner(agent, seed=1, learning=True)
    actions = runner.decide({"size": 12.5, "colour": "red"})
    runner.observe({"points": 3})  # if the domain has outcomes
    """

    def __init__(self, agent: Agent | StrPath, *, seed: int = 0, learning: bool = False, pace: int = 1) -> None:
        """`pace` is how many decisions make one step back, for a task that decides more often than the fit's rows."""
        check_count("pace", pace, 1, MAX_PACE)
        self.agent = load_agent(agent)
        self._lowered = lowered = lower(self.agent, pace=pace)
        parameters = replace(lowered.model.parameters, ul=learning, alpha=LEARNING_RATE, reward_decay=DECAY)
        self._session, self._learning = Session(replace(lowered.model, parameters=parameters), seed=seed), learning
        self._observer = Observer(lowered.situation, seed)
        self._firing_ms = round(1000 * parameters.dat)
        self._firings: list[tuple[int, str]] = []
        self._unrewarded: dict[str, int] = {}  # when each production last fired

    def decide(self, observation: Mapping[str, Any]) -> dict[str, str]:
        """An action for each decision. The observation has every variable, with None or NaN for one that is unknown."""
        self._session.modify("imaginal", self._observer.situation(observation))
        self._firings = self._session.run(LONGEST_STEP).firings
        actions: dict[str, str] = dict.fromkeys(self._lowered.decisions, "")
        for time, production in self._firings:
            self._unrewarded[production] = time
            if action := self._lowered.actions.get(production):
                actions[action.decision] = action.name
        self._observer.note(actions)
        return actions

    def observe(self, outcomes: Mapping[str, Any]) -> None:
        """What followed the latest decision, for the agent's memory. A decision named here replaces the agent's own."""
        self._observer.note(outcomes)

    @property
    def strategies(self) -> dict[str, int]:
        """For each decision that has several, the number of the strategy in the latest step, from 1."""
        return {decision: position + 1 for decision, position in self._observer.strategies.items()}

    @property
    def firings(self) -> list[Firing]:
        """The productions of the latest step."""
        return [Firing(time / 1000, name, self._lowered.rules.get(name)) for time, name in self._firings]

    @property
    def fired(self) -> list[Rule]:
        """The latest step's `never` rules that objected, and then the rules that won. A guess has no rule."""
        return [self._lowered.rules[name] for _, name in self._firings if name in self._lowered.rules]

    @property
    def reaction_time(self) -> float:
        """Seconds from the latest observation to its last action."""
        return len(self._firings) * self._firing_ms / 1000

    @property
    def time(self) -> float:
        return self._session.time

    @property
    def utilities(self) -> dict[str, float]:
        """By production, for those that choose an action by a rule."""
        rules, actions = self._lowered.rules, self._lowered.actions
        return {name: value for name, value in self._session.utilities.items() if name in rules and name in actions}

    def wait(self, seconds: float) -> None:
        """Let the task's time pass, so that a later reward is worth less to the rules that have fired."""
        self._session.step(seconds)

    def reward(self, amount: float) -> dict[str, float]:
        """Each production's share `amount - β·Δt`, for its latest firing since the last reward (equation 2).

        With `learning`, every one of those firings also moves its production's utility towards its share (equation 3).
        """
        if not is_number(amount):
            raise InputError("reward", f"must be a finite number, not {amount!r}")
        now = self.time + self._firing_ms / 1000  # Δt runs from selection, which comes before firing
        shares = {name: amount - DECAY * (now - time / 1000) for name, time in self._unrewarded.items()}
        self._close_chain(amount)
        return shares

    def reset(self, new_person: bool = False) -> None:
        """Start a new episode: earlier steps are forgotten and get no reward. Learned utilities stay."""
        self._observer.restart(new_person)
        self._session.set("goal", START)
        self._firings = []
        self._close_chain(None)

    def _close_chain(self, reward: float | None) -> None:
        self._unrewarded = {}
        if self._learning:
            self._session.reward(reward)
