/** A seat's whole screen: the office, and under it the projects, the stage and the hand. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { Pane } from "../../shell/Pane";
import { Floor } from "../office/Floor";
import { Spots } from "../office/Spots";
import type { Log } from "../story/log";
import { recapOf } from "../story/recap";
import { Stage } from "../story/Stage";
import type { Story } from "../story/useTeller";
import { ofType, type Seat } from "../types";
import { Aiming } from "./Aiming";
import { Decision } from "./Decision";
import { Hand } from "./Memos";
import { AllOrders } from "./Orders";
import { Consultant, Projects, reviewCost, toneOf } from "./Projects";
import { RoomCard } from "./RoomCard";
import { useSwipe } from "./swipe";
import { Tools } from "./Tools";
import { Track } from "./Track";
import { type Choice, routesTo, Walking } from "./Walking";

const PAGES = ["projects", "now", "memos"] as const;
type Page = (typeof PAGES)[number];

interface Props {
  story: Story;
  log: Log;
  seat: Seat;
  clock?: ComponentChildren;
  /** Under the stage, when all is told and nothing is asked. */
  waiting?: ComponentChildren;
  /** The lesson's word on this step, in place of the recap. */
  coach?: string;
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

export function Desk({ story, log, seat: given, clock, waiting, coach }: Props): JSX.Element {
  const { office, teller, isTold, isShown } = story;
  const { book, view } = office;
  // The question about a memo holds that memo up itself.
  const isAnswerDue =
    isShown && given.prompt?.kind === "answer" && !teller.scene.value?.lines.length;
  useEffect(() => {
    if (isAnswerDue) teller.finish();
  }, [isAnswerDue]);
  // Others' replies to the same question are told after mine, so that it stays put.
  const asked = useRef<string | undefined>(undefined);
  const isStillAsked = given.prompt?.kind === "ask" && given.prompt.id === asked.current;
  const prompt = isTold || isAnswerDue || isStillAsked ? given.prompt : null;
  asked.current = prompt?.id;
  const [chosen, choose] = useForPrompt<Choice>(prompt?.id);
  const [runningTo, runTo] = useState<string | undefined>(undefined);
  const [aimed, aim] = useForPrompt<string>(prompt?.id);
  const [readRoom, read] = useState<string | undefined>(undefined);
  const [page, turnTo] = useState<Page>("now");
  const swiping = useSwipe((way) => turnTo(PAGES[PAGES.indexOf(page) + way] ?? page));
  const seat: Seat = {
    ...given,
    prompt,
    act(action) {
      turnTo("now");
      runTo(action.type === "run" ? chosen?.place : undefined);
      teller.release();
      given.act(action);
    },
  };

  const here = view.employees[view.seat ?? 0]?.place ?? "";
  const moves = ofType(prompt?.actions, "move");
  // The place that I ran for stays chosen, if the die lets me reach it.
  const isInReach = view.pending?.die && routesTo(office, moves, runningTo).length > 0;
  const choice = chosen ?? (runningTo && isInReach ? { place: runningTo, route: 0 } : undefined);
  const move = routesTo(office, moves, choice?.place)[choice?.route ?? 0];
  const lit = new Map(
    // The shortest way to a place comes last, and so counts.
    moves
      .toSorted((a, b) => b.path.length - a.path.length)
      .map(({ path }) => [path.at(-1) ?? here, path.length]),
  );
  const plays = [...ofType(prompt?.actions, "play"), ...ofType(prompt?.actions, "discard")];
  const usable = seat.isBusy ? [] : plays.map(({ card }) => card);
  const room = book.room(readRoom);
  const recap = prompt && !coach ? recapOf(log.entries.value, view.seat ?? 0) : undefined;
  const giveOrders =
    seat.actAside && ((orders: object) => seat.actAside?.({ type: "orders", ...orders }));

  function tapPlace(place: string): void {
    turnTo("now");
    if (!isTold && !prompt) teller.hurry();
    else if (!moves.length || (coach && !lit.has(place))) read(place);
    else if (move && place === choice?.place) seat.act({ ...move });
    else choose({ place, route: 0 });
  }

  const cost = reviewCost(view);
  const badges = {
    projects: cost ? signed(cost) : "",
    now: "",
    memos: `${view.hand.length}`,
  };
  const calls = {
    projects: false,
    now: page !== "now" && (!isTold || Boolean(prompt)),
    memos: usable.length > 0,
  };

  return (
    <div class="desk" data-page={page} data-task={seat.isBusy ? undefined : prompt?.kind}>
      <h1 class="spoken">{t("title-dilbert")}</h1>
      <Track office={office}>{clock}</Track>
      <Floor
        story={story}
        path={move ? [here, ...move.path] : []}
        threatened={move?.knocks}
        rolls={ofType(prompt?.actions, "run").length ? view.running : undefined}
        spots={<Spots office={office} lit={lit} chosen={choice?.place} onTap={tapPlace} />}
      />
      <div class="pages" {...swiping}>
        <Pane
          class={`page-now${prompt ? " is-mine" : ""}`}
          title={prompt ? t("your-move") : t("happening")}
          isHome={!teller.awaitsRoll.value}
          occasion={prompt?.id}
        >
          {!prompt ? (
            <Stage story={story} onIdleTap={seat.hurry}>
              {waiting}
            </Stage>
          ) : prompt.kind === "move" ? (
            <Walking
              office={office}
              seat={seat}
              recap={recap}
              coach={coach}
              choice={choice}
              onChoose={(next) => {
                runTo(undefined);
                choose(next);
              }}
            />
          ) : (
            <Decision
              office={office}
              seat={seat}
              recap={recap}
              coach={coach}
              onOrders={giveOrders}
              onShowHand={() => turnTo("memos")}
            >
              <Hand office={office} lit={usable} onTap={aim} />
            </Decision>
          )}
        </Pane>
        <Pane class="page-memos" title={t("tab-memos")}>
          {prompt?.kind === "discard" && <p>{t("discard-tap")}</p>}
          <Hand office={office} lit={usable} onTap={aim} onOrders={giveOrders} />
        </Pane>
        <Pane class="page-projects" title={t("tab-projects")}>
          <Projects office={office} />
        </Pane>
      </div>
      <Consultant office={office} />
      <div class="tabs">
        {PAGES.map((each) => (
          <button
            key={each}
            type="button"
            class={calls[each] ? "is-calling" : ""}
            data-opens={each}
            aria-pressed={each === page}
            onClick={() => turnTo(each)}
          >
            {t(`tab-${each}`)}{" "}
            {badges[each] && <b class={each === "projects" ? toneOf(cost) : ""}>{badges[each]}</b>}
          </button>
        ))}
        <Tools story={story} log={log}>
          {giveOrders && <AllOrders view={view} onChange={giveOrders} />}
        </Tools>
      </div>
      {aimed && (
        <Aiming
          office={office}
          card={aimed}
          plays={plays.filter(({ card }) => card === aimed)}
          onClose={() => aim(undefined)}
          onPlay={(play) => {
            aim(undefined);
            seat.act({ ...play });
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
