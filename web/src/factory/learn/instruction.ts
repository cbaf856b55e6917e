/**
 * Chooses a lesson's next instruction from the floor as it is. A move is asked for only if trying
 * it mends a slip or, with none to mend, nears the goal. Failing that there is Reset, from which the
 * lesson's own steps lead there. So following the instructions always comes to an end.
 */
import type { Site } from "../editor/site";
import { suggestions } from "../editor/suggestions";
import type { Workbench } from "../editor/workbench";
import { lowest } from "../grid";
import { except, isPipe, Layout, machineIn } from "../layout";
import type { Cell, Machine, Piece } from "../types";
import { floorAfter, type Move } from "./moves";
import type { Lesson } from "./primer";

export interface Instruction {
  message: string;
  /** The piece that the message names. */
  about?: Piece;
  /** The button to press, before any move. `let-go` is the lesson's own. */
  press?: "eraser" | "undo" | "reset" | "let-go" | "build";
  move?: Move;
}

/** With more pieces than this out of place, starting again is quicker than mending. */
const MOST_SLIPS = 4;

const courses = new WeakMap<Lesson, Course>();

/** It changes nothing. `isLegal` is the server's verdict, so another good build will do too. */
export function nextInstruction(lesson: Lesson, bench: Workbench, isLegal: boolean): Instruction {
  const { box, pieces } = bench;
  const praise = { message: lesson.praise, press: "build" } as const;
  if (isLegal && (lesson.requires?.(new Layout(box, pieces)) ?? true)) return praise;
  const course = courses.get(lesson) ?? new Course(lesson, bench.site);
  courses.set(lesson, course);
  if (!course.distance(pieces)) return praise;
  return withHandsFree(bench, course.next(pieces, bench.history.value.past.at(-1)));
}

/** The eraser, or a piece in the hand, changes what a touch on the floor does. */
function withHandsFree({ erasing, armed }: Workbench, wanted: Instruction): Instruction {
  const { move } = wanted;
  if (!move) return wanted;
  if (move.kind === "erase")
    return erasing.value ? { ...wanted, message: "learn-erasing" } : { ...wanted, press: "eraser" };
  if (erasing.value) return { message: "learn-eraser-off", press: "eraser" };
  const held = armed.value;
  const meant = move.kind === "carry" ? move.piece : wanted.about;
  const isMeant = held && meant && !except([held], [meant]).length;
  const isPlacing = held?.kind === "machine" && wanted.message === "learn-place";
  return !held || isMeant || isPlacing ? wanted : { message: "learn-let-go", press: "let-go" };
}

const isSameKind = (a: Piece, b: Piece): boolean =>
  a.kind === b.kind &&
  (a.kind !== "machine" || a.id === (b as Machine).id) &&
  (a.kind !== "supply" || (b.kind === "supply" && a.color === b.color));

class Course {
  private readonly scripted: Piece[];

  constructor(
    private readonly lesson: Lesson,
    private readonly site: Site,
  ) {
    this.scripted = lesson.steps.reduce((floor, { move }) => this.after(floor, move), lesson.draft);
  }

  /** The number of pieces to add and to remove. */
  distance(floor: Piece[]): number {
    const goal = this.goal(floor);
    return except(goal, floor).length + except(floor, goal).length;
  }

  next(floor: Piece[], undone: Piece[] | undefined): Instruction {
    const first = this.firstSteps(floor);
    if (first) return first;
    const slips = this.slips(floor);
    const isNearer = (result: Piece[]) =>
      slips
        ? this.slips(result) < Math.min(slips, MOST_SLIPS)
        : !this.slips(result) && this.distance(result) < this.distance(floor);
    const offered = [...(slips ? [] : this.lesson.steps), ...this.repairs(floor)];
    const useful = [
      ...offered.map((step) => ({ step, result: this.after(floor, step.move) })),
      { step: { message: "learn-undo", press: "undo" } as const, result: undone ?? floor },
    ].filter(({ result }) => isNearer(result));
    // Of equals it takes the first, so the lesson's own steps come in their order.
    const best = lowest(useful, ({ result }) => this.slips(result));
    return best?.step ?? { message: "learn-reset", press: "reset" };
  }

  /** Where the learner puts the machine down, they are shown how to, and then how to turn it. */
  private firstSteps(floor: Piece[]): Instruction | undefined {
    const { home } = this.lesson;
    const [only, ...others] = floor;
    if (!home || others.length) return undefined;
    if (!only) return { message: "learn-place", move: { kind: "tap", at: home } };
    if (only.kind !== "machine" || only.turn !== 0) return undefined;
    const move: Move = { kind: "tap", at: only.at };
    const turned = machineIn(this.after(floor, move), only.id);
    return turned?.turn && this.fitted(turned) ? { message: "learn-turn", move } : undefined;
  }

  /** What would add each missing piece, or take away each wrong one. */
  private repairs(floor: Piece[]): (Instruction & { move: Move })[] {
    const goal = this.goal(floor);
    // While there is a slip to mend, what the lesson began with is not to blame.
    const right = this.slips(floor) ? [...goal, ...this.lesson.draft] : goal;
    const [missing, wrong] = [except(goal, floor), except(floor, right)];
    const faint = except(missing, except(missing, suggestions(this.site, floor)));
    return [
      ...wrong.flatMap((piece) =>
        missing
          .filter((to) => !isPipe(to) && isSameKind(piece, to) && to.at !== piece.at)
          .map((to) => repair("learn-carry", piece, { kind: "carry", piece, to })),
      ),
      ...wrong.map((piece) => repair("learn-remove", piece, { kind: "erase", piece })),
      ...faint.map((piece) => repair("learn-add", piece, { kind: "tap", at: piece.at })),
    ];
  }

  /** The pieces that are out of place, other than those that the lesson itself is to change. */
  private slips(floor: Piece[]): number {
    const { draft } = this.lesson;
    const goal = this.goal(floor);
    const lost = except(draft, floor);
    const wanted = except(goal, floor);
    // A pipe that is to become a junction is not in the goal, but the junction needs it.
    const missed = lost.filter((piece) =>
      isPipe(piece) ? wanted.some(({ at }) => at === piece.at) : !except([piece], goal).length,
    );
    return except(floor, [...draft, ...goal]).length + missed.length;
  }

  /** The first lesson's goal follows the machine, wherever there is room round its ports. */
  private goal(floor: Piece[]): Piece[] {
    const { home } = this.lesson;
    if (!home) return this.scripted;
    const machine = machineIn(floor, this.site.machine);
    return (machine && this.fitted(machine)) ?? this.atHome(home, machine?.turn ?? 0);
  }

  private atHome(at: Cell, turn: number): Piece[] {
    return this.fitted({ kind: "machine", at, id: this.site.machine, turn }) ?? [];
  }

  /** With a supply or a reservoir at each port, if no port faces a wall. */
  private fitted(machine: Machine): Piece[] | undefined {
    const ends = suggestions(this.site, [machine]);
    const supplies = ends.filter(({ kind }) => kind === "supply");
    const pieces = [machine, ...supplies, ...except(ends, supplies)];
    return new Layout(this.site.box, pieces).hasOpenEnd ? undefined : pieces;
  }

  private after(floor: Piece[], move: Move): Piece[] {
    return floorAfter(this.site.box, this.lesson.position, floor, move);
  }
}

const repair = (message: string, about: Piece, move: Move) => ({ message, about, move });
