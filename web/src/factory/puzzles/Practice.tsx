/** A costly round of the player's own, again. Any choice that the coach finds sound solves it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { remember } from "../../shell/storage";
import { Comparison } from "../best/Comparison";
import { Judgement, NOTABLE, wordsOf } from "../best/Judgement";
import { Progress } from "../best/Progress";
import { advise } from "../best/solver";
import { useAnswer } from "../best/useAnswer";
import { Editor } from "../editor/Editor";
import type { Choice, Piece, Position } from "../types";
import { useBox } from "../useBox";
import { draftKey, type Mistake, retire } from "./mistakes";
import { type Next, NextLink, TaskBar } from "./TaskBar";
import { usePuzzleBench } from "./usePuzzleBench";

type Stage = "open" | "seen" | "solved";

interface Asked {
  /** The floor as it was stands for abandoning. */
  build: Piece[] | null;
  wantsAnswer: boolean;
}

export function Practice({ mistake, next }: { mistake: Mistake; next: Next }): JSX.Element {
  const box = useBox();
  const { id, round, loss, position, terms } = mistake;
  const [stage, setStage] = useState<Stage>("open");
  const [asked, setAsked] = useState<Asked | undefined>(undefined);
  const isOpen = useRef(true);
  isOpen.current = stage === "open";
  const bench = usePuzzleBench(id, position, () => isOpen.current);

  function settle(how: Stage): void {
    if (stage !== "open") return;
    setStage(how);
    if (how === "solved") retire(box, id);
    // It comes back with a clean floor, and not with a copy of the answer.
    else remember(draftKey(box, id), undefined);
  }

  const title = [
    t("practice-name", { round }),
    t("puzzle-rounds-left", { count: terms.rounds_left }),
    `${t("money")} ${position.money}`,
  ];
  return (
    <>
      <Editor
        bench={bench}
        status={
          <TaskBar
            title={title.join(" · ")}
            words={t("practice-task", { stage, loss })}
            outcome={stage === "solved" ? stage : "open"}
          >
            <NextLink next={next} isPrimary={stage === "seen"} />
          </TaskBar>
        }
        whenLegal={t("practice-legal-hint")}
        actions={(isLegal) => (
          <>
            <button
              type="button"
              onClick={() => setAsked({ build: isLegal ? bench.pieces : null, wantsAnswer: true })}
            >
              {t("puzzle-show-answer")}
            </button>
            <button
              type="button"
              onClick={() => setAsked({ build: position.pieces, wantsAnswer: false })}
            >
              {t("abandon")}
              {terms.abandon_gain ? ` ${signed(terms.abandon_gain)}` : ""}
            </button>
            <button
              type="button"
              class="primary"
              disabled={!isLegal}
              onClick={() => setAsked({ build: bench.pieces, wantsAnswer: false })}
            >
              {t("build")}
            </button>
          </>
        )}
      />
      {asked && (
        <Ruling
          {...{ mistake, asked, stage, next }}
          onSettle={settle}
          onAnswer={() => setAsked({ ...asked, wantsAnswer: true })}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

interface RulingProps {
  mistake: Mistake;
  asked: Asked;
  stage: Stage;
  next: Next;
  onSettle: (how: Stage) => void;
  onAnswer: () => void;
  onClose: () => void;
}

function Ruling({ mistake, asked, stage, next, ...on }: RulingProps): JSX.Element {
  const { position, terms } = mistake;
  const question = { ...position, ...terms, build: asked.build };
  const { answer: advice, error, retry } = useAnswer(advise, question);
  const own = advice?.own;
  // A sound build solves it, even if its builder was ready to give up.
  const isSound = Boolean(own && own.loss < NOTABLE);
  const showsAnswer = advice && (isSound || asked.wantsAnswer);
  useLayoutEffect(() => {
    if (showsAnswer) on.onSettle(isSound ? "solved" : "seen");
  }, [showsAnswer]);

  const sound = stage === "seen" ? "copied" : "solved";
  const ruling = !advice ? "waiting" : isSound ? sound : showsAnswer ? "answer" : "missed";
  return (
    <Dialog title={t("practice-ruling", { ruling })} onClose={on.onClose}>
      {!advice && <Progress state={error ? "failed" : "thinking"} />}
      {showsAnswer ? (
        <Judgement position={position} advice={advice} />
      ) : (
        own && <Miss position={position} own={own} />
      )}
      <div class="buttons">
        {Boolean(error) && (
          <button type="button" onClick={retry}>
            {t("review-ask-again")}
          </button>
        )}
        {showsAnswer && <NextLink next={next} isPrimary />}
        {ruling === "missed" && (
          <>
            <button type="button" onClick={on.onAnswer}>
              {t("puzzle-show-answer")}
            </button>
            <button type="button" class="primary" onClick={on.onClose}>
              {t("practice-again")}
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}

/** Why a choice is costly, with only what its own floor shows. */
function Miss({ position, own }: { position: Position; own: Choice }): JSX.Element {
  const reasons = own.reasons.filter(({ on, cells }) => on === "choice" && cells.length);
  const marks = [...new Set(reasons.flatMap(({ cells }) => cells))];
  const title = own.build ? t("compare-own") : t("compare-abandoned");
  return (
    <>
      <p class="judgement is-loss" role="status">
        {wordsOf(own)}
      </p>
      <Comparison position={position} sides={[{ ...own, name: "own", title, marks }]} />
      <p class="comparison-note">
        {reasons.map(({ code }) => t("compare-reason-key", { code })).join(" ")}
      </p>
    </>
  );
}
