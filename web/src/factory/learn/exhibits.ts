/** The floors pictured on the front page and the rules page. */

import type { Exhibit } from "../floor/Figure";
import { pieces } from "../floor/notation";
import type { GameId } from "../types";

const exhibit = (floor: string, text: string): Exhibit => ({
  floor: floor.split(" "),
  pieces: pieces(text),
});

const PATCH = "c1 d1 e1 b2 c2 d2 e2 b3 c3 d3";

export const EXHIBITS = {
  machine: exhibit(PATCH, "c2 44/0, c1 yellow, b2 green, c3 output/NW"),
  pipes: exhibit(
    "b2 c2 d2 e2 a3 b3 c3 d3 e3 b4 c4 d4 c5",
    "d2 41/5, b2 green, c2 W-E-SE, e2 black/W, a3 red, b3 W-E, c3 W-E, d3 6/0, e3 output/W, c3 NW-SE, c4 3/3, c5 output/NW",
  ),
  chain: exhibit("b2 c2 d2 e2 f1 e1", "c2 6/0, b2 red, d2 W-E, e2 15/0, f1 output/SW"),
  openEnd: exhibit("b2 c2 d2 e2", "c2 6/0, b2 red, d2 W-E"),
  color: exhibit("b2 c2 d2 e2", "d2 6/0, b2 blue, c2 W-E, e2 output/W"),
  shortage: exhibit("b2 c2 d2 e2 e3 c3", "c2 6/0, b2 red, d2 W-E, e2 34/0, e3 output/NW"),
  loop: exhibit("b2 c2 d2 d1 c3", "c2 27/0, d1 SW-SE, d2 NW-SW, c3 NE-NW"),
};

const FUNNER_COVER: Exhibit = {
  floor: "A5",
  pieces: pieces(`f1 19/3, e2 41/2, g2 28/3, g4 37/4, e5 36/5, d3 8/5, b6 9/0, e1 E-SW, d2 SE-NE,
    h2 SW-W, e3 E-W, f3 E-W, g3 SE-W-NE, f4 yellow, c3 E-SE, c4 SE-NW, d5 SE-W,
    f5 SW-NW, d6 E-NW, e6 W-NE, c5 E-SW-NW, f2 SW-W-NW, e3 SW-NE, d5 E-NW, c4 E-NE,
    d4 SE-W-NE, f6 output/NE, g5 SW-NW, c6 green, g1 blue, h1 SE-W, h2 SE-NW,
    h3 SE-SW-NW, h4 SW-NW, f5 E-W, g5 W-NE, b4 black/NE, d2 E-SW, c3 SW-NE,
    a6 black/E`),
};

export const COVERS: Record<GameId, Exhibit> = {
  "factory-funner": FUNNER_COVER,
  "factory-fun": {
    floor: "classic-C",
    pieces: pieces("a3 red, b3 W-E, c3 4/0, d4 46/2, c5 N-E, d5 29/0, f5 black/W"),
  },
};
