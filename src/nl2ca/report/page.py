"""Filling the report's templates."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from nl2ca.agent.agent import Agent


def render_report(agent: Agent) -> str:
    """The agent's report as one HTML page that needs no network."""
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    return environment.get_template("report.html").render(agent=agent, domain=agent.fitted_domain)
