"""Seeing: the visicon, attention, and the experiment window."""
