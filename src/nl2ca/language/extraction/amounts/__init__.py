"""Numbers in a phrase, with their units and comparisons."""
