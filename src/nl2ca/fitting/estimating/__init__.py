"""Finding an agent's rules and numbers."""
