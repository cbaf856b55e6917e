import { describe, expect, test } from "vitest";
import type { Box } from "../src/factory/box";
import { FUN, FUNNER } from "../src/factory/boxes";
import { pressFloor } from "../src/factory/editor/gestures";
import { begin } from "../src/factory/editor/history";
import { loosePieces } from "../src/factory/editor/stock";
import { Workbench } from "../src/factory/editor/workbench";
import type { Point } from "../src/factory/grid";
import { Layout, sharedColors } from "../src/factory/layout";
import { FUN_PRIMER } from "../src/factory/learn/fun";
import { FUNNER_PRIMER } from "../src/factory/learn/funner";
import { nextInstruction } from "../src/factory/learn/instruction";
import { pathOf } from "../src/factory/learn/moves";
import type { Lesson } from "../src/factory/learn/primer";

const LEARNERS = 30;
/** Five repairs, each with a press of Eraser, and then the longest lesson. */
const MOST_INSTRUCTIONS = 15;

/** Park and Miller's generator. */
function seeded(seed: number) {
  let state = seed * 7919;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return { random, pick: <T>(all: T[]) => all[Math.floor(random() * all.length)] as T };
}

function benchFor(box: Box, { position, draft }: Lesson): Workbench {
  const bench: Workbench = new Workbench(
    box,
    position,
    begin(draft),
    () => bench.arm(undefined),
    draft,
  );
  return bench;
}

function touch(bench: Workbench, [start, ...rest]: Point[]): void {
  const gesture = pressFloor(bench, start as Point);
  for (const point of rest) gesture.drag(point);
  if (rest.length) gesture.drop();
  else gesture.tap();
}

/** Presses the one button that is lit, or else follows the mark on the floor. */
function follow(lesson: Lesson, bench: Workbench): string {
  const { message, press, move } = nextInstruction(lesson, bench, false);
  const buttons = {
    eraser: bench.toggleEraser,
    undo: bench.undo,
    reset: bench.reset,
    "let-go": () => bench.arm(undefined),
    build: () => {},
  };
  if (press) buttons[press]();
  else if (move) touch(bench, pathOf(bench.box, move));
  return message;
}

function finish(lesson: Lesson, bench: Workbench): string[] {
  const said: string[] = [];
  while (said.at(-1) !== lesson.praise && said.length <= MOST_INSTRUCTIONS)
    said.push(follow(lesson, bench));
  return said;
}

function slip(lesson: Lesson, bench: Workbench, { random, pick }: ReturnType<typeof seeded>): void {
  const { box, site, pieces } = bench;
  const near = (cell: string): Point => {
    const { x, y } = box.grid.centre(cell);
    return { x: x + 80 * (random() - 0.5), y: y + 80 * (random() - 0.5) };
  };
  const cell = pieces.length && random() < 0.6 ? pick(pieces).at : pick(site.floor);
  const next = pick(box.grid.neighbours(cell).filter((each) => site.floor.includes(each)));
  const tap = () => touch(bench, [near(cell)]);
  pick([
    tap,
    tap,
    () => touch(bench, [near(cell), near(next)]),
    () => touch(bench, [box.grid.centre(cell), near(next), near(pick(site.floor))]),
    () => [bench.toggleEraser(), tap()],
    () => [bench.take(pick([bench.machine, ...loosePieces(box)])), random() < 0.6 && tap()],
    () => pick([bench.toggleEraser, bench.undo, bench.redo, () => bench.turn(1)])(),
    () => follow(lesson, bench),
    () => follow(lesson, bench),
  ])();
}

describe.each([
  [FUNNER.id, FUNNER, FUNNER_PRIMER.lessons],
  [FUN.id, FUN, FUN_PRIMER.lessons],
])("the lessons of %s", (_, box, lessons) => {
  const numbered = lessons.map((lesson, index) => [index + 1, lesson] as const);

  test.each(numbered)("%i has only its own steps for one who makes no slip", (_, lesson) => {
    const steps = lesson.home
      ? ["learn-place", "learn-turn", "learn-add", "learn-add"]
      : lesson.steps.map(({ message }) => message);
    const said = finish(lesson, benchFor(box, lesson));
    expect(said.filter((each) => each !== "learn-erasing")).toEqual([...steps, lesson.praise]);
  });

  test.each(numbered)(
    "%i is finished by following it, after any slips",
    (_, lesson) => {
      for (let seed = 1; seed <= LEARNERS; seed++) {
        const [bench, dice] = [benchFor(box, lesson), seeded(seed)];
        for (let count = 0; count <= seed % 10; count++) slip(lesson, bench, dice);
        const said = finish(lesson, bench);
        expect(said.at(-1), `seed ${seed}: ${said}`).toBe(lesson.praise);
        const floor = new Layout(box, bench.pieces);
        expect(bench.isMachinePlaced && !floor.hasOpenEnd).toBe(true);
        expect(floor.parts.every((part) => sharedColors(floor.network(part)).length)).toBe(true);
      }
    },
    600_000,
  );
});
