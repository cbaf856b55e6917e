"""A factory floor with a machine to add: check a build, or ask for the best."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, cast

from dayjob._library.answers import Advice, Fault, Solution, Verdict
from dayjob._library.pieces import Piece, public
from dayjob._library.values import (
    Data,
    FilePath,
    json_file,
    known_language,
    parsed,
    plain,
    write_json,
)
from dayjob.core.markup import IN_A_NOTEBOOK, document
from dayjob.core.reading import read
from dayjob.factory.box.components import data_of
from dayjob.factory.box.grid import coordinates
from dayjob.factory.box.pieces import Pieces
from dayjob.factory.checker import verdict as checker
from dayjob.factory.checker.position import FORMAT, MAX_POSITION_SIZE
from dayjob.factory.coach.advice import read_question
from dayjob.factory.drawing.builds import position_sheet, position_title
from dayjob.factory.rules.building import require_legal
from dayjob.factory.services.clean_position import clean_position
from dayjob.factory.solver import solution as solver
from dayjob.factory.solver.solution import DEFAULT_SECONDS

AnyPieces = Iterable[Piece | Mapping[str, Any]]


class Position:
    """A floor of Factory Funner or Factory Fun, and the machine to add. It never changes.

    `floor` is a floor's name or its cells. Whatever is malformed raises `Unreadable`.
    """

    def __init__(
        self,
        game: str = "factory-funner",
        *,
        floor: str | Iterable[str],
        machine: int,
        money: int,
        pieces: AnyPieces = (),
        edition: str = "classic",
    ) -> None:
        given = {
            "format": FORMAT,
            "game": game,
            "edition": edition,
            "floor": _listed(floor),
            "machine": machine,
            "money": money,
            "pieces": _listed(pieces),
        }
        self._value = clean_position(plain(given))

    @classmethod
    def parse(cls, data: Data) -> Self:
        """From JSON text, or from the value that it stands for."""
        position = cls.__new__(cls)
        position._value = clean_position(parsed(data, MAX_POSITION_SIZE))
        return position

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """From a file of one position."""
        with json_file(path, MAX_POSITION_SIZE) as value:
            return cls.parse(value)

    def to_dict(self) -> dict[str, Any]:
        """In the format of a position's file."""
        return {key: value for key, value in plain(self._value).items() if value is not None}

    def save(self, path: FilePath) -> None:
        write_json(path, self.to_dict())

    @property
    def game(self) -> str:
        return self._value.game

    @property
    def edition(self) -> str:
        return self._value.edition

    @property
    def floor(self) -> str | tuple[str, ...]:
        """A name, or cells."""
        return self._value.floor

    @property
    def cells(self) -> tuple[str, ...]:
        """Every cell of the floor, free or not."""
        floor = self._value.edition_data.components.cells(self._value.floor)
        return tuple(sorted(floor, key=coordinates))

    @property
    def money(self) -> int:
        return self._value.money

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """The floor before the build."""
        return public(self._value.pieces)

    @property
    def build(self) -> tuple[Piece, ...] | None:
        """The build that the position's file had, if any."""
        return None if self._value.build is None else public(self._value.build)

    @property
    def machine(self) -> int:
        """The number of the machine to add."""
        return self._value.machine

    @property
    def machines(self) -> dict[int, dict[str, Any]]:
        """Each machine of this game by its number, with its name, revenue, inputs and outputs."""
        return {machine["id"]: machine for machine in data_of(self._value.game, "machines")}

    def check(self, build: AnyPieces) -> Verdict:
        """Judge `build`, the whole floor after."""
        pieces = read(plain(_listed(build)), Pieces, "build")
        self._value.edition_data.components.require_pieces(pieces, "build")
        full = checker.check(self._value, pieces)
        return Verdict(
            legal=full.legal,
            faults=tuple(
                Fault(code=f.code, cells=f.cells, message=f.message()) for f in full.faults
            ),
            revenue=full.revenue,
            cost=full.cost,
            bonus=full.bonus,
            gain=full.gain,
            _build=pieces,
            _full=full,
        )

    def after(self, build: AnyPieces, *, machine: int) -> Self:
        """The next round's position, if `machine` comes. An illegal build raises `Refusal`."""
        verdict = self.check(build)
        require_legal(verdict._full)
        money = self.money + verdict.revenue - verdict.cost
        changes = {"pieces": verdict._build, "build": None, "money": money, "machine": machine}
        return self.parse({**self.to_dict(), **changes})

    def solve(
        self,
        *,
        seconds: float | None = None,
        work: int | None = None,
        at: str | None = None,
        turn: int | None = None,
        moves: int | None = None,
    ) -> Solution:
        """The build of highest gain. The arguments are as the flags of `dayjob factory solve`."""
        # Imported here so that only a program that solves loads the search.
        from dayjob.factory.solver.solving import solve

        if seconds is None and work is None:
            seconds = DEFAULT_SECONDS
        given = plain({"seconds": seconds, "work": work, "at": at, "turn": turn, "moves": moves})
        if isinstance(seconds, float):  # JSON has no infinity.
            given["seconds"] = float(seconds)
        terms = read(given, solver.Terms)
        full = solve(self._value, terms)
        return Solution(
            build=None if full.build is None else public(full.build),
            gain=full.gain,
            proven=full.proven,
            bound=full.bound,
            _position=self._value,
            _terms=terms,
            _full=full,
        )

    def advise(
        self, *, rounds_left: int, seen: Iterable[int] = (), build: AnyPieces | None = None
    ) -> Advice:
        """The build that is best for a solo game's final score, with so many rounds after this.

        `seen` cannot come any more. `build`, or else the position's own, is judged.
        """
        from dayjob.factory.coach.advising import advise

        given = {"rounds_left": rounds_left, "seen": _listed(seen)}
        if build is not None:
            given["build"] = _listed(build)
        full = advise(read_question({**self.to_dict(), **plain(given)}))
        return Advice(
            build=None if full.build is None else public(full.build),
            gain=full.gain,
            outlook=full.outlook,
            loss=full.own.loss if full.own else None,
            why=full.own.words["en"] if full.own else None,
        )

    def svg(self, *, language: str = "en") -> str:
        """The floor, and beside it the machine to add."""
        return document(position_sheet(self._value, known_language(language)), IN_A_NOTEBOOK)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        from dayjob.factory.drawing.text import floor_text

        floor = floor_text(self._value.edition_data.components, self.floor, self._value.pieces)
        return f"{position_title(self._value, 'en')}\n{floor}"

    def __repr__(self) -> str:
        facts = f"machine {self.machine}, money {self.money}, {len(self._value.pieces)} pieces"
        return f"<Position of {self.game}: {facts}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)


def _listed(items: object) -> object:
    """What is no collection stays as it is, for the reader to name."""
    is_collection = isinstance(items, Iterable) and not isinstance(items, str | Mapping)
    return list(cast(Iterable[object], items)) if is_collection else items
