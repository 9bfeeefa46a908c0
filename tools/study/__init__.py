"""What the solution of two-player `ashta-chamma` teaches. Each claim has a module."""
