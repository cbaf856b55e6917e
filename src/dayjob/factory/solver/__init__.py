"""The best build of a position, with a proof. docs/solver.md explains the search."""

COMPILER = "dayjob.factory.solver.compile"
"""The module to run ahead of time. Otherwise the first question waits for it."""
