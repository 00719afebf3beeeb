"""Agents at the wheel: scenarios, their measures, recording people, and following real cars."""
