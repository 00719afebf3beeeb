"""The workbench: local web pages over an agent's folder. See docs/workbench.md."""
