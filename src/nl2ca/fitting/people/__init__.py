"""How people differ: in their strategies, and in utilities of their own."""
