"""What slow work may know of whoever waits for it. Whoever runs the work sets these."""

from collections.abc import Callable
from contextvars import ContextVar

abandoned: ContextVar[Callable[[], bool]] = ContextVar("abandoned", default=lambda: False)
"""A test of whether nobody waits any more, which the work may call as often as it likes."""

is_awaited_live: ContextVar[bool] = ContextVar("is_awaited_live", default=False)
"""Whether a table waits, so that a prompt answer matters more than a repeatable one."""


class Abandoned(Exception):
    """Ends work that nobody waits for any more."""
