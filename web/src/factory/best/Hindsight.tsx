/** Two short lines on how a finished round compares with the best build, which a press shows. */

import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { signed, t } from "../../shell/language";
import type { Solution } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { appraise } from "./appraisal";
import { Comparison } from "./Comparison";
import { moveNotes } from "./moves";
import type { PlayedRound } from "./rounds";
import { useSolution } from "./useSolution";

/** Its room is there from the start, so that nothing moves when the answer comes. */
export function Hindsight({ played }: { played: PlayedRound | undefined }): JSX.Element {
  return (
    <div class="hindsight" aria-live="polite">
      {played && <Answer key={played.number} played={played} />}
    </div>
  );
}

function Answer({ played }: { played: PlayedRound }): JSX.Element | null {
  const solution = useSolution(played.position);
  return solution ? <Note played={played} solution={solution} /> : null;
}

function Note({ played, solution }: { played: PlayedRound; solution: Solution }): JSX.Element {
  const box = useBox();
  const [isOpen, setOpen] = useState(false);

  const { number: round, position, own, gain } = played;
  const appraisal = appraise(own && gain, solution);
  const headline = t("best-headline", { appraisal, gain: signed(solution.gain ?? 0) });
  const wasHopeless = appraisal === "no-fit" || appraisal === "only-loss";
  const abandoned = wasHopeless
    ? t("best-rightly-abandoned", { round })
    : t("best-abandoned", { round });
  const lines = (
    <span>
      <small>{own ? t("best-built", { round, gain: signed(gain) }) : abandoned}</small>{" "}
      <span>{headline}</span>
    </span>
  );
  if (!solution.build) return <p data-appraisal={appraisal}>{lines}</p>;

  const title = t("compare-title", { round, name: machineName(box, position.machine) });
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        data-appraisal={appraisal}
        onClick={() => setOpen(true)}
      >
        {lines}
        <Icon name="forward" />
      </button>
      {isOpen &&
        // Outside the stage, whose styles are for the floor being built.
        createPortal(
          <Dialog title={title} onClose={() => setOpen(false)}>
            <Comparison
              position={position}
              own={own}
              best={solution.build}
              isProven={solution.proven}
            />
            <p class="comparison-note">
              {appraisal === "matched" && <b>{t("compare-tie")} </b>}
              {appraisal === "beat-found" && <b>{t("compare-beaten")} </b>}
              <b>{moveNotes(box, position, solution)} </b>
              {wasHopeless && <b>{t("compare-loss")} </b>}
              {!solution.proven && <b>{t("compare-unproven")} </b>}
              {t("compare-key")}
            </p>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
