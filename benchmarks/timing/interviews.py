"""Simulated interviews in the demo's domain, and a stand-in for the model that reads them back.

The model would need hours for 1,000 interviews. With the stand-in, all the rest of `build` runs on them for real.
"""

import re
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any
from unittest.mock import patch

import nl2ca
from nl2ca import Agent, Domain, Rule, Transcript
from nl2ca.agent.evidence import Node, Phrase, Statement, Tree
from nl2ca.agent.store.review import parse_rule, stated
from nl2ca.language.extraction.extractor import Reading

TURN = 5  # statements in an answer
_CONDITIONS = {  # each with its meaning, and what the simulated drivers then tend to do
    "the car ahead is close": ("gap == close", "brake", "overtake"),
    "the car in front is far away": ("gap == far", "hold my speed", "stay in my lane"),
    "I am going slowly": ("speed == slow", "speed up"),
    "I am going fast": ("speed == fast", "hold my speed"),
    "the car ahead is braking": ("brake_lights == true", "brake"),
    "the left lane is clear": ("left_lane == clear", "overtake"),
    "the left lane is busy": ("left_lane == busy", "stay in my lane"),
    "my exit is coming up": ("exit_near == true", "move to the right lane"),
}
_NUMBERS = {
    "the gap is below": ("gap <", "brake", "overtake", "hold my speed"),
    "my speed is above": ("speed >", "brake", "hold my speed", "stay in my lane"),
}
_ACTIONS = {
    "speed up": "longitudinal == accelerate",
    "hold my speed": "longitudinal == keep",
    "brake": "longitudinal == brake",
    "overtake": "lateral == left",
    "stay in my lane": "lateral == stay",
    "move to the right lane": "lateral == right",
}
_PROHIBITION = "If the left lane is busy, I never overtake."
_WEATHER = ("raining", "foggy", "snowing", "dark", "windy")  # the domain lacks it
_QUESTIONS = ("How do you manage your speed?", "And changing lanes?", "What else matters to you?")
_RULE = re.compile(r"If (.+?)(?: and (.+))?, I (never )?(.+)\.")
_APPROVED = ("grounding", "operators", "sense", "condition", "negation", "numbers", "read-back")


def statement(random: Random, rule: bool = False) -> str:
    """Half are small talk, unless `rule`. One in fifty names a number, so that new people keep adding new rules."""
    draw = random.random() / (1 + rule)
    if draw > 0.5:
        return f"I have driven that road to work for {random.randint(2, 40)} years now, in one old car or another."
    if draw < 0.02:
        start = random.choice(list(_NUMBERS))
        return f"If {start} {random.randint(10, 130)}, I {random.choice(_NUMBERS[start][1:])}."
    if draw < 0.04:
        return _PROHIBITION
    if draw < 0.12:
        return f"If it is {random.choice(_WEATHER)}, I {random.choice(list(_ACTIONS))}."
    conditions = Random(random.randrange(12)).sample(list(_CONDITIONS), random.randint(1, 2))
    return f"If {' and '.join(conditions)}, I {random.choice(_CONDITIONS[conditions[0]][1:])}."


def interview(person: str, turns: int) -> str:
    random = Random(person)
    answers = (" ".join(statement(random) for _ in range(TURN)) for _ in range(turns))
    return "".join(f"Interviewer: {random.choice(_QUESTIONS)}\n\n{person}: {answer}\n\n" for answer in answers)


def build_without_model(*arguments: Any) -> Agent:
    with patch("nl2ca.language.extraction.api._reader", _stand_in):
        return nl2ca.build(*arguments)


def _stand_in(domain: Domain, *_: object) -> Callable[[Transcript], list[Reading]]:
    @cache
    def rule_of(form: str) -> tuple[Rule, dict[str, Any]]:
        ltl = str((rule := parse_rule(form, domain)).formula())
        fields = {"ltl": ltl, "rules": (rule.id,), "reading": (str(rule),), "outcome": "viable"}
        return rule, fields | {"tree": Tree(nodes=(Node(ltl=ltl, approvals=_APPROVED),))}

    def read(part: Transcript, said: Statement) -> Reading:
        if not (found := _RULE.fullmatch(part.text, said.start, said.end)):
            return Reading(said.but(reason="it states no rule of the speaker's own"))
        phrases = tuple(
            Phrase(start=found.start(n), end=found.end(n), role=role, meaning=_meaning(found[n]))
            for n, role in ((1, "condition"), (2, "condition"), (4, "action"))
            if found[n]
        )
        said = said.but(phrases=phrases, confidence=0.7 + said.start % 30 / 100)
        *conditions, action = (phrase.meaning for phrase in phrases)
        if not all(conditions):
            return Reading(said.but(outcome="inference error", reason=f"the domain lacks {found[1]!r}"))
        rule, fields = rule_of(f"if {' and '.join(conditions)} {'never' if found[3] else 'then'} {action}")
        return Reading(said := said.but(**fields), (stated(rule, said, part.file, part.participant),))

    return lambda part: [
        read(part, Statement(text=part.text[s.start : s.end], start=s.start, end=s.end, speaker=s.speaker))
        for s in part.sentences
        if not s.interviewer
    ]


def _meaning(words: str) -> str | None:
    start, _, number = words.rpartition(" ")
    if start in _NUMBERS:
        return f"{_NUMBERS[start][0]} {number}"
    return _CONDITIONS[words][0] if words in _CONDITIONS else _ACTIONS.get(words)
