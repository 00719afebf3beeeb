"""Commands that make, check, use and publish an agent."""
