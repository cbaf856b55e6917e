"""Lets a slow query learn that nobody waits for its answer any more."""

from collections.abc import Callable
from contextvars import ContextVar

abandoned: ContextVar[Callable[[], bool]] = ContextVar("abandoned", default=lambda: False)
"""Whoever runs a query sets this to a test, which the query may call as often as it likes."""
