"""Decision tasks: an ACT-R model with its inputs and choices, simulated into traces."""
