"""The two ways in which input is turned down: it cannot be read, or it is not allowed."""

from functools import partial
from typing import Self, get_args

from dayjob.core.messages import Language, Phrase, translated
from dayjob.core.printable import printable

phrase = partial(Phrase, "dayjob.core")

# One problem with its place, in every language.
Finding = dict[Language, str]


class Unreadable(Exception):
    """Input that is malformed. `place` leads to the spot, from the outside in."""

    listed: tuple["Unreadable", ...] = ()
    """Every problem of the input, where its reader went on past the first."""

    def __init__(self, cause: str, *place: str) -> None:
        super().__init__(cause, *place)
        self.cause = cause
        self.place = tuple(step for step in place if step)

    def within(self, *outer: str) -> "Unreadable":
        error = type(self)(self.cause, *outer, *self.place)
        return error.among(*(each.within(*outer) for each in self.listed)) if self.listed else error

    def among(self, *problems: "Unreadable") -> Self:
        self.listed = problems
        return self

    @property
    def problems(self) -> tuple["Unreadable", ...]:
        return self.listed or (self,)

    def in_language(self, language: Language) -> str:
        parts = (translated(part, language) for part in (*self.place, self.cause))
        return printable((": " if language == "en" else "：").join(parts))

    def finding(self) -> Finding:
        return {language: self.in_language(language) for language in get_args(Language)}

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
