"""How rules match the rows of a table, and choose."""
