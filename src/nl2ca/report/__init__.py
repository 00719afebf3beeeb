"""An agent as one offline HTML page."""

from nl2ca.report.page import render_report

__all__ = ["render_report"]
