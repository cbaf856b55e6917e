"""The factories look the same in the browser as in Python's pictures."""

import base64
import json

import msgspec
import pytest

from dayjob.factory.box.components import BOXES
from dayjob.factory.box.pieces import Piece
from dayjob.factory.drawing.svg import bare_sheet
from scripts.notation import pieces

# Between them: every kind of piece, chains, crossings, a bonus supply and a pillar.
FACTORIES = {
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

# Python's picture starts at its corner, so it is moved to where the browser's walls are.
SWAP = """(floor, layers) => {
  const corner = () => floor.querySelector("path").getBBox();
  const before = corner();
  floor.innerHTML = `<g stroke-linejoin="round">${layers}</g>`;
  const [x, y] = [before.x - corner().x, before.y - corner().y];
  floor.firstChild.setAttribute("transform", `translate(${x} ${y})`);
}"""
UNLIKE_PIXELS = """async (pictures) => {
  const [a, b] = await Promise.all(pictures.map(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (each) => each.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  }));
  let count = 0;
  for (let at = 0; at < a.length; at += 4)
    count += [0, 1, 2].some((part) => Math.abs(a[at + part] - b[at + part]) > 64);
  return count;
}"""


@pytest.mark.parametrize("game", FACTORIES)
def test_python_draws_a_floor_as_the_browser_does(server, person, tmp_path, game):
    floor, written = FACTORIES[game]
    built = pieces(written)
    position = {
        "format": 1,
        "game": game,
        "floor": floor,
        "money": 9,
        "machine": 1,
        "pieces": built,
    }
    (tmp_path / "floor.json").write_text(json.dumps(position))
    player = person()
    page = player.page
    page.goto(f"{server.url}{game}/board")
    player.press("File")
    page.locator("input[type=file]").set_input_files(tmp_path / "floor.json")
    page.locator(".editor .chain-glow").first.wait_for()

    drawn = page.locator(".editor .floor")
    pictures = [drawn.screenshot(animations="disabled")]
    sheet = bare_sheet(BOXES[game], floor, msgspec.convert(built, list[Piece]))
    drawn.evaluate(SWAP, "".join(sheet.layers))
    pictures.append(drawn.screenshot())
    encoded = [base64.b64encode(picture).decode() for picture in pictures]
    # One dot of an input has more pixels than this.
    assert page.evaluate(UNLIKE_PIXELS, encoded) < 20


def test_the_front_page_shows_the_factories_without_loading_their_art(server, person):
    page = person().page
    scripts = []
    page.on("response", lambda response: response.url.endswith(".js") and scripts.append(response))
    page.goto(server.url, wait_until="networkidle")
    covers = page.locator(".cover img").evaluate_all("all => all.map((it) => it.naturalWidth > 0)")
    assert covers == [True, True]
    assert scripts and [each.url for each in scripts if "machine-emblem" in each.text()] == []
