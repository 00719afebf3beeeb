"""How well a fit does, and how sure it is."""
