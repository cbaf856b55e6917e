/** Where the game was lost: a bar for each round's gain, topped by what was missed. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import type { Round } from "./rounds";

interface Props {
  rounds: Round[];
  shown: number;
  onShow: (round: number) => void;
}

// Keeps the bars of a poor game from looking tall.
const LEAST_TOP = 10;

export function Chart({ rounds, shown, onShow }: Props): JSX.Element {
  const top = Math.max(LEAST_TOP, ...rounds.map((each) => each.judgement?.best ?? each.gain));
  const bottom = Math.min(0, ...rounds.map((each) => each.gain));
  const share = (amount: number) => `${(100 * amount) / (top - bottom)}%`;
  const span = (from: number, to: number) => ({
    bottom: share(Math.min(from, to) - bottom),
    height: share(Math.abs(to - from)),
  });
  return (
    <figure class="loss-chart">
      <div>
        {rounds.map((round) => {
          const { number, task, gain, judgement } = round;
          return (
            <button
              key={number}
              type="button"
              data-loss={judgement?.loss}
              aria-pressed={number === shown}
              onClick={() => onShow(number)}
            >
              <span class="spoken">{describe(round)}</span>
              <b aria-hidden="true">{lossMark(round)}</b>
              <span class="plot">
                <i class="zero" style={span(0, 0)} />
                <i class="gained" style={span(0, gain)} />
                {Boolean(judgement?.loss) && (
                  <i class="missed" style={span(gain, judgement?.best ?? 0)} />
                )}
              </span>
              <span aria-hidden="true">{task ? signed(gain) : "·"}</span>
              <small aria-hidden="true">{t("review-round-short", { round: number })}</small>
            </button>
          );
        })}
      </div>
      <figcaption>
        <span>
          <i class="gained" /> {t("review-key-gained")}
        </span>
        <span>
          <i class="missed" /> {t("review-key-missed")}
        </span>
        <span>★ {t("review-key-best")}</span>
        {rounds.some((each) => each.judgement?.proven === false) && (
          <span>? {t("review-key-unproven")}</span>
        )}
      </figcaption>
    </figure>
  );
}

function lossMark({ task, judgement }: Round): string {
  if (!judgement) return task ? "…" : "·";
  if (!judgement.proven) return `${signed(0 - judgement.loss)}?`;
  return judgement.loss ? signed(-judgement.loss) : "★";
}

function describe({ number: round, task, gain, judgement }: Round): string {
  if (!task) return t("compare-title", { round, name: t("last-nothing") });
  const args = { round, gain: signed(gain) };
  if (!judgement) return t("review-bar-waiting", args);
  return t("review-bar", { ...args, loss: judgement.loss, proven: `${judgement.proven}` });
}
