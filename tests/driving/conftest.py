import pytest

from nl2ca import Agent, load_domain
from nl2ca.agent.store.rules_file import read_rules
from nl2ca.domain import parse_domain


@pytest.fixture
def agent_of():
    """An agent from a domain, or its text, and the lines of a rules file."""

    def make(domain, *rules):
        domain = parse_domain(domain) if isinstance(domain, str) else load_domain(domain)
        return read_rules("rules:\n" + "".join(f"- {rule}\n" for rule in rules), "rules", Agent(domain=domain), ())

    return make
