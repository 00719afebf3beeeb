"""The language model that ships in the package: one 4-bit encoder, and a small adapter for each task."""
