/** The guided first turn: a few words on each part of the screen, when it is first your move. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LearnProps } from "../../shell/game";
import { t } from "../../shell/language";
import { preference } from "../../shell/storage";
import type { Scene } from "../book";
import { Question } from "../table/Question";

interface Step {
  area: "track" | "projects" | "tab" | "plan";
  tab: "memos" | "projects";
}

const STEPS: Step[] = [
  { area: "track", tab: "memos" },
  { area: "projects", tab: "projects" },
  { area: "tab", tab: "memos" },
  { area: "plan", tab: "memos" },
];

const stepsSeen = preference("dilbert-guide", 0);

export const useGuide = (isMyMove: boolean): Step | undefined =>
  isMyMove ? STEPS[stepsSeen.value] : undefined;

export function Guide({ scene: { book, view }, step }: { scene: Scene; step: Step }): JSX.Element {
  const character = view.employees[view.seat ?? 0]?.character ?? "";
  useEffect(
    () => document.querySelector(`.desk-${step.area}`)?.scrollIntoView({ block: "center" }),
    [step],
  );
  return (
    <>
      <Question occasion={step.area}>
        {t(`guide-${step.area}`, { name: book.name(character), ability: book.line(character) })}
      </Question>
      <div class="buttons">
        <button type="button" onClick={() => (stepsSeen.value = STEPS.length)}>
          {t("guide-skip")}
        </button>
        <button type="button" class="primary" onClick={() => stepsSeen.value++}>
          {t("guide-next")}
        </button>
      </div>
    </>
  );
}

export function Learn({ children }: LearnProps): JSX.Element {
  useEffect(() => {
    stepsSeen.value = 0;
  }, []);
  return (
    <article class="sheet">
      <h1>{t("title-dilbert")}</h1>
      <p>{t("guide-intro")}</p>
      {children}
    </article>
  );
}
