/** A solo deal, and the query string that carries it to a friend. The path names the game. */
import { withoutPunctuation } from "../../shell/pasted";
import type { Box } from "../box";
import type { Ground } from "../own/ground";
import type { Options } from "../types";

export interface Deal extends Ground {
  edition: NonNullable<Options["edition"]>;
  deal: number[];
}

export interface SentDeal extends Deal {
  /** The sender's word for it; nothing checks it. */
  score?: number | undefined;
  /** The day whose daily deal this was. */
  day?: string | undefined;
  /** With `day`, the mark of the server's deal. */
  mark?: string | undefined;
  /** Tells the browser that made the link from any other. */
  by?: string | undefined;
}

const VERSION = "1";
const BYTE = 256;

// Not a cipher: it only keeps a glance at the link from spoiling the deal.
const mask = (before: number): number => before * 73 + 157;
const checksum = (bytes: number[]): number =>
  bytes.reduce((sum, each) => (sum * 31 + each) % BYTE, 0);

export function scramble(machines: number[]): string {
  let last = 0;
  const bytes = [checksum(machines), ...machines].map((each) => {
    last = (each + mask(last)) % BYTE;
    return last;
  });
  return bytes.map((each) => each.toString(16).padStart(2, "0")).join("");
}

function unscramble(code: string): number[] | undefined {
  if (!/^([0-9a-f]{2}){2,}$/.test(code)) return undefined;
  const bytes = (code.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
  const [sum, ...machines] = bytes.map((each, n) => (each - mask(bytes[n - 1] ?? 0)) & (BYTE - 1));
  return sum === checksum(machines) ? machines : undefined;
}

export function writeDeal({
  edition,
  floor,
  name,
  deal,
  score,
  day,
  mark,
  by,
}: SentDeal): URLSearchParams {
  return new URLSearchParams({
    v: VERSION,
    edition,
    ...(typeof floor === "string" ? { floor } : { cells: floor.join(".") }),
    ...(name && { name }),
    ...(score !== undefined && { score: `${score}` }),
    ...(day && { day }),
    ...(mark && { mark }),
    ...(by && { by }),
    // Last, so that a link that is cut short fails its checksum.
    deal: scramble(deal),
  });
}

export function readDeal(box: Box, query: URLSearchParams): SentDeal | "newer" | "damaged" {
  const field = (name: string, form: RegExp) => form.exec(query.get(name) ?? "")?.[0];
  if (query.get("v") !== VERSION) return field("v", /^[1-9]\d*$/) ? "newer" : "damaged";
  const edition = box.editionNames.find((name) => name === query.get("edition"));
  const floor =
    box.floorNames.find((name) => name === query.get("floor")) ??
    field("cells", /^[a-z]\d\d?(\.[a-z]\d\d?)*$/)?.split(".");
  const deal = unscramble(withoutPunctuation(query.get("deal") ?? ""));
  if (!edition || !floor || deal?.length !== box.edition(edition).rounds) return "damaged";
  const score = field("score", /^-?\d{1,3}$/);
  return {
    edition,
    floor,
    name: typeof floor === "string" ? undefined : (query.get("name") ?? undefined),
    deal,
    score: score ? +score : undefined,
    day: field("day", /^\d{4}-\d\d-\d\d$/),
    mark: field("mark", /^\w+$/),
    by: field("by", /^\w+$/),
  };
}

export const dealKey = ({ edition, floor, deal }: Deal): string =>
  `${edition} ${floor} ${scramble(deal)}`;
