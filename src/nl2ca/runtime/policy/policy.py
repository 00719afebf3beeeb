"""Any agent as the policy of a Gymnasium environment."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, SupportsFloat

import numpy as np
import pandas as pd

from nl2ca.agent.agent import Agent
from nl2ca.agent.store.storage import load_agent
from nl2ca.errors import InputError, check_count, need_extra
from nl2ca.runtime.policy.spaces import Actions, read_observation
from nl2ca.runtime.production.observing import blank_observation, unknowable
from nl2ca.support.files import StrPath
from nl2ca.support.progress import track

if TYPE_CHECKING:
    from gymnasium import Env, Space

MAX_EPISODES, MAX_STEPS = 1_000_000, 100_000


class Policy:
    """
    policy = Policy(agent, env.action_space, seed=1)
    policy.reset()  # with each env.reset()
    observation, reward, *_ = env.step(policy(observation))
    policy.observe(reward)  # if the domain has outcomes
    """

    def __init__(
        self,
        agent: Agent | StrPath,
        action_space: "Space",
        *,
        observation_space: "Space | None" = None,
        seed: int = 0,
        learning: bool = False,
    ) -> None:
        from nl2ca.runtime.production.runner import (
            Runner,  # the first import compiles the engine, so errors come before it
        )

        self.runner = Runner(agent, seed=seed, learning=learning)
        self._domain = domain = self.runner.agent.domain
        source = f"the domain file of {domain.name}"
        if not domain.gymnasium:
            raise InputError(source, "it has no `gymnasium` section; add one to domain.yaml in the agent's folder")
        self._mapping, unknown = domain.gymnasium, unknowable(domain, domain.gymnasium.observation)
        for condition in (c for rule in self.runner.agent.rules for c in rule.conditions if c.variable in unknown):
            cause = f"rules test {condition.variable}, which is neither listed here nor derived from what is"
            raise InputError(source, cause, "field gymnasium.observation")
        self._actions, self._blank = Actions(domain, self._mapping, action_space), blank_observation(domain)
        self._observed, outcomes = observation_space, [name for name, o in domain.outcomes.items() if not o.formula]
        self._reward = self._mapping.reward or (outcomes[0] if len(outcomes) == 1 else None)

    def __call__(self, observation: Any) -> Any:
        seen = read_observation(observation, self._domain, self._mapping, self._observed)
        return self._actions.encode(self.runner.decide(self._blank | seen))

    def observe(self, reward: SupportsFloat) -> None:
        """The environment's reward for the latest action, as the outcome that the domain file names."""
        if self._reward:
            self.runner.observe({self._reward: float(reward)})

    def reset(self, new_person: bool = False) -> None:
        """Forget earlier steps."""
        self.runner.reset(new_person)


def play(
    agent: Agent | StrPath, environment: "Env | str | None" = None, episodes: int = 100, *, seed: int = 0
) -> pd.DataFrame:
    """For each episode, its `steps` and `reward`, and the `random_reward` of random actions from the same start."""
    check_count("episodes", episodes, 1, MAX_EPISODES)
    check_count("seed", seed, 0)
    need_extra("gymnasium", "gymnasium")
    agent = load_agent(agent)
    with ExitStack() as opened:
        named = environment is None or isinstance(environment, str)
        env: Any = opened.enter_context(_make(environment, agent)) if named else environment
        policy, rows = Policy(agent, env.action_space, observation_space=env.observation_space, seed=seed), []
        env.action_space.seed(seed)
        for start in track(np.random.default_rng(seed).integers(2**31, size=episodes).tolist(), "Playing"):
            policy.reset(new_person=True)
            rows.append((*_episode(env, policy, start), _episode(env, lambda _: env.action_space.sample(), start)[1]))
    return pd.DataFrame(rows, pd.RangeIndex(1, episodes + 1, name="episode"), ["steps", "reward", "random_reward"])


def _make(name: Any, agent: Agent) -> "Env":
    import gymnasium

    if not (name := name or (agent.domain.gymnasium and agent.domain.gymnasium.environment)):
        raise InputError("environment", "name one with --environment, or in the domain file's `gymnasium` section")
    try:
        return gymnasium.make(name)
    except (gymnasium.error.Error, ImportError) as error:
        raise InputError("environment", f"{name} cannot be made: {error}") from None


def _episode(env: "Env", act: Callable[[Any], Any], seed: int) -> tuple[int, float]:
    (observation, _), steps, total, ended = env.reset(seed=seed), 0, 0.0, False
    while not ended and steps < MAX_STEPS:
        observation, reward, terminated, truncated, _ = env.step(act(observation))
        if isinstance(act, Policy):
            act.observe(reward)
        steps, total, ended = steps + 1, total + float(reward), terminated or truncated
    return steps, total
