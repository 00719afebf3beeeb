"""An agent as the policy of a live environment."""
