/** Plays the lessons in the real editor. */

import type { ComponentChildren, JSX } from "preact";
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
import { useBox } from "../useBox";
import { listed } from "../words";
import { type Instruction, nextInstruction } from "./instruction";
import { pathOf } from "./moves";
import type { Lesson } from "./primer";
import { facts, PRIMERS } from "./primers";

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
  // A drag draws the page again for each move of the finger, and changes none of these.
  const [ifLegal, ifNot] = useMemo(
    () => [nextInstruction(lesson, bench, true), nextInstruction(lesson, bench, false)],
    [bench.history.value, bench.erasing.value, bench.armed.value],
  );
  return (
    <div class="lesson">
      <Editor
        bench={bench}
        status={
          <div class="status">
            <h1>
              {t("learn-lesson", { number: number + 1, count: PRIMERS[box.id].lessons.length })}
            </h1>
          </div>
        }
        coach={(isLegal) => {
          const instruction = isLegal && !bench.preview.value ? ifLegal : ifNot;
          const { message, about, press, move } = instruction;
          const keys = keysFor(box, instruction);
          const color = about?.kind === "supply" ? about.color : "";
          const text = t(message, { ...facts(box), revenue, kind: about?.kind ?? "", color });
          return {
            words: (
              <Teaching text={text} keys={keys} press={press}>
                {press === "let-go" && (
                  <button type="button" onClick={() => bench.arm(undefined)}>
                    {t("learn-put-back")}
                  </button>
                )}
              </Teaching>
            ),
            keys,
            marks: move && <Guide points={pathOf(box, move)} />,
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
  press: Instruction["press"];
  children: ComponentChildren;
}

function Teaching({ text, keys, press, children }: TeachingProps): JSX.Element {
  useAnnouncement(`${text} ${keys}`);
  return (
    <p class="coach" data-press={press}>
      {text}
      {children}
    </p>
  );
}

/** How the instruction is followed by keyboard. */
function keysFor(box: Box, { move, press = "build" }: Instruction): string {
  switch (move?.kind) {
    case "tap":
      return t("learn-keys-press", { from: move.at });
    case "erase":
      return t("learn-keys-erase", { from: move.piece.at });
    case "carry":
      return t("learn-keys-carry", { from: move.piece.at, path: move.to.at });
    case "draw": {
      const [from = "", ...path] = move.path;
      return t("learn-keys-draw", { from, path: listed(path), sides: box.grid.sides.length });
    }
    default:
      return t("learn-keys-button", { press });
  }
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
