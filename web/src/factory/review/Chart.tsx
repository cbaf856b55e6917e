/** The line of the expected final score. In each round, luck moves it first, and then the choice. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import type { Leg } from "./course";

interface Props {
  rounds: number;
  legs: Leg[];
  turning: number | undefined;
  shown: number;
  onShow: (round: number) => void;
}

// Keeps the line of an even game from looking wild.
const LEAST_SPAN = 10;
const FLAWLESS = 0.5;

export function Chart({ rounds, legs, turning, shown, onShow }: Props): JSX.Element {
  const levels = legs.flatMap(({ before, after, luck }) => [before, before + luck, after]);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const y = (level: number) =>
    50 + (90 * ((low + high) / 2 - level)) / Math.max(LEAST_SPAN, high - low);
  return (
    <figure class="course">
      <div>
        {Array.from({ length: rounds }, (_, index) => {
          const [round, leg] = [index + 1, legs[index]];
          return (
            <button
              key={round}
              type="button"
              class={round === turning ? "is-turning" : ""}
              data-loss={leg && (leg.loss < FLAWLESS ? 0 : Math.round(leg.loss))}
              aria-pressed={round === shown}
              onClick={() => onShow(round)}
            >
              <span class="spoken">{describe(round, leg)}</span>
              <b aria-hidden="true">{lossMark(leg)}</b>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                {leg && (
                  <>
                    <path class="luck" d={`M0 ${y(leg.before)}L50 ${y(leg.before + leg.luck)}`} />
                    <path class="choice" d={`M50 ${y(leg.after + leg.loss)}L100 ${y(leg.after)}`} />
                  </>
                )}
              </svg>
              <span aria-hidden="true">{leg ? Math.round(leg.after) : "·"}</span>
              <small aria-hidden="true">{t("review-round-short", { round })}</small>
            </button>
          );
        })}
      </div>
      <figcaption>
        {t("review-key-line")}
        <span>
          <i class="luck" /> {t("review-key-luck")}
        </span>
        <span>
          <i class="choice" /> {t("review-key-choice")}
        </span>
      </figcaption>
    </figure>
  );
}

function lossMark(leg: Leg | undefined): string {
  if (!leg) return "…";
  return leg.loss < FLAWLESS ? "★" : signed(-Math.round(leg.loss));
}

function describe(round: number, leg: Leg | undefined): string {
  if (!leg) return t("review-bar-waiting", { round });
  const [after, loss] = [Math.round(leg.after), Math.round(leg.loss)];
  return t("review-bar", { round, after, loss, luck: signed(Math.round(leg.luck)) });
}
