"""A wiring that may reach the target, with as few networks routed as possible."""
