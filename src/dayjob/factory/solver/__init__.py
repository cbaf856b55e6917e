"""The best build of a position, with a proof. docs/solver.md explains the search."""
