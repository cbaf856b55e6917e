"""The networks that the rules allow, and the ways to combine them."""
