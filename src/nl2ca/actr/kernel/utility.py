"""Utility learning.

ACT-R lists every selection since the last reward. Successive updates of one production add up to a single update,
with a larger weight and a weighted mean time of selection, so two numbers for each production do for any wait.
"""

from nl2ca.actr.kernel import layout as k
from nl2ca.actr.kernel.basics import hooked, note, single
from nl2ca.actr.kernel.jit import Machine, compiled, inlined


@inlined
def credit(m: Machine, production: int) -> None:
    rule, alpha, state = m.rules[production], m.settings.alpha, m.state
    if not rule.credited:
        rule.credited, rule.weight, rule.selected_at = True, alpha, state.now
        m.credited[state.credited_count] = production
        state.credited_count += 1
    elif alpha:
        rule.weight += alpha * (1 - rule.weight)
        rule.selected_at += alpha / rule.weight * (state.now - rule.selected_at)


@compiled
def give_reward(m: Machine, reward: float) -> None:
    """Anything but a number is the null reward, which only ends the episode."""
    note(m, k.REWARDED, 0, reward)
    reward = hooked(m, k.ON_REWARD, reward, 0.0, reward)
    for i in range(m.state.credited_count):
        rule = m.rules[m.credited[i]]
        rule.credited = False
        if reward < k.NIL and not rule.fixed:
            waited = single((m.state.now - rule.selected_at) / 1000)
            error = single(single(reward - m.settings.reward_decay * waited) - rule.utility)
            rule.utility = single(rule.utility + single(rule.weight * error))
            note(m, k.UTILITY, m.credited[i], rule.utility)
    m.state.credited_count = 0
