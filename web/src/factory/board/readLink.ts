/** Reads what link.ts writes. A link may have been cut short or mistyped, so nothing is trusted. */
import { withoutPunctuation } from "../../shell/pasted";
import type { Box } from "../box";
import { isCell } from "../grid";
import { except } from "../layout";
import type { Cell, FloorSpec, Piece, Position } from "../types";
import { LINK_VERSION } from "./link";

export interface Linked {
  position: Position;
  build: Piece[];
  /** The link names no machine, so the position's is only a stand-in. */
  isUnchosen?: true;
}

// The limits of a position file, beyond which the server would give no verdict.
export const MAX_MONEY = 1e9;
export const MAX_CELLS = 1000;
const MAX_PIECES = 2000;

class Damaged extends Error {}

function sound<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new Damaged();
  return value;
}

export function readLink(box: Box, fragment: string): Linked | "damaged" | "newer" {
  const [version = "", ...fields] = withoutPunctuation(fragment).split(".");
  if (Number(version) > Number(LINK_VERSION)) return "newer";
  try {
    sound(version === "1" && fields.length === 7);
    return readFirstVersion(box, fields);
  } catch (error) {
    if (error instanceof Damaged) return "damaged";
    throw error;
  }
}

function readFirstVersion(box: Box, fields: string[]): Linked {
  const [floor = "", money = "", machine = "", before = "", gone = "", added = "", edition] =
    fields;
  const pieces = readPieces(box, before);
  const build = [...except(pieces, readPieces(box, gone)), ...readPieces(box, added)];
  sound(Math.max(pieces.length, build.length) <= MAX_PIECES);
  sound(/^-?\d+$/.test(money) && Math.abs(Number(money)) <= MAX_MONEY);
  const position: Position = {
    format: 1,
    game: box.id,
    edition: sound(box.editionNames.find((name) => name === edition)),
    floor: readFloor(box, floor),
    money: Number(money),
    pieces,
    machine: readMachine(box, Number(machine || 1)),
  };
  return { position, build, ...(!machine && { isUnchosen: true }) };
}

const readMachine = (box: Box, id: number): number => sound(box.blueprint(id)).id;
const readCell = (text: string): Cell => sound(isCell(text) && text);

/** The groups of each match, where the matches make up the whole text. */
function split(text: string, pattern: RegExp): string[][] {
  sound(text.replace(pattern, "") === "");
  return [...text.matchAll(pattern)].map((match) => match.slice(1));
}

function readFloor(box: Box, text: string): FloorSpec {
  if (box.floorNames.includes(text)) return text;
  const cells = split(text, /([a-z])(\d+)([a-z])/g).flatMap(([first = "", row, last = ""]) =>
    [..."abcdefghijklmnopqrstuvwxyz"]
      .filter((letter) => first <= letter && letter <= last)
      .map((letter) => readCell(letter + row)),
  );
  return sound(cells.length > 0 && cells.length <= MAX_CELLS && cells);
}

function readPieces(box: Box, text: string): Piece[] {
  return split(text, /([a-z]\d+)([MPSRB])(\d{1,3})/g).map(([cell = "", kind, digits]): Piece => {
    const [at, number] = [readCell(cell), Number(digits)];
    switch (kind) {
      case "M":
        sound(box.grid.sides[number % 10]);
        return {
          kind: "machine",
          at,
          id: readMachine(box, Math.floor(number / 10)),
          turn: number % 10,
        };
      case "P": {
        const sides = box.grid.sides.filter((_, bit) => number & (2 ** bit));
        sound(number < 2 ** box.grid.sides.length && sides.length > 1);
        return { kind: "pipe", at, sides };
      }
      case "S":
        return { kind: "supply", at, color: sound(box.colors[number]) };
      default:
        return {
          kind: kind === "B" ? "black" : "output",
          at,
          inlet: sound(box.grid.sides[number]),
        };
    }
  });
}
