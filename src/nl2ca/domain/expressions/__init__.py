"""What a rule can know in a step: formulas over the present and the past."""
