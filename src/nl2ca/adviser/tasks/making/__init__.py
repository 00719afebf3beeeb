"""Making a task from what a user brings: a bare model, a Python function or an agent."""
