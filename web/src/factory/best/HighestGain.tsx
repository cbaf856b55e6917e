/** The solver's answer beside the coach's: the most that this round alone can gain. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import type { Position } from "../types";
import { unmovedWords } from "./moves";
import { solve } from "./solver";
import { useAnswer } from "./useAnswer";

export function HighestGain({ position }: { position: Position }): JSX.Element | null {
  const { answer } = useAnswer(solve, position);
  if (!answer) return null;
  const args = { proven: `${answer.proven}`, gain: signed(answer.gain ?? 0) };
  const words = answer.gain === null ? t("best-no-fit", args) : t("best-highest", args);
  return <span class="highest-gain">{`${words} ${unmovedWords(answer)}`.trim()}</span>;
}
