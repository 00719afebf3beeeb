"""What the cognitive model does with one question: an ACT-R model plays it, and an agent works out its chances."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from nl2ca.adviser.asking.advice import Reason
from nl2ca.adviser.asking.history import Recalled, replay
from nl2ca.adviser.distillation.episodes import shown_from
from nl2ca.adviser.distillation.prompts import Prompter
from nl2ca.adviser.tasks.chances import play_next
from nl2ca.adviser.tasks.making.studies import OrderedRows, episode_table, read_steps
from nl2ca.adviser.tasks.problems import filled
from nl2ca.adviser.tasks.simulator import Played, Simulator
from nl2ca.adviser.tasks.task import Task
from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import explain

_TRIALS = 1000  # of an ACT-R model, for one question
_EPISODES = 24  # of an agent, each with its own values for what is missing
_RARE = 0.05
_MATTERS = 0.005  # an input is needed if another value of it changes so many of the choices
_MOST_RULES = 5  # of an agent's, most of which always apply


class Playing:
    """`problems` are copies of the question's, each with its own draw for what is missing."""

    def __init__(
        self, simulator: Simulator, values: np.ndarray, persona: str | None, earlier: Sequence[Recalled], seed: int
    ) -> None:
        self._simulator, self._task, self._persona = simulator, simulator.task, persona
        random = np.random.default_rng(seed)
        self.past, self._seed = replay(simulator, earlier, random), seed
        self.shown, self.problems = self.past.shown, filled(self._task, values, random, _TRIALS)
        self._played = self._play(self.problems)
        self._own = self._played.matches(self._task, persona, None)
        self.shares = np.bincount(self._played.choice[self._own], minlength=len(self._task.choices)) / max(
            1, self._own.sum()
        )

    def prompt(self, prompter: Prompter, problem: np.ndarray, history: Sequence[str] | None) -> str:
        return prompter.direct(problem, self._persona) if history is None else prompter.after(problem, history)

    def depends_on(self, column: int) -> bool:
        changed = self._play(_shifted(self.problems, column)).choice != self._played.choice
        return changed[self._own].mean() > _MATTERS if self._own.any() else True

    def outcome(self, choice: int) -> tuple[str | None, float | None]:
        """The persona and the reward of a trial with this choice."""
        played, trial = self._played, self._trials(choice)[0]
        persona = list(self._task.personas)[played.persona[trial]] if played.persona[trial] >= 0 else None
        return persona, None if np.isnan(played.reward[trial]) else float(played.reward[trial])

    def reasons(self, choice: int) -> list[Reason]:
        """In the order of firing. Undocumented productions are left out, unless they all are."""
        played, productions = self._played.only(self._trials(choice)), self._simulator.model.productions
        trial = np.arange(count := len(played.choice)).repeat(np.diff(played.starts))
        reasons = [
            Reason(
                str(productions[number].name),
                productions[number].documentation,
                len(set(trial[played.fired == number])) / count,
            )
            for number in dict.fromkeys(played.fired.tolist())
        ]
        reasons = [reason for reason in reasons if reason.share >= _RARE]
        return [reason for reason in reasons if reason.text] or reasons

    def effects(self, choice: int) -> dict[str, str]:
        """From the trials of any persona that made this choice."""
        played = self._played
        found = [self._simulator.effects(played, trial) for trial in np.flatnonzero(played.choice == choice)[:100]]
        names = (slot.partition(".")[2] for slot in self._task.effects)
        said = {name: {effects.get(name) for effects in found} for name in names}
        return {
            name: (len(texts) == 1 and texts.pop()) or "the cognitive model cannot tell" for name, texts in said.items()
        }

    def _trials(self, choice: int) -> np.ndarray:
        return np.flatnonzero(self._own & (self._played.choice == choice))

    def _play(self, problems: np.ndarray) -> Played:
        random = np.random.default_rng([self._seed, len(self.past.seeds), 1])
        return play_next(self._simulator, self.past, problems, random).played


class Weighing:
    """The same for an agent with options or memory, for whom the history is the episode so far."""

    def __init__(self, agent: Agent, task: Task, values: np.ndarray, earlier: Sequence[Recalled], seed: int) -> None:
        columns = agent.domain.columns.but(episode=agent.domain.columns.episode or "an episode")  # to keep them apart
        self._agent, self._task = agent.but(domain=agent.domain.but(columns=columns)), task
        self._entries = [recalled.entry for recalled in earlier]
        random = np.random.default_rng(seed)
        self._earlier = [filled(task, recalled.values, random, 1)[0] for recalled in earlier]
        self.problems = filled(task, values, random, _EPISODES if np.isnan(values).any() else 1)
        self._chances = self._chances_in(self.problems)
        self.shares = self._chances.mean(0)
        self.shown = self._steps(self.problems[:1]).shown[shown_from(len(earlier)) : -1]

    def prompt(self, prompter: Prompter, problem: np.ndarray, history: Sequence[str] | None) -> str:
        return prompter.in_episode(problem, history or ())

    def depends_on(self, column: int) -> bool:
        return abs(self._chances_in(_shifted(self.problems, column)) - self._chances).sum(1).mean() / 2 > _MATTERS

    def outcome(self, choice: int) -> tuple[str | None, float | None]:
        return None, None  # only the person who asks can tell what it brought

    def reasons(self, choice: int) -> list[Reason]:
        """The strongest of the rules that favour it."""
        action, domain = list(self._task.choices)[choice], self._agent.fitted_domain
        found = explain(self._agent, self._table(self.problems[:1]), len(self._entries) + 1)[0]
        rules = [
            rule
            for rule in found.rules
            if (
                found.pulls[rule.id][action] > 0
                if rule.prefers
                else (getattr(rule.action, "name", "") == action) != rule.forbids
            )
        ]
        return [
            Reason(rule.id, "\n".join([rule.english(domain), *(f"“{source.text}”" for source in rule.sources)]), 1)
            for rule in rules[:_MOST_RULES]
        ]

    def effects(self, choice: int) -> dict[str, str]:
        return {}

    def _chances_in(self, problems: np.ndarray) -> np.ndarray:
        return self._steps(problems).chances[len(self._entries) :: len(self._entries) + 1]

    def _steps(self, problems: np.ndarray) -> OrderedRows:
        return read_steps(self._agent, self._table(problems), need_decisions=False)

    def _table(self, problems: np.ndarray) -> pd.DataFrame:
        episodes = np.array([[*self._earlier, problem] for problem in problems])
        choices, rewards = [entry.choice for entry in self._entries], [entry.reward for entry in self._entries]
        return episode_table(self._agent.domain, self._task, episodes, [*choices, None], [*rewards, None])


def _shifted(problems: np.ndarray, column: int) -> np.ndarray:
    changed = problems.copy()
    changed[:, column] = np.roll(problems[:, column], 1)
    return changed
