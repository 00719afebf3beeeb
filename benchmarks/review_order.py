"""How much a simulated reviewer's first verdicts correct, in the order of `nl2ca review` and in other orders.

    python benchmarks/review_order.py DATA/studies/homes DATA/studies/shj DATA/studies/boxes [--keep DIR]

The reviewer answers from `labels.jsonl`, which gives each person's rules but not where they were said. Each is taken
to be said in the statement that is nearest to it, in reading or else in words. Shown a statement, the reviewer keeps
its right rules, drops its wrong ones, and adds the missing ones that were said in those words.

An error is a rule of a person's that the labels do not bear out, or a labelled one that their rules do not. Rules bear
one out if they say the same in 80% of the rows where it applies.
"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import nl2ca
from nl2ca import Agent, Rule
from nl2ca.agent.choosing.matching import match
from nl2ca.agent.evidence import Document, Statement
from nl2ca.agent.store.queue import judge
from nl2ca.agent.store.review import add_to_review, apply_review, key, parse_rule
from nl2ca.domain import spell

VERDICTS, DRAWS, AGREEMENT = 25, 40, 0.8
# The labels' own names, as the domain's memory has them.
RELATIVE = {
    "stay": "more chosen_last",
    "switch": "less chosen_last",
    "best": "more outcome_mean",
    "risky": "more outcome_spread",
    "safe": "less outcome_spread",
}
RENAMED = {"losses_in_a_row": "outcome_negative_in_a_row"}

Queued = tuple[Document, Statement]


def labelled(label: dict[str, Any], field: str) -> Iterator[str]:
    for name, sign, _ in label.get("prefer", ()) if field == "rules" else ():
        yield f"prefer choice with {'more' if sign > 0 else 'less'} {name}"
    for rule in label.get(field, ()):
        when = " and ".join(f"{RENAMED.get(name, name)} {op} {spell(value)}" for name, op, value in rule["when"])
        action = rule["then"]["choice"]
        then = f"prefer choice with {RELATIVE[action]}" if action in RELATIVE else f"then choice == {action}"
        yield f"if {when} {then}" if when else then


def stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{3,}|\d+", text.lower())}


class Reviewer:
    def __init__(self, study: Path, agent: Agent, whole_report: bool) -> None:
        self.agent, self.whole_report = agent, whole_report
        self.rule = cache(lambda form: parse_rule(form, agent.domain))
        behavior = nl2ca.read_behavior(study / "train.csv", agent.domain)
        self.rows = cache(lambda form: match([self.rule(form)], agent.domain, behavior).any([True]))
        self.stated, self.allowed = {}, {}
        for label in map(json.loads, (study / "labels.jsonl").read_text("utf-8").splitlines()):
            stated, implied = ([str(self.rule(f)) for f in labelled(label, field)] for field in ("rules", "implied"))
            self.stated[label["participant"]], self.allowed[label["participant"]] = stated, stated + implied
        self.borne_out = cache(self._borne_out)
        self.said_in = cache(self._said_in)

    def _borne_out(self, form: str, others: frozenset[str]) -> bool:
        own, rows = self.rule(form), self.rows(form)
        alike = [self.rows(f) for f in others if (self.rule(f).action, self.rule(f).verb) == (own.action, own.verb)]
        return bool(alike) and (np.any(alike, 0) & rows).sum() >= AGREEMENT * rows.sum()

    def _said_in(self, person: str, form: str) -> Statement | None:
        rule: Rule = self.rule(form)
        words = stems(rule.english(self.agent.domain).removeprefix("When "))

        def nearness(said: Statement) -> tuple[float, int, int]:
            parts = {rule.action, *rule.when}
            read = [{self.rule(each).action, *self.rule(each).when} for each in said.reading]
            overlap = max((len(parts & each) / len(parts | each) for each in read), default=0)
            return overlap * (overlap >= 0.5), len(words & stems(said.text)), len(said.text)

        own = (said for each in self.agent.documents if each.participant == person for said in each.statements)
        return max(own, key=nearness, default=None)

    def missing(self, person: str, given: Iterable[str]) -> list[str]:
        return [form for form in self.stated[person] if not self.borne_out(form, frozenset(given))]

    def right(self, person: str, forms: Iterable[str]) -> list[str]:
        return [form for form in forms if self.borne_out(form, frozenset(self.allowed[person]))]

    def errors_of(self, person: str, given: set[str]) -> int:
        return len(given) - len(self.right(person, given)) + len(self.missing(person, given))

    def errors(self, agent: Agent) -> int:
        return sum(self.errors_of(*each) for each in rules_by_person(agent).items())

    def answer(self, person: str, said: Statement, given: set[str]) -> tuple[list[str], set[str]]:
        """The rules that the statement should give, and all of the person's after that."""
        kept = self.right(person, said.reading)
        given = (given - set(said.reading if said.rules else ())) | set(kept)
        added = [form for form in self.missing(person, given) if self._shown(self.said_in(person, form), said)]
        return kept + added, given | set(added)

    def corrected(self, queue: Sequence[Queued]) -> int:
        given, judgements = rules_by_person(self.agent), []
        for document, said in queue[:VERDICTS]:
            forms, given[document.participant] = self.answer(document.participant, said, given[document.participant])
            verdict = "accept" if forms == list(said.reading) else "correct" if forms else "reject"
            judgements.append(judge(self.agent, said, verdict, forms if verdict == "correct" else ()))
        reviewed = apply_review(self.agent.but(review_text=add_to_review("", judgements)))
        return self.errors(self.agent) - self.errors(reviewed)

    def knowing_the_answers(self) -> list[Queued]:
        """Each time the statement whose verdict corrects most, which no real order can know."""
        given, queue = rules_by_person(self.agent), []
        left = [(document, said) for document in self.agent.documents for said in document.statements]

        def change(queued: Queued) -> int:
            who = queued[0].participant
            return self.errors_of(who, self.answer(who, queued[1], given[who])[1]) - self.errors_of(who, given[who])

        for _ in range(VERDICTS):
            queue.append(best := min(left, key=change))
            left.remove(best)
            given[best[0].participant] = self.answer(best[0].participant, best[1], given[best[0].participant])[1]
        return queue

    def _shown(self, source: Statement, said: Statement) -> bool:
        return self.whole_report or (source.start < said.end and said.start < source.end)


