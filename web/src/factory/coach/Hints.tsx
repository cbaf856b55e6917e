/** The hint button, and the steps that it opens. */
import "./coach.css";
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { HighestGain } from "../best/HighestGain";
import { wordsOf } from "../best/Judgement";
import { mayMove } from "../best/moves";
import { Progress } from "../best/Progress";
import type { Advice, HintStep, View } from "../types";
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
  const advice = taken.includes("gain") ? coach.advice.value : undefined;
  const fits = Boolean(advice?.build);
  const { box, position, isMachinePlaced } = coach.bench;
  const step = (name: HintStep, title: string, text: ComponentChildren, isAllowed: boolean) => (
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
  const gain = advice ? (
    <>
      {aim(advice)} <HighestGain position={position} />
    </>
  ) : (
    t("coach-gain-text")
  );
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

function aim({ build, gain, greedy }: Advice): string {
  const advised = build ? t("coach-aim", { gain: signed(gain) }) : t("coach-abandon");
  return greedy ? `${advised} ${t("coach-greedy", { words: wordsOf(greedy) })}` : advised;
}
