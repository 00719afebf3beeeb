"""How the language model reads a question: what it sees, what it writes, and the questions that it learns from."""
