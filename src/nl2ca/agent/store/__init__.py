"""How an agent is kept on disk, edited and reviewed."""
