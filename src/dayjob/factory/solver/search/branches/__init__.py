"""Branch and bound over the clashes of a sketch, for one placement."""
