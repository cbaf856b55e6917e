/** A finished game: the scores, a chart of everyone's happiness, and a replay turn by turn. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { announce, useAnnouncement } from "../../shell/announcer";
import { SaveRecord, Stepper, useStory } from "../../shell/ending";
import type { EndingProps } from "../../shell/game";
import { Loading } from "../../shell/Loading";
import { asSentences, numeral, signed, t } from "../../shell/language";
import { Pane } from "../../shell/Pane";
import { recordNames, shownName } from "../../shell/table/names";
import { Figure } from "../art/Figure";
import { Book } from "../book";
import { FloorPlan } from "../office/FloorPlan";
import { Pawns } from "../office/Pawns";
import type { Diary, View } from "../types";
import { Chart } from "./Chart";
import { Log } from "./Log";
import { Projects } from "./Projects";
import { sentence } from "./sentence";
import { Track } from "./Track";

export function Ending(props: EndingProps): JSX.Element {
  const diary = useStory<Diary>(props.record);
  return diary.value?.turns.length ? (
    <Told {...props} diary={diary.value} />
  ) : (
    <Loading error={diary.error} />
  );
}

function Told({
  diary: { handbook, turns, result },
  record,
  children,
}: EndingProps & { diary: Diary }): JSX.Element {
  const book = useMemo(() => new Book(handbook), [handbook]);
  const last = turns.length - 1;
  const [step, setStep] = useState(last);
  const names = recordNames(record);
  const shortNames = record.seats.map(({ name, bot }) => shownName(name, Boolean(bot)));
  const sceneAt = (turn: number) => ({ book, names: shortNames, view: turns[turn] as View });
  const scene = sceneAt(step);
  const players = (turns[last] as View).employees
    .slice(0, names.length)
    .map((each, who) => ({ ...each, who }));
  const ranked = players.sort(
    (a, b) => +b.can_win - +a.can_win || b.score - a.score || b.cubicle - a.cubicle,
  );
  const winner = names[result?.winners[0] ?? -1];
  const headline =
    winner === undefined
      ? t("ending-unfinished")
      : t("ending-winners", { names: winner, count: 1 });
  useAnnouncement(headline);

  function stepTo(turn: number): void {
    const next = sceneAt(turn);
    setStep(turn);
    announce(asSentences(next.view.events.map((event) => sentence(next, event))));
  }

  return (
    <div class="desk is-overview is-ending">
      <div class="desk-side">
        <h1 data-focus-home>{headline}</h1>
        <table class="ledger">
          <thead>
            <tr>
              <th>{t("player")}</th>
              <th>{t("happiness")}</th>
              <th>{t("cubicle")}</th>
              <th>{t("ledger-extras")}</th>
              <th>{t("ledger-score")}</th>
            </tr>
          </thead>
          <tbody>
            {ranked.map(({ who, character, happiness, cubicle, score, can_win }) => {
              const seat = book.pack.cubicles[cubicle] ?? 0;
              return (
                <tr key={who}>
                  <th scope="row">
                    <Figure character={character} /> <bdi>{names[who]}</bdi>
                  </th>
                  <td>{numeral(happiness)}</td>
                  <td>{signed(seat)}</td>
                  <td>{can_win ? signed(score - happiness - seat) : t("barred")}</td>
                  <td>
                    <b data-score={score}>{numeral(score)}</b>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        {children}
        <Chart turns={turns} seats={names.length} at={step} />
        <SaveRecord record={record} />
      </div>
      <Track scene={scene} />
      <div class="desk-plan">
        <FloorPlan book={book} scene={scene}>
          <Pawns scene={scene} />
        </FloorPlan>
      </div>
      <Stepper
        back={t("previous-turn")}
        forward={t("next-turn")}
        onBack={step > 0 && (() => stepTo(step - 1))}
        onForward={step < last && (() => stepTo(step + 1))}
      >
        <input
          type="range"
          max={last}
          value={step}
          aria-label={t("replay")}
          aria-valuetext={t("replay-at", { round: scene.view.round, step, last })}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
      </Stepper>
      <Pane class="desk-projects" title={t("tab-log")}>
        <Log scene={scene} newestFirst={false} />
        <Projects scene={scene} />
      </Pane>
    </div>
  );
}
