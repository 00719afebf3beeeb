"""ACT-R 7's cognitive core: models as data, Lisp model files, and a compiled engine. Import from the modules."""
