"""Grounding the propositions of an LLM's formula. The grounder names them, and cannot touch the formula's shape."""

import json
import re

from nl2ca.agent.propositions import parse_proposition
from nl2ca.domain import NUMBER, Domain, spell
from nl2ca.language.extraction.formulas import NoRuleError, to_rules
from nl2ca.language.extraction.servers.prompts import list_propositions
from nl2ca.language.llm.servers import Servers, says
from nl2ca.language.translation.prompts import Reply, ask
from nl2ca.language.translation.refinement import try_parse
from nl2ca.logic import Formula, atom

ATTEMPTS = 3

_JOB = """\
For each of the `phrases` of the formula, in order, give the one proposition from the lists that says the same in this \
text, or null if none does. A near miss is worse than null. Write != for "is not".
Reply with a JSON object whose one key, `meanings`, holds that list."""


class _Meanings(Reply):
    meanings: list[str | None]


def known(name: str, domain: Domain) -> str | None:
    """The domain's own spelling of a proposition."""
    try:
        return str(parse_proposition(name, domain))
    except ValueError:
        return None


def unknown(formula: Formula, domain: Domain) -> list[str]:
    return [name for name in formula.atoms() if not known(name, domain)]


class Aligner:
    def __init__(self, domain: Domain, llm: Servers | None) -> None:
        self.domain, self.llm = domain, llm
        values = [spell(value) for each in domain.variables.values() for value in (*each.values, *each.words)]
        values += [name for actions in domain.decisions.values() for name in actions]
        name, value = (
            "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
            for words in ([*domain.variables, *domain.decisions], values)
        )
        self._bare = re.compile(rf'"[^"]*"|(?<!\w)((?:{name})\s*(?:[=!<>]=|[<>=])\s*(?:{NUMBER}|{value}))(?!\w)')

    def ground(self, text: str, ltl: str) -> str:
        """Models often forget the quotes around a proposition, which is no reason to ask again."""
        formula = try_parse(self._bare.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], ltl))
        if not formula:
            return ltl
        formula = formula.substitute(lambda name: atom(known(name, self.domain) or name))
        return str(self._ask(text, formula))

    def _ask(self, text: str, formula: Formula) -> Formula:
        """A rule that fails to load goes back with its error. If none loads, the phrases stay unknown."""
        phrases = unknown(formula, self.domain)
        if not (phrases and self.llm and self.llm.roles.grounder):
            return formula
        messages = ask(list_propositions(self.domain), _JOB, text=text, formula=str(formula), phrases=phrases)
        for _ in range(ATTEMPTS):
            if not (reply := self.llm.ask(self.llm.roles.grounder, messages, _Meanings)):
                break
            try:
                return self._load(formula, phrases, reply.meanings)
            except ValueError as error:
                complaint = f"The rule fails to load: {json.dumps(str(error))}\nCorrect the meanings, in JSON."
                messages += (says("assistant", reply.model_dump_json()), says("user", complaint))
        return formula

    def _load(self, formula: Formula, phrases: list[str], meanings: list[str | None]) -> Formula:
        if len(meanings) != len(phrases):
            raise ValueError(f"there are {len(phrases)} phrases, but {len(meanings)} meanings")
        names = {
            phrase: str(parse_proposition(meaning.strip('"'), self.domain))
            for phrase, meaning in zip(phrases, meanings, strict=True)
            if meaning
        }
        grounded = formula.substitute(lambda name: atom(names.get(name, name)))
        try:
            to_rules(grounded, self.domain)
        except NoRuleError as error:
            if error.outcome != "inference error":  # that one is the statement's doing, and no fault of the grounder's
                raise ValueError(error.reason) from None
        return grounded
