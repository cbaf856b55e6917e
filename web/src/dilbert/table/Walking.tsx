/** Choosing where to go: the path, who is knocked down, what the room does, and the risk of running. */

import type { ComponentChildren, JSX } from "preact";
import type { Session } from "../../shell/game";
import { signed, t } from "../../shell/language";
import { nameOf, type Scene } from "../book";
import { placeName } from "../office/places";
import { type Move, ofType } from "../types";
import { lastReview } from "./Log";
import { Question } from "./Question";
import { describeRoom, RoomCard } from "./RoomCard";

export interface Choice {
  place: string;
  /** Which of the listed routes there. */
  route: number;
}

export function routesTo(scene: Scene, moves: Move[], place: string | undefined): Move[] {
  const here = scene.view.employees[scene.view.seat ?? -1]?.place;
  const routes = moves.filter(({ path }) => (path.at(-1) ?? here) === place);
  return routes.sort((a, b) => (a.knocks?.length ?? 0) - (b.knocks?.length ?? 0));
}

interface Props {
  scene: Scene;
  session: Session;
  choice: Choice | undefined;
  onChoose: (choice: Choice | undefined) => void;
  /** More buttons, for before a place is chosen. */
  children: ComponentChildren;
}

export function Walking({ scene, session, choice, onChoose, children }: Props): JSX.Element {
  const { book, view } = scene;
  const actions = session.table.prompt?.actions;
  const routes = routesTo(scene, ofType(actions, "move"), choice?.place);
  const move = routes[choice?.route ?? 0];
  const [run] = ofType(actions, "run");
  const room = book.room(choice?.place);
  const roll = choice && view.running[choice.place];
  const { die, reach = 0 } = view.pending ?? {};
  const knocked = move?.knocks?.map((who) => nameOf(scene, who)).join(t("list-separator"));

  const here = view.employees[view.seat ?? 0]?.place ?? "";
  const review = lastReview(view);

  const occasion = JSON.stringify([session.table.prompt?.id, choice]);
  const details = [
    move ? [t("walk-chosen", { steps: move.path.length })] : [],
    room ? describeRoom(book, room, view) : [],
  ];

  function words(): string {
    const steps = { reach: reach ?? 0 };
    if (!choice && die) return t("walk-after-run", { die, ...steps });
    if (!choice && view.employees[view.seat ?? 0]?.is_down) return t("walk-down", steps);
    if (!choice) return run ? t("walk-prompt", steps) : t("walk-only", steps);
    if (!move) return roll ? t("walk-needs-roll", { roll }) : t("walk-too-far");
    return knocked ? t("walk-knocks", { names: knocked }) : "";
  }

  return (
    <>
      <Question occasion={occasion} details={details.flat()}>
        {choice && <strong>{placeName(scene, choice.place)} </strong>}
        {!choice && review !== undefined && (
          <strong>{t("last-review", { change: signed(review) })} </strong>
        )}
        {words()}
      </Question>
      {room && <RoomCard book={book} room={room} view={view} />}
      {!choice && (
        <p class="plan-keys">
          {t("plan-way")} {t("plan-keys")}
        </p>
      )}
      <div class="buttons">
        {!choice && children}
        {run && !move && (
          <button type="button" disabled={session.isBusy} onClick={() => session.act({ ...run })}>
            <span>
              {t("run")} <small>{view.is_running_safe ? t("run-safe") : t("run-risk")}</small>
            </span>
          </button>
        )}
        {choice && (
          <button type="button" onClick={() => onChoose(undefined)}>
            {t("cancel")}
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
        {(move || !choice) && (
          // One button, so that the focus stays on it from "Stay…" to "Stay here".
          <button
            type="button"
            class={move ? "primary" : ""}
            disabled={session.isBusy}
            onClick={() => (move ? session.act({ ...move }) : onChoose({ place: here, route: 0 }))}
          >
            {!move ? t("stay-put") : move.path.length ? t("go") : t("stay-here")}
          </button>
        )}
      </div>
    </>
  );
}
