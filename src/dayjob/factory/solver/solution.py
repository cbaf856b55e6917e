"""What can be asked of the solver, and what it answers."""

from typing import Annotated

from msgspec import Meta, Struct

from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Piece

DEFAULT_SECONDS = 10
"""For a command or a program that sets no limit."""


class Terms(Struct, frozen=True, kw_only=True):
    """With no limit, the search goes on until it has its proof."""

    seconds: Annotated[float, Meta(ge=0)] | None = None
    work: Annotated[int, Meta(ge=0, le=10**15)] | None = None
    """A limit that gives the same answer on every machine."""
    at: Cell | None = None
    turn: Annotated[int, Meta(ge=0, le=5)] | None = None
    least_gain: Annotated[int, Meta(ge=-1000, le=1000)] | None = None
    margin: Annotated[int, Meta(ge=0, le=1000)] | None = None
    """Also find the best build of each placement that comes this close to the best of all."""
    moves: Annotated[int, Meta(ge=0, le=2)] | None = None
    """Move at most so many earlier machines. Null means as many as the rules allow."""


class Alternative(Struct, frozen=True):
    at: Cell
    turn: int
    build: tuple[Piece, ...]
    gain: int


class Unmoved(Struct, frozen=True):
    """The answer among the builds that move no earlier machine."""

    build: tuple[Piece, ...] | None
    gain: int | None
    proven: bool


class Solution(Struct, frozen=True, kw_only=True):
    build: tuple[Piece, ...] | None
    gain: int | None
    proven: bool
    """No build on these terms is better, or exists at all; and `placements` is complete."""
    seconds: float
    bound: int | None
    """No build on these terms gains more. Null where there is proof that none exists."""
    work: int
    placements: tuple[Alternative, ...] = ()
    """With a margin: best first. They move no earlier machine."""
    unmoved: Unmoved | None = None
    """Null in a game whose machines never move."""
