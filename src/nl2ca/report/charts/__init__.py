"""The report's charts, inline or as files."""
