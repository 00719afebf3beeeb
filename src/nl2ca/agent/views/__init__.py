"""An agent, and what it made of a table, set out for people to read."""
