import { beforeEach, expect, test, vi } from "vitest";
import { FUN, FUNNER } from "../src/factory/boxes";
import { keepIfCostly, MOST_KEPT, mistakesOf, retire } from "../src/factory/puzzles/mistakes";
import { nextIn } from "../src/factory/puzzles/order";
import { puzzlesOf } from "../src/factory/puzzles/puzzles";
import type { Position } from "../src/factory/types";

const stored = vi.hoisted(() => new Map<string, unknown>());
vi.mock("../src/shell/storage", () => ({
  recall: (key: string, fallback: unknown) => stored.get(key) ?? fallback,
  remember: (key: string, value: unknown) => stored.set(key, value),
}));
beforeEach(() => stored.clear());

function lose(machine: number, loss: number): void {
  const position: Position = { format: 1, floor: "A1", money: 1, pieces: [], machine };
  keepIfCostly(FUNNER, { number: 1, position, question: { ...position, rounds_left: 7 } }, loss);
}

const machines = () => mistakesOf(FUNNER).map(({ position }) => position.machine);

test("a costly round is kept once, for its own game, and never after it is retired", () => {
  lose(1, 2.4);
  lose(2, 2.5);
  lose(2, 9);
  expect([machines(), mistakesOf(FUN)]).toEqual([[2], []]);
  retire(FUNNER, mistakesOf(FUNNER)[0]?.id ?? "");
  lose(2, 9);
  expect(machines()).toEqual([]);
});

test("the oldest makes way", () => {
  for (let machine = 1; machine <= MOST_KEPT + 1; machine++) lose(machine, 5);
  expect([machines().length, machines()[0]]).toEqual([MOST_KEPT, 2]);
});

test("costly rounds come first, and take turns with the others", () => {
  lose(1, 5);
  lose(2, 5);
  const [a, b] = mistakesOf(FUNNER).map(({ id }) => id);
  const [one = "", two, three] = puzzlesOf(FUNNER).map(({ id }) => id);
  function walk(trail: string[], steps: number): string[] {
    return steps ? walk([...trail, nextIn(FUNNER, trail)?.id ?? ""], steps - 1) : trail;
  }
  expect(walk([], 3)).toEqual([a, b, a]);
  expect(walk([one], 5)).toEqual([one, a, two, b, three, a]);
});

test("what the release stored still counts", () => {
  stored.set("factory-puzzles-solved", ["5763c5"]).set("factory-puzzles-revealed", ["b94015"]);
  expect(nextIn(FUNNER, [])?.id).toBe("139bf9");
});
