/** A choice beside the advice: what it costs and why, in a sentence and on the floor. */
import type { JSX } from "preact";
import { language, t } from "../../shell/language";
import type { Advice, Choice, Position } from "../types";
import { Comparison, type Side } from "./Comparison";
import { HighestGain } from "./HighestGain";

/** As on the server, a smaller loss is within the error of the estimate. */
export const NOTABLE = 1;

export const wordsOf = (choice: Choice): string => choice.words[language.value] ?? "";

interface Props {
  position: Position;
  advice: Advice;
  /** In place of "Your build". */
  ownTitle?: string | undefined;
}

export function Judgement({ position, advice, ownTitle = t("compare-own") }: Props): JSX.Element {
  const choice = advice.own ?? advice.greedy;
  const isSound = advice.own !== null && advice.own.loss < NOTABLE;
  const reasons = choice?.reasons.filter(({ cells }) => cells.length) ?? [];
  const marks = (floor: string) => [
    ...new Set(reasons.flatMap(({ on, cells }) => (on === floor ? cells : []))),
  ];
  const title = advice.build ? t("compare-advice") : t("compare-advice-abandon");
  const sides: Side[] = [{ ...advice, name: "best", title, marks: marks("advice") }];
  if (choice) {
    const built = advice.own ? ownTitle : t("compare-greedy");
    const title = choice.build ? built : t("compare-abandoned");
    sides.unshift({ ...choice, name: "own", title, marks: marks("choice") });
  }
  return (
    <>
      {choice && (
        <p class={`judgement${choice.loss < NOTABLE ? "" : " is-loss"}`} aria-live="polite">
          {isSound && "★ "}
          {advice.own ? wordsOf(choice) : t("coach-greedy", { words: wordsOf(choice) })}
        </p>
      )}
      <Comparison
        position={position}
        sides={sides}
        first={isSound || reasons[0]?.on === "choice" ? "own" : "best"}
      />
      <p class="comparison-note">
        {reasons.map(({ code }) => (
          <span key={code} class="reason-key">
            {t("compare-reason-key", { code })}{" "}
          </span>
        ))}
        <HighestGain position={position} /> {advice.outlook > 0 && t("compare-estimate")}{" "}
        {t("compare-key")}
      </p>
    </>
  );
}
