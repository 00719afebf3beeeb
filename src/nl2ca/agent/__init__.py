"""Rules and agents: their data, their choices and their files."""
