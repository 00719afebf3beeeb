"""A first domain file, guessed from a behavior table, for the user to correct."""

from nl2ca.domain.drafting.draft import draft_domain

__all__ = ["draft_domain"]
