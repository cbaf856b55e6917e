/** Two short lines on what a finished round is expected to cost. A press shows why. */

import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { signed, t } from "../../shell/language";
import { useKeeping } from "../puzzles/mistakes";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { Judgement, NOTABLE } from "./Judgement";
import type { PlayedRound } from "./rounds";
import { advise } from "./solver";
import { useAnswer } from "./useAnswer";

interface Props {
  played: PlayedRound | undefined;
  /** Whether the reader played it, and so may want to practise it. */
  isOwn: boolean;
}

/** Its room is there from the start, so that nothing moves when the answer comes. */
export function Hindsight({ played, isOwn }: Props): JSX.Element {
  return (
    <div class="hindsight" aria-live="polite">
      {played && <Note key={played.number} played={played} isOwn={isOwn} />}
    </div>
  );
}

function Note({ played, isOwn }: Props & { played: PlayedRound }): JSX.Element | null {
  const { number: round, position, question } = played;
  const box = useBox();
  const [isOpen, setOpen] = useState(false);
  const { answer: advice } = useAnswer(advise, question);
  useKeeping(isOwn ? [played] : [], [advice]);
  if (!advice?.own) return null;

  const { build, gain, loss } = advice.own;
  const sound = build ? "good" : "rightly-abandoned";
  const appraisal = loss < NOTABLE ? sound : question.rounds_left ? "costly" : "short";
  const title = t("compare-title", { round, name: machineName(box, position.machine) });
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        data-appraisal={appraisal}
        onClick={() => setOpen(true)}
      >
        <span>
          <small>
            {build
              ? t("best-built", { round, gain: signed(gain) })
              : t("best-abandoned", { round })}
          </small>{" "}
          <span>{t("best-headline", { appraisal, loss: Math.round(loss) })}</span>
        </span>
        <Icon name="forward" />
      </button>
      {isOpen &&
        // Outside the stage, whose styles are for the floor being built.
        createPortal(
          <Dialog title={title} onClose={() => setOpen(false)}>
            <Judgement position={position} advice={advice} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
