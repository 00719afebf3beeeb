"""What the phrases of a report mean in a domain."""
