"""Draws the factory games' covers, so that the front page needs none of their code or art.

python -m scripts.draw_covers
"""

from pathlib import Path

import msgspec

from dayjob.core.markup import document
from dayjob.factory.box.components import BOXES, GameId
from dayjob.factory.box.grid import Cell
from dayjob.factory.box.pieces import Piece
from dayjob.factory.drawing.svg import bare_sheet
from scripts.notation import pieces

COVERS = Path(__file__).resolve().parent.parent / "web" / "src" / "factory" / "covers"
# Cells and pieces: few, so that each is large on a phone.
FACTORIES: dict[GameId, tuple[str, str]] = {
    "factory-funner": (
        "b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3",
        """c1 44/5, d2 21/3, b3 13/2, d1 SE-W, b2 E-NW, c3 red, c2 E-SW-W, b1 yellow, b2 SW-NE,
        a3 E-NE, e2 output/W""",
    ),
    "factory-fun": (
        "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 a4 b4 c4 d4",
        """c1 28/0, b4 14/3, c3 17/0, a2 S-N, c4 red, c2 orange, e1 output/W, e3 output/W, b1 E-W,
        a3 S-N, a4 E-N, a1 blue, b2 black/S""",
    ),
}


def factory(game: GameId) -> tuple[tuple[Cell, ...], list[Piece]]:
    cells, written = FACTORIES[game]
    return tuple(cells.split()), msgspec.convert(pieces(written), list[Piece])


def covers() -> dict[Path, str]:
    return {
        COVERS / f"{game}.svg": document(bare_sheet(BOXES[game], *factory(game)))
        for game in FACTORIES
    }


if __name__ == "__main__":
    for file, cover in covers().items():
        file.write_text(cover, encoding="utf-8")
