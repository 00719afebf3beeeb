"""An agent as ACT-R productions: stepping, policies and exports."""
