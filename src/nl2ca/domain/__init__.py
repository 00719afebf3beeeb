"""The domain file, the expressions that it allows, and the behavior tables that it describes."""

from nl2ca.domain.schema import MAX_DOMAIN_BYTES, Columns, Domain, Gymnasium, load_domain, parse_domain
from nl2ca.domain.variables import NUMBER, Attribute, Meaning, Name, Operator, OutcomeVariable, Value, Variable, spell

__all__ = [
    "MAX_DOMAIN_BYTES",
    "NUMBER",
    "Attribute",
    "Columns",
    "Domain",
    "Gymnasium",
    "Meaning",
    "Name",
    "Operator",
    "OutcomeVariable",
    "Value",
    "Variable",
    "load_domain",
    "parse_domain",
    "spell",
]
