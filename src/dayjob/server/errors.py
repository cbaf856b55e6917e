"""The server's own refusals, and the one form in which every refusal is sent."""

from typing import Any

from dayjob.core.errors import Conflict, Refusal, TooLarge, Unreadable
from dayjob.core.messages import Phrase
from dayjob.server import metrics


class Unauthorized(Refusal):
    pass


class Forbidden(Refusal):
    pass


class NotFound(Refusal):
    pass


class TooMany(Refusal):
    pass


class Overtaken(Conflict):
    """Another process wrote to the table first."""

    def __init__(self) -> None:
        super().__init__("table-changed", "The table changed meanwhile. Try again.")


class DamagedTable(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "damaged-table",
            "This table cannot be opened by this version of dayjob. It is kept as it is.",
        )


class StoreAway(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__("store-away", f"The database is out of reach ({cause}). Nothing changed.")


class StoreDamaged(StoreAway):
    """Some writes may still succeed, but that does not make it sound."""


class StoreReplaced(StoreAway):
    """For good: what this server holds in memory may not be what the file holds."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


_STATUS: dict[type[Exception], int] = {
    Unreadable: 400,
    Unauthorized: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Refusal: 422,
    TooMany: 429,
    StoreAway: 503,
}


def status_of(error: Refusal | Unreadable) -> int:
    return next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS)


def describe(error: Refusal | Unreadable) -> dict[str, Any]:
    """Every refusal that is sent passes here, so this is where they are counted."""
    details: dict[str, object] = {}
    if isinstance(error, Unreadable):
        code = "too-large" if isinstance(error, TooLarge) else "unreadable"
        if isinstance(error.cause, Phrase) or error.listed:
            details = {"findings": [problem.finding() for problem in error.problems]}
    else:
        code, details = error.code, error.details
    metrics.REFUSALS.labels(code).inc()
    return {"code": code, "message": str(error), **details}
