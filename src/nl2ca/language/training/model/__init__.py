"""The embedded model in PyTorch, and the loop that trains it."""
