"""Logs as experiment software writes them: whose rows they are, in which order, and what is wrong with them."""
