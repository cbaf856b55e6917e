/** Choosing where to go: the path, who is knocked down, what the room does, and the risk of running. */

import type { JSX } from "preact";
import { asList, t } from "../../shell/language";
import { lookUp } from "../art/ids";
import { nameOf, type Office } from "../cast";
import { placeName } from "../office/places";
import { Opening, spokenRecap } from "../story/Opening";
import { RANKS, type Recap } from "../story/recap";
import { type Move, ofType, type Seat } from "../types";
import { Burdens } from "./Projects";
import { Question } from "./Question";
import { describeRoom, RoomCard } from "./RoomCard";
import { reasonWords } from "./reasons";

export interface Choice {
  place: string;
  /** Which of the listed routes there. */
  route: number;
}

export function routesTo(office: Office, moves: Move[], place: string | undefined): Move[] {
  const here = office.view.employees[office.view.seat ?? -1]?.place;
  const routes = moves.filter(({ path }) => (path.at(-1) ?? here) === place);
  return routes.sort((a, b) => (a.knocks?.length ?? 0) - (b.knocks?.length ?? 0));
}

interface Props {
  office: Office;
  seat: Seat;
  recap: Recap | undefined;
  coach: string | undefined;
  choice: Choice | undefined;
  onChoose: (choice: Choice | undefined) => void;
}

export function Walking({ office, seat, recap, coach, choice, onChoose }: Props): JSX.Element {
  const { book, view } = office;
  const moves = ofType(seat.prompt?.actions, "move");
  const routes = routesTo(office, moves, choice?.place);
  const move = routes[choice?.route ?? 0];
  const [run] = ofType(seat.prompt?.actions, "run");
  const room = book.room(choice?.place);
  const { die, reach } = view.pending ?? {};
  const here = view.employees[view.seat ?? 0]?.place ?? "";
  const mayStay = routesTo(office, moves, here).length > 0;

  function words(): string {
    if (choice && die) return `${aboutChoice(choice.place)} ${t("walk-rolled", { die })}`;
    if (choice) return aboutChoice(choice.place);
    if (die) return t("walk-after-run", { die, reach: reach ?? 0 });
    const hasMemos = ofType(seat.prompt?.actions, "play").length > 0;
    const asked = t("walk-prompt", { reach: reach ?? 0, memos: hasMemos ? "yes" : "no" });
    return view.no_running ? `${asked} ${reasonWords(book, view.no_running)}` : asked;
  }

  function aboutChoice(place: string): string {
    const [barred, roll] = [lookUp(view.no_stopping ?? {}, place), lookUp(view.running, place)];
    const knocked = asList(move?.knocks?.map((who) => nameOf(office, who)) ?? []);
    if (move) return t("walk-chosen", { steps: move.path.length, knocked: knocked || "none" });
    if (barred) return reasonWords(book, barred);
    return roll ? t("walk-needs-roll", { roll }) : t("walk-too-far");
  }

  const opening = choice ? undefined : recap;
  return (
    <>
      <div class="asked">
        {opening && <Opening office={office} recap={opening} />}
        <Question
          occasion={JSON.stringify([seat.prompt?.id, choice])}
          before={opening && spokenRecap(office, opening)}
          details={[move ? t("walk-confirm") : "", ...(room ? describeRoom(book, room, view) : [])]}
        >
          {choice && <strong>{placeName(office, choice.place)} </strong>}
          {coach && !choice ? <span class="tutor">{coach}</span> : words()}
        </Question>
        {room && <RoomCard book={book} room={room} view={view} />}
        {!choice && <Burdens office={office} rank={RANKS.burdens} />}
        {!choice && (
          <p class="plan-keys" data-rank={RANKS.aside}>
            {t("plan-way")} {t("plan-keys")}
          </p>
        )}
      </div>
      {/* Whatever is chosen, Cancel is on the left, and the way there on the right. */}
      <div class={`buttons${choice ? " is-chosen" : ""}`}>
        {choice && (
          <button type="button" onClick={() => onChoose(undefined)}>
            {t("cancel")}
          </button>
        )}
        {run && !move && (
          <button
            type="button"
            class={`run${choice && lookUp(view.running, choice.place) ? " primary" : ""}`}
            disabled={seat.isBusy}
            onClick={() => seat.act({ ...run })}
          >
            <span>
              {t("run")} <small>{view.is_running_safe ? t("run-safe") : t("run-risk")}</small>
            </span>
          </button>
        )}
        {choice && routes.length > 1 && (
          <button
            type="button"
            onClick={() => onChoose({ ...choice, route: (choice.route + 1) % routes.length })}
          >
            {t("other-route")}
          </button>
        )}
        {(choice ? move || !run : mayStay) && (
          // One button, so that the focus stays on it from "Stay…" to "Stay here".
          <button
            type="button"
            class={move ? "primary" : ""}
            disabled={seat.isBusy || Boolean(choice && !move)}
            onClick={() => (move ? seat.act({ ...move }) : onChoose({ place: here, route: 0 }))}
          >
            {!choice ? t("stay-put") : move?.path.length === 0 ? t("stay-here") : t("go")}
          </button>
        )}
      </div>
    </>
  );
}
