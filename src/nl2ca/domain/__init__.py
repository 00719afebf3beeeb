"""The domain file, the expressions that it allows, and the behavior tables that it describes."""

from nl2ca.domain.schema import (
    MAX_DOMAIN_BYTES,
    NUMBER,
    Columns,
    Domain,
    Gymnasium,
    Meaning,
    Name,
    Operator,
    Value,
    Variable,
    load_domain,
    parse_domain,
    spell,
)

__all__ = [
    "MAX_DOMAIN_BYTES",
    "NUMBER",
    "Columns",
    "Domain",
    "Gymnasium",
    "Meaning",
    "Name",
    "Operator",
    "Value",
    "Variable",
    "load_domain",
    "parse_domain",
    "spell",
]
