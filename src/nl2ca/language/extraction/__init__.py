"""From statements to rules: grounding in a domain, outcomes and duplicates."""
