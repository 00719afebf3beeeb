"""The compiled engine. Its functions work on one `Machine`, a set of tables, and never allocate memory."""
