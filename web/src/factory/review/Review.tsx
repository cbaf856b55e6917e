/** A finished game, looked over round by round for any one seat. */
import "./review.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLayer } from "../../shell/history";
import { Icon } from "../../shell/Icon";
import { signed, t } from "../../shell/language";
import { Progress } from "../best/Progress";
import { playedIn } from "../best/rounds";
import { useKeeping } from "../puzzles/mistakes";
import { PractiseLink } from "../puzzles/PractiseLink";
import type { SeatStory, Story } from "../types";
import { Chart } from "./Chart";
import { course, type Leg, totals, turningPoint } from "./course";
import { RoundReview } from "./RoundReview";
import { useAdvice } from "./rounds";

interface Props {
  story: Story;
  names: string[];
  seat: number;
  ownSeat: number | null;
  /** Without it, the turning point is shown as soon as it is known. */
  firstRound: number | undefined;
  onSeat: (seat: number) => void;
  onClose: () => void;
}

export function Review(props: Props): JSX.Element {
  const { story, names, seat, ownSeat } = props;
  const told = story.seats[seat] as SeatStory;
  const [chosen, setChosen] = useState(props.firstRound);
  const rounds = told.rounds.length;
  const { advice, state, retry } = useAdvice(told, chosen ?? 1);
  useKeeping(seat === ownSeat ? told.rounds.map((_, at) => playedIn(told, at + 1)) : [], advice);
  const legs = course(told, advice);
  const isWhole = legs.length === rounds;
  const turning = isWhole ? turningPoint(legs) : undefined;
  const shown = Math.min(chosen ?? turning ?? 1, rounds);
  const back = useRef<HTMLButtonElement>(null);
  useLayer(props.onClose);
  useEffect(() => back.current?.focus(), []);

  return (
    <div class="review">
      <div class="review-overview">
        <header>
          <button type="button" ref={back} aria-label={t("review-close")} onClick={props.onClose}>
            <Icon name="back" />
          </button>
          <h1>{t("review-title")}</h1>
          {names.length > 1 && (
            <select
              aria-label={t("review-seat")}
              value={seat}
              onChange={(event) => props.onSeat(event.currentTarget.selectedIndex)}
            >
              {names.map((name, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </header>
        <div class="review-summary">
          <Progress state={state}>{isWhole && summary(legs, turning)}</Progress>
          {state === "failed" && (
            <button type="button" onClick={retry}>
              {t("review-ask-again")}
            </button>
          )}
        </div>
        <Chart rounds={rounds} legs={legs} turning={turning} shown={shown} onShow={setChosen} />
        {isWhole && seat === ownSeat && <PractiseLink />}
      </div>
      <RoundReview
        told={told}
        round={shown}
        advice={advice[shown - 1]}
        leg={legs[shown - 1]}
        name={seat === ownSeat ? undefined : names[seat]}
      />
    </div>
  );
}

function summary(legs: Leg[], round: number | undefined): string {
  const { luck, loss, ...ends } = totals(legs);
  const story = t("review-summary", { ...ends, luck: signed(luck), choices: signed(0 - loss) });
  const cost = Math.round(legs[(round ?? 0) - 1]?.loss ?? 0);
  return `${story} ${round ? t("review-turning", { round, cost }) : t("review-flawless")}`;
}
