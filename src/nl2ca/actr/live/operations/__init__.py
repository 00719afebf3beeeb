"""ACT-R's commands, for a running model."""
