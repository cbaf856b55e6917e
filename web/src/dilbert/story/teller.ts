/** Tells a table's events one beat at a time, with the board as it was after each. */
import { batch, signal } from "@preact/signals";
import { inLanguage } from "../../shell/language";
import type { Book } from "../book";
import type { View } from "../types";
import { type Beat, beatsOf, beatTouches, isQuiet, timingOf } from "./beats";
import { after } from "./board";
import { type Entry, type Log, lastNumber } from "./log";

/** What is on the stage: a heading, and the lines that have joined it. */
export interface Scene {
  kind: "memo" | "walk" | "project" | "consultant" | "review" | "end" | "note";
  /** What the heading shows. In a note, it is the first line too. */
  lead: Beat;
  lines: Beat[];
}

export interface Audience {
  /** Whether the stage has room for one more line, so that none is pushed out unread. */
  hasRoom(beat: Beat): boolean;
  /** Whether a roll of this seat's waits for a tap. */
  rollsByHand(): boolean;
  hear(beat: Beat, view: View): void;
}

// Someone this far behind is better served by the recap.
const LONGEST_BACKLOG = 250;
const OPENS: Partial<Record<Entry["kind"], Scene["kind"]>> = {
  play: "memo",
  move: "walk",
  stay: "walk",
  run: "walk",
  project: "project",
  consultant: "consultant",
  turn: "review",
  end: "end",
};

export class Teller {
  readonly view;
  readonly scene = signal<Scene | undefined>(undefined);
  readonly beat = signal<Beat | undefined>(undefined);
  /** The last event that has been on the stage for its full time. */
  readonly finished;
  /** The last event that has been shown at all. */
  readonly shown;
  readonly awaitsRoll = signal(false);

  /** The server's views that the story has yet to reach. */
  private stops: View[] = [];
  /** The story's own time, which stands still while nobody can see the stage. */
  private now = 0;
  private stepAt = 0;
  private closeAt = 0;

  constructor(
    view: View,
    private readonly book: Book,
    private readonly log: Log,
    private readonly audience: Audience,
  ) {
    this.view = signal(view);
    this.finished = signal(lastNumber(view));
    this.shown = signal(lastNumber(view));
  }

  offer(view: View): void {
    const backlog = lastNumber(view) - this.shown.peek();
    if (backlog >= 0 && backlog <= LONGEST_BACKLOG) {
      this.stops.push(view);
      this.reachStops();
      return;
    }
    batch(() => {
      this.stops = [];
      this.view.value = view;
      this.shown.value = this.finished.value = lastNumber(view);
      this.scene.value = this.beat.value = undefined;
      this.awaitsRoll.value = false;
    });
  }

  /** Lets so many milliseconds pass, and shows the next beat if it is due. */
  pass(ms: number): void {
    this.now += ms;
    while (this.advance(false) === "quiet");
  }

  /** What is on the stage has been read. */
  release(): void {
    this.stepAt = this.closeAt = this.now;
  }

  /** A tap: it rolls the die that waits, or else brings the next beat at once. */
  hurry(): void {
    this.release();
    const rolls = this.awaitsRoll.peek();
    while (this.advance(rolls) === "quiet");
  }

  /** Tells all that is left, with no waiting. */
  finish(): void {
    batch(() => {
      do this.release();
      while (this.advance(true));
    });
  }

  private advance(hasRolled: boolean): "quiet" | "told" | undefined {
    const [ahead] = this.stops;
    if (!ahead) {
      if (this.now >= this.closeAt) this.finished.value = this.shown.peek();
      return undefined;
    }
    const [beat] = beatsOf(this.log.entries.peek().slice(this.shown.peek(), lastNumber(ahead)));
    if (!beat) return undefined; // The log is still being fetched.
    const [{ kind, who, amount = 0, what }] = beat;
    const { seat } = ahead;
    const [before, isSilent] = [
      this.scene.peek(),
      isQuiet(beat, seat) && !this.skipsMyOpening(beat),
    ];
    const scene = isSilent ? before : this.sceneWith(beat);
    const joins =
      !isSilent && scene?.lead === before?.lead && scene?.lines[0] === (before?.lines[0] ?? beat);
    if (this.now < (joins ? this.stepAt : this.closeAt)) return undefined;
    const isMyRoll = ["table", "roll"].includes(kind) && seat !== null && who === seat;
    if (isMyRoll && !hasRolled && this.audience.rollsByHand()) {
      this.awaitsRoll.value = true;
      return undefined;
    }

    const view = beat.reduce((all, entry) => after(all, entry, this.book, ahead), this.view.peek());
    if (!isSilent) {
      const joke = inLanguage(this.book.room(what)?.table?.[amount - 1]?.text);
      const { step, read } = timingOf(beat, seat, joke || this.book.line(what ?? ""));
      // A rival who has held us up with a memo walks on while the next lines are read.
      const isLate = kind === "move" && before?.kind === "memo" && !beatTouches(beat, seat);
      this.stepAt = this.now + (isLate ? 0 : step);
      this.closeAt = Math.max(this.closeAt, this.stepAt, this.now + read);
    }
    batch(() => {
      this.awaitsRoll.value = false;
      this.scene.value = scene;
      this.beat.value = beat;
      this.view.value = view;
      this.shown.value = (beat.at(-1) as Entry).number;
      this.reachStops();
    });
    this.audience.hear(beat, view);
    return isSilent ? "quiet" : "told";
  }

  /** A turn that was played for me has no recap to open it. */
  private skipsMyOpening([{ who, number }]: Beat): boolean {
    const newest = this.stops.at(-1);
    if (!newest || who !== newest.seat) return false;
    const later = this.log.entries.peek().slice(number, lastNumber(newest));
    return later.some((each) => each.kind === "turn");
  }

  private sceneWith(beat: Beat): Scene {
    const [{ kind, turn }] = beat;
    const scene = this.scene.peek();
    const isSameTurn = scene?.lead[0].turn === turn;
    const walksOn = scene?.lead[0].kind === "run";
    const isLine = kind === "turn" ? turn !== null : isSameTurn && kind === "move" && walksOn;
    const opens = isLine ? undefined : OPENS[kind];
    if (opens) return { kind: opens, lead: beat, lines: [] };
    const usual = turn === null ? "review" : "note";
    // A turn goes on after a card has been held up, but not under that card.
    const resumes = kind === "table" || (turn === null && ["review", "boss"].includes(kind));
    if (!scene || !isSameTurn || (resumes && scene.kind !== usual && scene.kind !== "walk"))
      return { kind: usual, lead: beat, lines: [beat] };
    return { ...scene, lines: this.audience.hasRoom(beat) ? [...scene.lines, beat] : [beat] };
  }

  private reachStops(): void {
    while (this.stops[0] && lastNumber(this.stops[0]) <= this.shown.peek())
      this.view.value = this.stops.shift() as View;
  }
}
