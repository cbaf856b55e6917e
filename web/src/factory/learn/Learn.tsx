/** Plays the lessons in the real editor. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAnnouncement } from "../../shell/announcer";
import type { LearnProps } from "../../shell/game";
import { keep, kept, useKept } from "../../shell/history";
import { t } from "../../shell/language";
import { prefersStillness } from "../../shell/motion";
import { Motion } from "../art/Motion";
import type { Box } from "../box";
import { Editor } from "../editor/Editor";
import { begin, type History, recent } from "../editor/history";
import { Workbench } from "../editor/workbench";
import type { Point } from "../grid";
import { except, Layout } from "../layout";
import { useBox } from "../useBox";
import { listed } from "../words";
import type { Lesson, Step } from "./primer";
import { facts, PRIMERS } from "./primers";

/** Faults that no step of a lesson leads to, and that going on would not mend. */
const MISJOINED = /^fault-(color|supply-mix|loop)/;

export function Learn({ children }: LearnProps): JSX.Element {
  const box = useBox();
  const [number, setNumber] = useKept("lesson", 0);
  const lesson = PRIMERS[box.id].lessons[number];
  if (lesson) {
    return (
      <Taught key={number} lesson={lesson} number={number} onDone={() => setNumber(number + 1)} />
    );
  }
  return (
    <article class="sheet">
      <h1 data-focus-home>{t("learn-done-title")}</h1>
      <p>{t("learn-done", facts(box))}</p>
      {children}
    </article>
  );
}

interface Props {
  lesson: Lesson;
  number: number;
  onDone: () => void;
}

function Taught({ lesson, number, onDone }: Props): JSX.Element {
  const box = useBox();
  const bench = useMemo(() => {
    // One use of the eraser is all that a lesson needs, and the next step is to draw.
    const made: Workbench = new Workbench(
      box,
      lesson.position,
      kept<History>(`lesson-${number}`) ?? begin(lesson.draft),
      (history) => {
        made.arm(undefined);
        keep({ [`lesson-${number}`]: recent(history) });
      },
      lesson.draft,
    );
    return made;
  }, [lesson]);
  const { revenue } = box.blueprint(lesson.position.machine);
  // A drag from the new machine's middle carries it away from where the steps expect it.
  const isDisplaced = except(lesson.draft, bench.pieces).some(
    (piece) => piece.kind === "machine" && piece.id === lesson.position.machine,
  );
  const nextStep = (isLegal: boolean) =>
    lesson.steps.find((step) => !step.isDone(new Layout(box, bench.pieces), isLegal));
  return (
    <div class="lesson" data-lit={bench.erasing.value ? undefined : nextStep(false)?.tool}>
      <Editor
        bench={bench}
        status={
          <div class="status">
            <h1>
              {t("learn-lesson", { number: number + 1, count: PRIMERS[box.id].lessons.length })}
            </h1>
          </div>
        }
        coach={(isLegal = false, faults) => {
          if (!isLegal && (isDisplaced || faults.some(({ reason }) => MISJOINED.test(reason)))) {
            const keys = t("learn-keys-undo");
            return {
              words: <Teaching text={t("learn-undo")} keys={keys} isAstray />,
              keys,
              marks: null,
            };
          }
          const step = nextStep(isLegal);
          const keys = keysFor(box, step);
          const text = t(step?.message ?? lesson.praise, { ...facts(box), revenue });
          return {
            words: <Teaching text={text} keys={keys} />,
            keys,
            marks: step && <Guide points={pathOf(box, step)} />,
          };
        }}
        actions={(isLegal) => (
          <button type="button" class="primary" disabled={!isLegal} onClick={onDone}>
            {t("build")}
          </button>
        )}
      />
    </div>
  );
}

interface TeachingProps {
  text: string;
  keys: string;
  isAstray?: boolean;
}

function Teaching({ text, keys, isAstray }: TeachingProps): JSX.Element {
  useAnnouncement(`${text} ${keys}`);
  return <p class={isAstray ? "coach is-astray" : "coach"}>{text}</p>;
}

/** How the step is done by keyboard. */
function keysFor(box: Box, step: Step | undefined): string {
  if (!step) return t("learn-keys-build");
  const [from = "", ...path] = step.carry?.map(({ at }) => at) ?? step.guide ?? [];
  const args = { from, path: listed(path), sides: box.grid.sides.length };
  if (step.carry) return t("learn-keys-carry", args);
  if (path.length) return t("learn-keys-draw", args);
  if (step.tool) return t("learn-keys-erase", args);
  return from ? t("learn-keys-press", args) : t("learn-keys-any");
}

/** A pipe is drawn from a port, and a machine is carried by its middle. */
function pathOf(box: Box, { guide = [], carry }: Step): Point[] {
  if (carry) return carry.map((piece) => box.middle(piece));
  return guide.map((at, index) => {
    const side = index === 0 && guide[1] && box.grid.sideTowards(at, guide[1]);
    return side ? box.grid.edgePoint({ at, side }, 35) : box.grid.centre(at);
  });
}

function Guide({ points }: { points: Point[] }): JSX.Element | null {
  const [start] = points;
  if (!start) return null;
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const moves = points.length > 1 && !prefersStillness();
  return (
    <g key={d} class="guide">
      <path d={d} />
      <circle r={20} cx={moves ? 0 : start.x} cy={moves ? 0 : start.y}>
        {moves && <Motion path={d} dur="2s" />}
      </circle>
    </g>
  );
}
