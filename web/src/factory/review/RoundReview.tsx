/** One round: the build beside the best one, what the choice cost, and the way to try again. */

import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { Comparison } from "../best/Comparison";
import { moveNotes } from "../best/moves";
import { boardLink } from "../board/link";
import { MachinePicture } from "../table/MachineCard";
import type { Task } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import type { Round } from "./rounds";

interface Props {
  round: Round;
  /** The builder's name, unless it is the reader. */
  name: string | undefined;
}

export function RoundReview({ round, name }: Props): JSX.Element {
  const box = useBox();
  const { number, task, solution, judgement } = round;
  if (!task)
    return (
      <section class="round-review">
        <h2>{t("compare-title", { round: number, name: t("last-nothing") })}</h2>
      </section>
    );
  const { position } = task;
  return (
    <section class="round-review">
      <header>
        <MachinePicture id={position.machine} />
        <div>
          <h2>{t("compare-title", { round: number, name: machineName(box, position.machine) })}</h2>
          <p
            class={judgement?.loss ? "is-loss" : ""}
            data-judgement={judgement?.kind}
            aria-live="polite"
          >
            {verdict(round)}
          </p>
          {solution && <p class="review-moves">{moveNotes(box, position, solution)}</p>}
        </div>
      </header>
      <Comparison
        position={position}
        own={round.isBuilt ? round.pieces : undefined}
        ownTitle={name && t("review-build-of", { name })}
        abandonGain={round.abandonGain}
        best={solution?.build ?? undefined}
        isProven={solution?.proven ?? false}
      />
      <footer>
        <p class="comparison-note">{notes(task).join(" ")}</p>
        {/* In a new tab, since an opened record file would not survive leaving this page. */}
        <a class="button primary" href={boardLink(box, position)} target="_blank" rel="noopener">
          {t("review-retry")}
        </a>
      </footer>
    </section>
  );
}

function verdict({ judgement }: Round): string {
  if (!judgement) return "…";
  const { kind, loss, best, proven } = judgement;
  const args = { kind, loss, best: signed(best) };
  return proven ? t("review-proven", args) : t("review-unproven", args);
}

function notes({ token, abandon_gain, hints }: Task): string[] {
  return [
    hints.length ? t("review-hinted") : "",
    token < 0 ? t("review-first-token") : "",
    token > 0 ? t("review-last-token") : "",
    abandon_gain > 0 ? t("review-unpaid-token") : "",
    abandon_gain ? t("review-abandon-gain", { gain: signed(abandon_gain) }) : "",
    t("compare-key"),
  ].filter(Boolean);
}
