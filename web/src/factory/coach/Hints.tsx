/** The hint button, and the steps that it opens. */
import "./coach.css";
import { createPortal, type JSX } from "preact";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { mayMove, unmovedWords } from "../best/moves";
import { Progress } from "../best/Progress";
import type { HintStep, Solution, View } from "../types";
import type { Coach } from "./coach";

interface Props {
  coach: Coach;
  view: View;
  isPaused: boolean;
}

export function Hints(props: Props): JSX.Element {
  const { coach } = props;
  const isOpen = coach.isOpen.value;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        disabled={props.isPaused}
        onClick={() => (coach.isOpen.value = true)}
      >
        {t("coach-open")}
      </button>
      {isOpen &&
        createPortal(
          <Dialog title={t("coach-title")} onClose={coach.close}>
            <Steps {...props} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}

function Steps({ coach, view, isPaused }: Props): JSX.Element {
  const taken = view.hints ?? [];
  const best = taken.includes("gain") ? coach.best.value : undefined;
  const fits = Boolean(best?.build);
  const { box, position, isMachinePlaced } = coach.bench;
  const step = (name: HintStep, title: string, text: string, isAllowed: boolean) => (
    <button
      type="button"
      data-hint={name}
      class={taken.includes(name) ? "is-taken" : ""}
      disabled={!isAllowed || isPaused}
      onClick={() => coach.ask(name)}
    >
      <b>{title}</b>
      <span aria-live="polite">{text}</span>
    </button>
  );
  const gain = best
    ? `${gainWords(best, view.abandon_gain ?? 0)} ${unmovedWords(best)}`
    : t("coach-gain-text");
  const pipes = isMachinePlaced
    ? t("coach-pipes-text", { movable: `${mayMove(box, position)}` })
    : t("coach-pipes-unplaced");
  return (
    <div class="hint-steps">
      {step("gain", t("coach-gain"), gain, true)}
      {step("place", t("coach-place"), t("coach-place-text"), fits)}
      {step("build", t("coach-build"), t("coach-build-text"), fits && taken.includes("place"))}
      {step("pipes", t("coach-pipes"), pipes, isMachinePlaced)}
      <Progress state={coach.progress.value}>
        {t("coach-on-record", { players: view.players.length })}
      </Progress>
    </div>
  );
}

function gainWords({ gain, proven }: Solution, abandonGain: number): string {
  if (gain === null) return t("coach-no-fit", { proven: `${proven}` });
  const args = { proven: `${proven}`, gain: signed(gain), abandon: signed(abandonGain) };
  return gain < abandonGain ? t("coach-abandon", args) : t("coach-gain-is", args);
}
