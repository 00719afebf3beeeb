"""Each module is one part of the workbench, with its routes."""
