"""Production compilation."""
