/** The query string that carries a floor to a friend. The path names the game. */
import { withoutPunctuation } from "../../shell/pasted";
import { isCell } from "../grid";
import type { KeptFloor } from "./shelf";

const VERSION = "1";

const checksum = (text: string): string =>
  [...text]
    .reduce((sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 65_521, 0)
    .toString(16)
    .padStart(4, "0");

export function writeFloorLink({ name, cells }: KeptFloor): URLSearchParams {
  const joined = cells.join(".");
  // The sum comes last, so that a link that is cut short lacks it.
  return new URLSearchParams({ v: VERSION, name, cells: joined, sum: checksum(name + joined) });
}

export function readFloorLink(query: URLSearchParams): KeptFloor | "newer" | "damaged" {
  const field = (key: string) => query.get(key) ?? "";
  if (field("v") !== VERSION) return /^[1-9]\d*$/.test(field("v")) ? "newer" : "damaged";
  const [name, cells] = [field("name"), field("cells").split(".")];
  const isWhole = withoutPunctuation(field("sum")) === checksum(name + field("cells"));
  return isWhole && cells.every(isCell) ? { name, cells } : "damaged";
}
