/** One round's hints. The answer comes first and the log second, so a failure marks nobody. */
import { batch, signal } from "@preact/signals";
import type { SolverState } from "../best/Progress";
import { type Asking, advise } from "../best/solver";
import type { Workbench } from "../editor/workbench";
import { except } from "../layout";
import type { Advice, HintStep, Machine, Piece } from "../types";
import { finishPipes, type Plan, type Terms } from "./finishing";

interface Answer extends Plan {
  step: HintStep;
}

/** What the coach has just done. It is shown for as long as the draft stays `pieces`. */
export interface Remark extends Answer {
  pieces: Piece[];
  /** How many of the player's new pieces it took away, or undefined if the draft is as it was. */
  dropped: number | undefined;
}

export class Coach {
  readonly isOpen = signal(false);
  readonly advice = signal<Advice | undefined>(undefined);
  readonly progress = signal<SolverState>(undefined);
  /** Held back until the table has logged its step. */
  readonly unlogged = signal<Answer | undefined>(undefined);
  readonly remark = signal<Remark | undefined>(undefined);
  /** The player has put the marked places away. Asking for them again brings them back. */
  readonly hidesPlaces = signal(false);
  private asking = new AbortController();

  constructor(
    readonly bench: Workbench,
    private readonly terms: Terms,
  ) {}

  /** The new machine, and any that the advice moves, as it has them. */
  get places(): Machine[] {
    const changed = except(this.advice.value?.build ?? [], this.bench.position.pieces);
    return changed.filter((piece) => piece.kind === "machine");
  }

  ask(step: HintStep): void {
    void this.work(async (asking) => {
      const { build, gain } = await (step === "pipes"
        ? finishPipes(this.bench, this.terms, asking)
        : this.advised(asking));
      if (!asking.signal.aborted) this.unlogged.value = { step, build, gain };
    });
  }

  /** Work out again what was told before a reload. */
  recall(): void {
    if (!this.advice.peek()) void this.work((asking) => this.advised(asking));
  }

  tell(answer: Answer): void {
    const { bench } = this;
    const { step, build } = answer;
    const before = bench.pieces;
    batch(() => {
      this.unlogged.value = undefined;
      if (step === "gain") return;
      if (step === "place") this.hidesPlaces.value = false;
      bench.arm(undefined); // A selection would take the line that the remark needs.
      if (build && step !== "place") bench.commit(build);
      const lost = except(except(before, bench.position.pieces), bench.pieces);
      const dropped = bench.pieces === before ? undefined : lost.length;
      this.remark.value = { ...answer, pieces: bench.pieces, dropped };
      this.isOpen.value = false;
    });
  }

  close = (): void => {
    this.asking.abort();
    batch(() => {
      this.isOpen.value = false;
      this.progress.value = this.unlogged.value = undefined;
    });
  };

  private async advised(asking: Asking): Promise<Advice> {
    const { box, position } = this.bench;
    this.advice.value = await advise(box, { ...position, ...this.terms }, asking);
    return this.advice.value;
  }

  private async work(job: (asking: Asking) => Promise<unknown>): Promise<void> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    const report = (progress: SolverState) => {
      if (!signal.aborted) this.progress.value = progress;
    };
    report("thinking");
    await job({ signal, onDelay: report }).then(
      () => report(undefined),
      () => report("failed"),
    );
  }
}
