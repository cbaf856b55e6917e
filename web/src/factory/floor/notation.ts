/** A short way to write pieces for lessons and pictures: `d2 41/5, c2 W-E, b2 green, e2 black/W`. */
import type { Piece, Side, Supply } from "../types";

export function pieces(text: string): Piece[] {
  return text.split(",").map((entry): Piece => {
    const [at = "", what = ""] = entry.trim().split(" ");
    const [name = "", detail] = what.split("/");
    if (name === "output" || name === "black") return { kind: name, at, inlet: detail as Side };
    if (detail) return { kind: "machine", at, id: Number(name), turn: Number(detail) };
    if (name.includes("-")) return { kind: "pipe", at, sides: name.split("-") as Side[] };
    return { kind: "supply", at, color: name as Supply["color"] };
  });
}
