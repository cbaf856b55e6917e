/** A finished game, looked over round by round for any one seat. */
import "./review.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLayer } from "../../shell/history";
import { Icon } from "../../shell/Icon";
import { t } from "../../shell/language";
import { Progress } from "../best/Progress";
import type { SeatStory, Story } from "../types";
import { Chart } from "./Chart";
import { RoundReview } from "./RoundReview";
import { type Round, useRounds } from "./rounds";

interface Props {
  story: Story;
  names: string[];
  seat: number;
  ownSeat: number | null;
  firstRound: number;
  onSeat: (seat: number) => void;
  onClose: () => void;
}

export function Review(props: Props): JSX.Element {
  const { story, names, seat, ownSeat } = props;
  const told = story.seats[seat] as SeatStory;
  const [chosen, setChosen] = useState(props.firstRound);
  const shown = Math.min(chosen, told.rounds.length);
  const { rounds, state, retry } = useRounds(told, shown);
  const round = rounds[shown - 1];
  const left = rounds.filter((each) => each.isProvisional).length;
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
          <Progress state={state}>
            {summary(rounds)}
            {left > 0 && <small>{t("review-refining", { left })}</small>}
          </Progress>
          {state === "failed" && (
            <button type="button" onClick={retry}>
              {t("review-ask-again")}
            </button>
          )}
        </div>
        <Chart rounds={rounds} shown={shown} onShow={setChosen} />
      </div>
      {round && <RoundReview round={round} name={seat === ownSeat ? undefined : names[seat]} />}
    </div>
  );
}

function summary(rounds: Round[]): string {
  if (rounds.some((each) => each.task && !each.judgement)) return "";
  const lossOf = (round: Round) => round.judgement?.loss ?? 0;
  const proven = `${rounds.every((each) => each.judgement?.proven ?? true)}`;
  const [worst] = rounds.filter(lossOf).sort((a, b) => lossOf(b) - lossOf(a));
  if (!worst) return t("review-flawless", { proven });
  const total = rounds.reduce((sum, each) => sum + lossOf(each), 0);
  return t("review-summary", { proven, total, round: worst.number, loss: lossOf(worst) });
}
