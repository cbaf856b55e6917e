/** The lesson: the server's scripted opening, played on the real screen. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { request } from "../../shell/api";
import type { LearnProps } from "../../shell/game";
import { useKept } from "../../shell/history";
import { Loading, useLoaded } from "../../shell/Loading";
import { t } from "../../shell/language";
import { Book } from "../book";
import { Log } from "../story/log";
import { useTeller } from "../story/useTeller";
import { Desk } from "../table/Desk";
import type { Lesson } from "../types";
import { Cover } from "./Cover";

const BEFORE = -1;

export function Learn({ children }: LearnProps): JSX.Element {
  const [step, setStep] = useKept("lesson-step", BEFORE);
  const lesson = useLoaded(() =>
    request<Lesson>("POST", "api/games/dilbert/lesson", { body: {}, seconds: 30 }),
  );
  const isOver = lesson.value && step >= lesson.value.steps.length;
  if (step !== BEFORE && !isOver) {
    return lesson.value ? (
      <Steps lesson={lesson.value} step={step} onStep={setStep} />
    ) : (
      <Loading error={lesson.error} />
    );
  }
  return (
    <article class="sheet stack office-lesson">
      <h1 data-focus-home>{isOver ? t("lesson-done") : t("title-dilbert")}</h1>
      <div aria-hidden="true">
        <Cover />
      </div>
      <p>{isOver ? t("lesson-last-word") : t("lesson-intro")}</p>
      {isOver ? (
        children
      ) : (
        <button type="button" class="primary" onClick={() => setStep(0)}>
          {t("lesson-begin")}
        </button>
      )}
    </article>
  );
}

interface Props {
  lesson: Lesson;
  step: number;
  onStep: (step: number) => void;
}

function Steps({ lesson: { handbook, steps }, step, onStep }: Props): JSX.Element {
  const book = useMemo(() => new Book(handbook), [handbook]);
  const log = useMemo(() => {
    const whole = new Log();
    for (const { view } of steps) whole.add(view.events);
    return whole;
  }, [steps]);
  const { topic, view, prompt } = steps[step] as Lesson["steps"][number];
  const players = view.employees.map(() => "");
  const story = useTeller({ book, view, players }, log);
  const next = () => onStep(step + 1);
  return (
    <Desk
      story={story}
      log={log}
      seat={{ prompt, isBusy: false, act: next }}
      coach={t(`lesson-${topic}`)}
      waiting={
        <button type="button" class="primary" onClick={next}>
          {t("lesson-end")}
        </button>
      }
    />
  );
}
