"""The modules around the procedural and declarative core, and the protocol for writing more."""
