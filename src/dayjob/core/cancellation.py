"""What slow work may know of whoever waits for it. Whoever runs the work sets it."""

from collections.abc import Callable
from contextvars import ContextVar

abandoned: ContextVar[Callable[[], bool]] = ContextVar("abandoned", default=lambda: False)
"""A test of whether nobody waits any more, which the work may call as often as it likes."""


class Abandoned(Exception):
    """Ends work that nobody waits for any more."""
