"""Short rules that the data support and nobody said. Each is proposed on some folds and must help on another."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, product

import numpy as np

from nl2ca.agent.agent import Agent
from nl2ca.agent.choosing.perception import chances, count_cells, cuts_of, noisy
from nl2ca.agent.propositions import Action, Condition
from nl2ca.agent.rules import MAX_UTILITY, SIGMA, Rule
from nl2ca.domain.behavior import Behavior
from nl2ca.fitting.estimating.candidates import Linearized, all_conditions, compatible
from nl2ca.fitting.estimating.likelihood import log_likelihoods
from nl2ca.fitting.estimating.posterior import Posterior
from nl2ca.fitting.splits import Groups, decisions_in, groups_of

MAX_CONDITIONS = 3
FOLDS = 4
# In nats. There are hundreds of ways to extend a rule, and the best of them gains about CONDITION_PRICE by luck.
LEAST_MERIT, LEAST_GAIN, CONDITION_PRICE = 2.0, 3.0, 5.0
PLAINNESS = 0.5  # of two like rules, the one that neither forbids nor looks back wins
_BEAM = 8
_SHORTLIST = 10  # for each action, kind of rule and length
_MAX_NUMBERS = 30_000_000  # conditions times rows


def discover(
    agent: Agent, behavior: Behavior, most: int, most_cells: int, seed: int, watch: Callable[[Agent], None] | None
) -> Agent:
    """Add up to `most` rules, the best first. It stops early when no fold of any decision confirms another."""
    groups, conditions = groups_of(behavior), all_conditions(agent.domain, behavior)
    searches = [_Search(agent, name, behavior, conditions, groups, most_cells, seed) for name in decisions_in(behavior)]
    offers = {search: search.best(agent) for search in searches if conditions}
    for _ in range(most):
        waiting = {search: offer for search, offer in offers.items() if offer}
        if not waiting:
            break
        search = max(waiting, key=lambda search: waiting[search][0])
        others = [rule for rule in agent.rules if rule.action.decision != search.decision]
        agent = agent.but(rules=(*others, *waiting[search][1]))
        if watch:
            watch(agent)
        offers[search] = search.best(agent)
    return agent


class _Search:
    """For one decision. Each proposal is validated on the next fold in turn."""

    def __init__(
        self,
        agent: Agent,
        decision: str,
        behavior: Behavior,
        conditions: list[Condition],
        groups: Groups,
        most_cells: int,
        seed: int,
    ) -> None:
        self.decision, self.behavior, self.conditions, self.most_cells = decision, behavior, conditions, most_cells
        rows = np.flatnonzero(behavior.choices[decision] >= 0)
        rows = rows[np.argsort(groups.of_row[rows], kind="stable")]
        self.rows = rows[:: 1 + len(rows) * len(conditions) // _MAX_NUMBERS]
        self.groups, self.folds = groups.of_row[self.rows], groups.folds(FOLDS, seed)[self.rows]
        self.turn, self.refused = 0, set(agent.removed)
        self.chances = chances(conditions, agent.fitted_domain, agent.noise, behavior, self.rows)
        self.squares = np.square(self.chances)

    def best(self, agent: Agent) -> tuple[float, list[Rule]] | None:
        """The gain from one more rule, and all of the decision's rules refitted with it."""
        linear = Linearized.of(agent, self.decision, self.behavior, self.rows)
        before = log_likelihoods(agent, self.behavior, [self.decision]).sum()
        for _ in range(FOLDS):
            self.turn += 1
            if rule := self._propose(agent, linear, self.folds == self.turn % FOLDS):
                self.refused.add(str(rule))
                grown = agent.but(rules=(*agent.rules, rule))
                grown = Posterior(grown, self.behavior, decisions=[self.decision]).maximize(iterations=12)
                if (gain := log_likelihoods(grown, self.behavior, [self.decision]).sum() - before) > LEAST_GAIN:
                    return gain, grown.rules_for(self.decision)
        return None

    def _propose(self, agent: Agent, linear: Linearized, validating: np.ndarray) -> Rule | None:
        names = list(agent.domain.decisions[self.decision])
        found = list(dict.fromkeys(self._shortlist(agent, linear, ~validating)))
        if not found or validating.all() or not validating.any():
            return None
        shifts = [self.chances[list(when)].prod(0) * linear.shift(action, forbids) for when, action, forbids in found]
        sizes, gains, confirmed = linear.gains(
            np.array(shifts), np.array([a for _, a, _ in found]), self.groups, validating
        )
        merits = gains - [self._price(when, forbids) for when, _, forbids in found]
        known = self.refused | set(map(str, agent.rules))
        for at in np.argsort(-merits)[:_BEAM]:
            when, action, forbids = found[at]
            if confirmed[at] > 0 and merits[at] > LEAST_MERIT:
                strength = np.log(np.expm1(min(sizes[at], 3)) if forbids else sizes[at])
                rule = Rule(
                    when=tuple(self.conditions[number] for number in when),
                    action=Action(self.decision, names[action]),
                    forbids=forbids,
                    utility=np.clip(SIGMA * strength + (not forbids) * linear.usual[action], -MAX_UTILITY, MAX_UTILITY),
                    origin="data",
                )
                if str(rule) not in known:
                    return rule
        return None

    def _price(self, when: tuple[int, ...], forbids: bool) -> float:
        return CONDITION_PRICE * (len(when) - 1) + PLAINNESS * (forbids + sum(self.conditions[at].lag for at in when))

    def _shortlist(
        self, agent: Agent, linear: Linearized, training: np.ndarray
    ) -> Iterator[tuple[tuple[int, ...], int, bool]]:
        """A beam search. It also starts from the agent's own rules, which finds the exceptions to them."""
        number_of = {condition: number for number, condition in enumerate(self.conditions)}
        own = {
            rule.when for rule in agent.rules_for(self.decision) if not rule.prefers and len(rule.when) < MAX_CONDITIONS
        }
        starts = sorted(
            {(), *(tuple(sorted(map(number_of.__getitem__, w))) for w in own if number_of.keys() >= set(w))}
        )
        allowed = self._allowed(agent)
        for action, forbids in product(range(len(linear.usual)), (False, True)):
            shift, share = linear.shift(action, forbids) * training, linear.probabilities[action]
            slope, curve, parents = shift * linear.surprises[action], shift**2 * share * (1 - share), starts
            while parents:
                within = np.array([self.chances[list(parent)].prod(0) for parent in parents])
                slopes, curves = (within * slope) @ self.chances.T, (within**2 * curve) @ self.squares.T
                merits = np.maximum(slopes, 0) ** 2 / (curves * (1 - curves / (curve.sum() + 1)) + 1)
                best: dict[tuple[int, ...], None] = {}
                for flat in np.argsort(-merits, axis=None)[: 40 * _SHORTLIST].tolist():
                    parent, added = parents[flat // merits.shape[1]], flat % merits.shape[1]
                    if len(best) < _SHORTLIST and allowed(parent, added):
                        best[tuple(sorted((*parent, added)))] = None
                if parents is starts:  # the best single conditions always stay in the race
                    singles = (added for added in np.argsort(-merits[0]).tolist() if allowed((), added))
                    best = dict.fromkeys([*((added,) for added in islice(singles, _BEAM // 2)), *best])
                yield from ((when, action, forbids) for when in best)
                parents = [when for when in best if len(when) < MAX_CONDITIONS][:_BEAM]

    def _allowed(self, agent: Agent) -> Callable[[tuple[int, ...], int], bool]:
        domain, variables = agent.fitted_domain, noisy(agent.noise)
        cuts = cuts_of((c for rule in agent.rules_for(self.decision) for c in rule.when), domain, variables)

        @cache
        def allowed(parent: tuple[int, ...], added: int) -> bool:
            *rest, last = when = [self.conditions[number] for number in (*parent, added)]
            more = {sense: at | cuts.get(sense, set()) for sense, at in cuts_of(when, domain, variables).items()}
            return compatible(rest, last) and count_cells(cuts | more) <= max(self.most_cells, count_cells(cuts))

        return allowed
