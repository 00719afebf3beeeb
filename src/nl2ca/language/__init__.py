"""From words to rules and formulas, and the models that do the reading."""
