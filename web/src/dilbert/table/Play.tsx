/** A seat's whole screen. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice as Select } from "../../shell/Choice";
import { Dialog } from "../../shell/Dialog";
import type { Session } from "../../shell/game";
import { Loading } from "../../shell/Loading";
import { t } from "../../shell/language";
import { Pane } from "../../shell/Pane";
import { type Scene, sceneOf, useBook } from "../book";
import { Guide, useGuide } from "../learn/Guide";
import { FloorPlan } from "../office/FloorPlan";
import { Pawns } from "../office/Pawns";
import { Spots } from "../office/Spots";
import { ofType } from "../types";
import { Decision, Happening } from "./Decision";
import { Log, reviewedNow, Ticker, usePlayback } from "./Log";
import { Aim, Hand } from "./Memos";
import { People } from "./People";
import { Projects } from "./Projects";
import { RoomCard } from "./RoomCard";
import { Track } from "./Track";
import { type Choice, routesTo, Walking } from "./Walking";

const TABS = ["memos", "projects", "people", "log"] as const;
type Tab = (typeof TABS)[number];

export function Play({ session }: { session: Session }): JSX.Element {
  const book = useBook(session.table);
  if (!book.value) return <Loading error={book.error} />;
  return <Desk session={session} scene={sceneOf(session.table, book.value)} />;
}

/** State that belongs to one prompt, and is forgotten when the next comes. */
function useForPrompt<T>(
  prompt: string | undefined,
): [T | undefined, (value: T | undefined) => void] {
  const [kept, keep] = useState<{ prompt: string | undefined; value: T | undefined } | undefined>(
    undefined,
  );
  return [kept?.prompt === prompt ? kept?.value : undefined, (value) => keep({ prompt, value })];
}

function Desk({ session, scene }: { session: Session; scene: Scene }): JSX.Element {
  const { book, view } = scene;
  const { prompt } = session.table;
  const [choice, choose] = useForPrompt<Choice>(prompt?.id);
  const [aimed, aim] = useForPrompt<string>(prompt?.id);
  const [isHandShown, showHand] = useForPrompt<boolean>(prompt?.id);
  const [readRoom, read] = useState<string | undefined>(undefined);
  const [chosenTab, setTab] = useState<Tab>("memos");
  const event = usePlayback(view.events, prompt?.kind === "move");
  const guide = useGuide(prompt?.kind === "move" && !choice);
  const tab = prompt?.kind === "discard" ? "memos" : (guide?.tab ?? chosenTab);

  const here = view.employees[view.seat ?? 0]?.place ?? "";
  const moves = ofType(prompt?.actions, "move");
  const move = routesTo(scene, moves, choice?.place)[choice?.route ?? 0];
  const lit = new Map(
    // The shortest way to a place comes last, and so counts.
    moves
      .toSorted((a, b) => b.path.length - a.path.length)
      .map(({ path }) => [path.at(-1) ?? here, path.length]),
  );
  const plays = ofType(prompt?.actions, "play");
  const usable = [...plays, ...ofType(prompt?.actions, "discard")].map(({ card }) => card);
  const room = book.room(readRoom);

  const handButton = usable.length > 0 && (
    <button type="button" aria-haspopup="dialog" onClick={() => showHand(true)}>
      {t("open-hand", { count: view.hand.filter(({ card }) => usable.includes(card)).length })}
    </button>
  );

  function tapMemo(card: string): void {
    if (prompt?.kind === "discard") session.act({ type: "discard", card });
    else aim(card);
  }

  function tapPlace(place: string): void {
    if (!moves.length) read(place);
    else if (move && place === choice?.place) session.act({ ...move });
    else choose({ place, route: 0 });
  }

  return (
    <div
      class="desk"
      data-tab={tab}
      data-guided={guide?.area}
      data-task={session.isBusy ? undefined : prompt?.kind}
    >
      <h1 class="spoken">{t("title-dilbert")}</h1>
      <Track scene={scene} />
      <div class="desk-plan">
        <FloorPlan
          book={book}
          scene={scene}
          path={move ? [here, ...move.path] : []}
          spots={<Spots scene={scene} lit={lit} chosen={choice?.place} onTap={tapPlace} />}
        >
          <Pawns scene={scene} threatened={move?.knocks} event={event} />
        </FloorPlan>
      </div>
      <Ticker scene={scene} event={event} />
      <Pane
        class={`decision${prompt ? " is-mine" : ""}`}
        title={prompt ? t("your-move") : t("happening")}
        isHome
        occasion={prompt?.id}
      >
        {guide ? (
          <Guide scene={scene} step={guide} />
        ) : (
          <>
            <Happening scene={scene} table={session.table} />
            {moves.length ? (
              <Walking scene={scene} session={session} choice={choice} onChoose={choose}>
                {handButton}
              </Walking>
            ) : (
              <Decision scene={scene} session={session}>
                {handButton}
              </Decision>
            )}
          </>
        )}
      </Pane>
      <div class="tabs">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            data-opens={each}
            aria-pressed={each === tab}
            onClick={() => setTab(each)}
          >
            {t(`tab-${each}`)}
          </button>
        ))}
      </div>
      <Pane class="desk-tab" title={t(`tab-${tab === "projects" ? "memos" : tab}`)}>
        {tab === "people" && <People scene={scene} />}
        {tab === "log" && <Log scene={scene} />}
        {(tab === "memos" || tab === "projects") && (
          <>
            <Hand scene={scene} lit={session.isBusy ? [] : usable} onTap={tapMemo} />
            <Select
              label={t("standing-orders")}
              value={view.employees[view.seat ?? 0]?.orders}
              choices={(["always", "mine", "never"] as const).map((ask): [typeof ask, string] => [
                ask,
                t(`orders-${ask}`),
              ])}
              onChange={(ask) => session.actAside({ type: "orders", ask })}
            />
          </>
        )}
      </Pane>
      <Pane class="desk-projects" title={t("tab-projects")}>
        <Projects scene={scene} reviewed={reviewedNow(view.events, event)} />
      </Pane>
      {isHandShown && (
        <Dialog
          title={prompt?.kind === "discard" ? t("discard-which") : t("tab-memos")}
          onClose={() => showHand(false)}
        >
          <Hand scene={scene} lit={session.isBusy ? [] : usable} onTap={tapMemo} />
        </Dialog>
      )}
      {aimed && (
        <Aim
          scene={scene}
          plays={plays.filter(({ card }) => card === aimed)}
          onClose={() => aim(undefined)}
          onPlay={(play) => {
            aim(undefined);
            showHand(false);
            session.act({ ...play });
          }}
        />
      )}
      {room && (
        <Dialog title={book.name(room.id)} onClose={() => read(undefined)}>
          <RoomCard book={book} room={room} view={view} withJokes />
        </Dialog>
      )}
    </div>
  );
}
