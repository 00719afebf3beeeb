"""An agent's rules as ACT-R productions, which run on the engine or are exported."""
