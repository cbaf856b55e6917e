/** One round's hints. The answer comes first and the log second, so a failure marks nobody. */
import { batch, signal } from "@preact/signals";
import type { SolverState } from "../best/Progress";
import { type Asking, solve } from "../best/solver";
import type { Workbench } from "../editor/workbench";
import { except } from "../layout";
import type { HintStep, Machine, Piece, Solution } from "../types";
import { checkedGain, finishPipes } from "./finishing";

interface Answer {
  step: HintStep;
  solution: Solution;
}

/** What the coach has just done. It is shown for as long as the draft stays `pieces`. */
export interface Remark extends Answer {
  pieces: Piece[];
  /** How many of the player's new pieces it took away, or undefined if the draft is as it was. */
  dropped: number | undefined;
}

export class Coach {
  readonly isOpen = signal(false);
  readonly best = signal<Solution | undefined>(undefined);
  readonly progress = signal<SolverState>(undefined);
  /** Held back until the table has logged its step. */
  readonly unlogged = signal<Answer | undefined>(undefined);
  readonly remark = signal<Remark | undefined>(undefined);
  private asking = new AbortController();

  constructor(readonly bench: Workbench) {}

  /** The new machine, and any that the best build moves, as it has them. */
  get places(): Machine[] {
    const changed = except(this.best.value?.build ?? [], this.bench.position.pieces);
    return changed.filter((piece) => piece.kind === "machine");
  }

  ask(step: HintStep): void {
    void this.work(async (asking) => {
      const solution = await this.answer(step, asking);
      if (!asking.signal.aborted) this.unlogged.value = { step, solution };
    });
  }

  /** Work out again what was told before a reload. */
  recall(): void {
    if (!this.best.peek()) void this.work((asking) => this.solved(asking));
  }

  tell({ step, solution }: Answer): void {
    const { bench } = this;
    const { build } = solution;
    const before = bench.pieces;
    batch(() => {
      this.unlogged.value = undefined;
      if (step === "gain") return;
      bench.arm(undefined); // A selection would take the line that the remark needs.
      if (build && step !== "place") bench.commit(build);
      const lost = except(except(before, bench.position.pieces), bench.pieces);
      const dropped = bench.pieces === before ? undefined : lost.length;
      this.remark.value = { step, solution, pieces: bench.pieces, dropped };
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

  private async answer(step: HintStep, asking: Asking): Promise<Solution> {
    if (step === "pipes") return finishPipes(this.bench, asking);
    const best = await this.solved(asking);
    if (step !== "build" || best.proven) return best;
    // A search that was cut short can be beaten, and must not replace a better draft.
    const { box, position, pieces } = this.bench;
    const gain = await checkedGain(box, position, pieces, asking);
    return gain !== null && gain > (best.gain ?? gain) ? { ...best, build: pieces, gain } : best;
  }

  private async solved(asking: Asking): Promise<Solution> {
    const best = this.best.peek() ?? (await solve(this.bench.box, this.bench.position, asking));
    this.best.value = best;
    return best;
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
