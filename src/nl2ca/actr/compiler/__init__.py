"""Checks a model and turns it into the arrays that the kernel runs."""