def rules_by_person(agent: Agent) -> dict[str, set[str]]:
    found = defaultdict(set)
    for document in agent.documents:
        found[document.participant] |= {form for said in document.statements if said.rules for form in said.reading}
    return found


def least_certain_first(agent: Agent) -> list[Queued]:
    """The order of version 0.2: the withheld, and then the rest, each by rising confidence."""
    read = {
        key(said): (each, said) for each in agent.documents for said in each.statements if said.ltl or said.withheld
    }
    return sorted(read.values(), key=lambda q: (not q[1].withheld, 0.5 if q[1].confidence is None else q[1].confidence))


def scores(reviewer: Reviewer) -> dict[str, float]:
    agent, random = reviewer.agent, Random(0)
    read = least_certain_first(agent)
    return {
        "errors": reviewer.errors(agent),
        "our order": reviewer.corrected(nl2ca.review_queue(agent)),
        "least certain first": reviewer.corrected(read),
        "at random": np.mean([reviewer.corrected(random.sample(read, VERDICTS)) for _ in range(DRAWS)]),
        "knowing the answers": reviewer.corrected(reviewer.knowing_the_answers()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("studies", type=Path, nargs="+")
    parser.add_argument("--texts", default="texts_heldout", help="which reports: texts or texts_heldout")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the readings between runs")
    parser.add_argument("--whole-report", action="store_true", help="any verdict adds all that the person lacks")
    args, total = parser.parse_args(), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        for study in args.studies:
            if not (folder := Path(args.keep or scratch, f"{study.name}-{args.texts}")).joinpath("agent.json").exists():
                nl2ca.build([study / f"{args.texts}.csv"], study / "domain.yaml", out=folder)
            total.update(found := scores(Reviewer(study, nl2ca.load_agent(folder), args.whole_report)))
            print(f"{study.name}:", ", ".join(f"{name} {value:.4g}" for name, value in found.items()), flush=True)
    print("all:", ", ".join(f"{name} {value:.4g}" for name, value in total.items()))


if __name__ == "__main__":
    main()
