"""What people said, set against what they did."""
