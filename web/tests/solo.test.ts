import { expect, test } from "vitest";
import { FUN, FUNNER } from "../src/factory/boxes";
import { readDeal, type SentDeal, writeDeal } from "../src/factory/solo/deal";
import { isOnRung, LADDERS, moveAfter } from "../src/factory/solo/rungs";
import type { GameRecord } from "../src/shell/api";

const SENT: SentDeal = {
  edition: "2021",
  floor: "B2",
  deal: [1, 2, 3, 48, 17, 30, 9, 41],
  score: 54,
};
const RELEASED = "v=1&edition=2021&floor=B2&score=54&deal=3896656de220db19e7";
const read = (query: unknown, box = FUNNER) => readDeal(box, new URLSearchParams(`${query}`));

test("a released link keeps its meaning, whatever a chat app adds", () => {
  expect(read(`${RELEASED}&fbclid=x`)).toEqual(SENT);
});

test.each<SentDeal>([
  { ...SENT, score: undefined },
  { ...SENT, score: 0, day: "2030-01-02" },
  { ...SENT, score: -3, floor: ["a1", "b1", "b2"] },
])("a link gives back what was sent: %j", (sent) => {
  expect(read(writeDeal(sent))).toEqual(sent);
});

test("a link that is cut short, changed or newer says so", () => {
  for (let length = 0; length < RELEASED.length; length++)
    expect(read(RELEASED.slice(0, length))).toBe("damaged");
  expect(read(RELEASED.replace("B2", "Z9"))).toBe("damaged");
  expect(read(RELEASED.replace("2021", "1999"))).toBe("damaged");
  expect(read(RELEASED.replace("v=1", "v=2"))).toBe("newer");
});

test("a deal is read only by its own game", () => {
  const sent: SentDeal = { edition: "classic", floor: ["a1"], deal: [...SENT.deal, 54, 55] };
  expect(read(writeDeal(sent), FUN)).toEqual(sent);
  expect(read(writeDeal(sent), FUNNER)).toBe("damaged");
  expect(read(RELEASED, FUN)).toBe("damaged");
});

const game = (score: number, more = {}): GameRecord => ({
  format: 1,
  game: "factory-funner",
  options: { deal: null },
  seats: [{}],
  log: [],
  result: { scores: [score], winners: [0] },
  ...more,
});

test.each([
  ["A", "A4", 50, "up", "B1"],
  ["A", "A1", 49, "stay", "A"],
  ["A", "A1", 45, "bottom", "A"],
  ["B1", "B1", 46, "stay", "B1"],
  ["B1", "B1", 45, "down", "A"],
  ["B5", "B5", 70, "up", "B6"],
  ["B6", "B6", 50, "top", "B6"],
  ["B1", "A1", 70, "other-floor", "B1"],
  ["B1", "B2", 0, "other-floor", "B1"],
  ["A", ["a1"], 70, "other-floor", "A"],
])("on rung %s, floor %s and a score of %s is %s", (from, floor, score, what, rung) => {
  expect(moveAfter(LADDERS[FUNNER.id], game(score), floor, from)).toEqual({ what, rung });
});

test.each([
  ["known-deal", { options: { deal: SENT.deal } }],
  ["hints", { result: { scores: [60], winners: [0], hinted: [0] } }],
  ["bot", { log: [{ seat: 0, action: {}, bot: "hard" }] }],
])("%s keeps a game off the ladder", (what, more) => {
  expect(moveAfter(LADDERS[FUNNER.id], game(60, more), "B1", "B1")).toEqual({ what, rung: "B1" });
});

test.each([FUNNER, FUN])("each floor of $id is on one rung, and each rung has a floor", (box) => {
  const { rungs } = LADDERS[box.id];
  const found = box.floorNames.map((floor) => rungs.filter((rung) => isOnRung(floor, rung)));
  expect(found.map((each) => each.length)).toEqual(box.floorNames.map(() => 1));
  expect(new Set(found.flat())).toEqual(new Set(rungs));
});

test("any classic floor of Factory Fun leads to the first expert one", () => {
  const ladder = LADDERS[FUN.id];
  const move = moveAfter(ladder, game(ladder.up), "classic-D", "classic");
  expect(move).toEqual({ what: "up", rung: ladder.rungs[1] });
});
