"""What a position answers: the verdict on a build, the highest gain, and advice."""

from dataclasses import dataclass, field

from dayjob._library.pieces import Piece
from dayjob._library.values import (
    Action,
    known_language,
    plain,
)
from dayjob.core.markup import IN_A_NOTEBOOK, document
from dayjob.factory.box.pieces import Pieces
from dayjob.factory.checker import verdict as checker
from dayjob.factory.checker.report import explain
from dayjob.factory.drawing.builds import verdict_sheet
from dayjob.factory.services.clean_position import PositionFile
from dayjob.factory.solver import solution as solver


@dataclass(frozen=True, kw_only=True)
class Fault:
    """One thing that is wrong with a build."""

    code: str
    cells: tuple[str, ...]
    message: str


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What `Position.check` says of a build. It is true if the build is legal."""

    legal: bool
    faults: tuple[Fault, ...]
    revenue: int
    cost: int
    bonus: int
    """The chain bonus of the new floor."""
    gain: int
    """Revenue less cost, plus the change in chain bonus."""
    _build: Pieces = field(repr=False)
    _full: checker.Verdict = field(repr=False, compare=False)

    def svg(self, *, language: str = "en") -> str:
        """The build, with its new pieces lit and its faults ringed."""
        sheet = verdict_sheet(self._full, self._build, known_language(language))
        return document(sheet, IN_A_NOTEBOOK)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return "\n".join(explain(self._full.position, self._full, "en"))


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What `Position.solve` found. If no build, it is false, and `build` and `gain` are None."""

    build: tuple[Piece, ...] | None
    gain: int | None
    proven: bool
    """Whether it is certain that no build is better, or that there is none."""
    bound: int | None
    """No build gains more. None where it is proven that there is no build."""
    _position: PositionFile = field(repr=False)
    _terms: solver.Terms = field(repr=False, compare=False)
    _full: solver.Solution = field(repr=False, compare=False)

    @property
    def action(self) -> Action:
        """The action that hands in this build, or abandons if there is none."""
        return _handing_in(self.build)

    def svg(self, *, language: str = "en") -> str:
        """The build, with its new pieces lit."""
        from dayjob.factory.drawing.solutions import picture

        sheet = picture(self._position, self._full, known_language(language))
        return document(sheet, IN_A_NOTEBOOK)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __bool__(self) -> bool:
        return self.build is not None

    def __str__(self) -> str:
        from dayjob.factory.drawing.solutions import tell

        return "\n".join(map(str, tell(self._position, self._terms, self._full, "en")))


@dataclass(frozen=True, kw_only=True)
class Advice:
    """What `Position.advise` says. `build` is None to abandon. All but `gain` are estimates."""

    build: tuple[Piece, ...] | None
    gain: int
    outlook: float
    """What the rounds left are expected to add after it."""
    loss: float | None
    """The final points that the build which was judged is expected to cost."""
    why: str | None
    """That, with its reasons, in a sentence."""

    @property
    def action(self) -> Action:
        """The action that follows the advice."""
        return _handing_in(self.build)


def _handing_in(build: tuple[Piece, ...] | None) -> Action:
    return {"type": "build", "pieces": plain(build)} if build else {"type": "abandon"}
