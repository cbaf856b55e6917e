"""The two ways in which input is turned down: it cannot be read, or it is not allowed."""

from dayjob.core.printable import printable


class Unreadable(Exception):
    """Input that is malformed. `place` leads to the spot, from the outside in."""

    def __init__(self, cause: str, *place: str) -> None:
        super().__init__(cause, *place)
        self.cause = cause
        self.place = tuple(step for step in place if step)

    def within(self, *outer: str) -> "Unreadable":
        return type(self)(self.cause, *outer, *self.place)

    def __str__(self) -> str:
        return printable(": ".join((*self.place, self.cause)))


class TooLarge(Unreadable):
    """Input past a size limit."""


class Refusal(Exception):
    """Well-formed input that is not allowed. It changes nothing.

    `code` is for programs, and picks the player's message; `message` is English.
    """

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return printable(self.message)


class Conflict(Refusal):
    """A refusal because the game has moved on, or has not got there yet."""
