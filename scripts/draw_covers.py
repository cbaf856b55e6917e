"""Draws the factory games' covers, so that the front page needs none of their code or art.

python -m scripts.draw_covers
"""

from pathlib import Path

import msgspec

from dayjob.core.markup import document
from dayjob.factory.box.components import BOXES, GameId
from dayjob.factory.box.pieces import Piece
from dayjob.factory.drawing.svg import bare_sheet
from scripts.notation import pieces

COVERS = Path(__file__).resolve().parent.parent / "web" / "src" / "factory" / "covers"
FACTORIES: dict[GameId, tuple[str, str]] = {
    "factory-funner": (
        "A5",
        """f1 19/3, e2 41/2, g2 28/3, g4 37/4, e5 36/5, d3 8/5, b6 9/0, e1 E-SW, d2 SE-NE,
        h2 SW-W, e3 E-W, f3 E-W, g3 SE-W-NE, f4 yellow, c3 E-SE, c4 SE-NW, d5 SE-W,
        f5 SW-NW, d6 E-NW, e6 W-NE, c5 E-SW-NW, f2 SW-W-NW, e3 SW-NE, d5 E-NW, c4 E-NE,
        d4 SE-W-NE, f6 output/NE, g5 SW-NW, c6 green, g1 blue, h1 SE-W, h2 SE-NW,
        h3 SE-SW-NW, h4 SW-NW, f5 E-W, g5 W-NE, b4 black/NE, d2 E-SW, c3 SW-NE, a6 black/E""",
    ),
    "factory-fun": (
        "classic-C",
        """b2 23/0, d2 11/0, e8 28/2, g1 14/1, d6 37/0, c5 46/0, b4 54/3, i2 29/1, g7 33/2,
        c1 E-W, a3 S-N, d3 S-N, b6 E-N, d1 E-S-W, e1 E-W, f1 E-W, c3 S-N, h1 S-W, h2 S-N,
        c3 E-W, d3 E-W, e3 E-W, f3 E-W, g3 E-W, h3 W-N, g3 S-N, a4 E-S-N, a5 S-N, a6 S-N,
        a7 E-N, b7 E-W, c7 E-W, c4 E-N, d4 S-W-N, b5 S-N, c6 E-S-W-N, c7 S-N, c8 E-N,
        f6 output/W, b1 red, e7 E-S, d7 W-N, a2 orange, i1 green, g8 green, f8 blue,
        g6 blue, f2 black/W, g4 black/N, i4 black/N""",
    ),
}


def factory(game: GameId) -> tuple[str, list[Piece]]:
    floor, written = FACTORIES[game]
    return floor, msgspec.convert(pieces(written), list[Piece])


def covers() -> dict[Path, str]:
    return {
        COVERS / f"{game}.svg": document(bare_sheet(BOXES[game], *factory(game)))
        for game in FACTORIES
    }


if __name__ == "__main__":
    for file, cover in covers().items():
        file.write_text(cover, encoding="utf-8")
