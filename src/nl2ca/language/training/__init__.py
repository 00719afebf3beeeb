"""Training the embedded models, and the text that they learn from."""
