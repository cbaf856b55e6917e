/** Sticky notes: in a hand, in the rules, and held up as they are played. */
import type { ComponentChildren, JSX } from "preact";
import { capitalised, t } from "../../shell/language";
import { MemoPicture, memoTone } from "../art/Pictures";
import type { Book } from "../book";
import { type Aim, isMe, lineFor, lineInPlay, nameOf, type Office } from "../cast";
import { subject } from "../story/sentence";
import type { HeldMemo } from "../types";
import { Face, Friend } from "./Face";
import { CardOrders } from "./Orders";
import { reasonWords } from "./reasons";

export function noteLook(book: Book, card: string): string {
  const memo = book.memo(card);
  return `note is-${memo ? memoTone(memo) : "plain"}`;
}

interface NoteProps {
  book: Book;
  card: string;
  /** In place of what it does for whoever holds it. */
  line?: string;
  /** What a token that it gives will do, and to whom. */
  ruleOf?: (token: string, isForPlayer: boolean) => string;
  children?: ComponentChildren;
}

export function Note({ book, card, line, ruleOf, children }: NoteProps): JSX.Element {
  const memo = book.memo(card);
  const gifts = memo?.effects?.flatMap((each) => (each.do === "give-token" ? [each] : [])) ?? [];
  const usualRule = (token: string, isForPlayer: boolean) =>
    isForPlayer ? book.line(token) : book.lineIn("theirs", token, { who: t("token-holder") });
  return (
    <>
      {memo && <MemoPicture memo={memo} />}
      <span class="note-words">
        <b>{book.name(card)}</b>
        <span>
          {line ?? book.line(card)}
          {gifts.map(({ token, who = "you" }) => (
            <small key={token}> {capitalised((ruleOf ?? usualRule)(token, who === "you"))}</small>
          ))}
        </span>
        <q>{book.joke(card)}</q>
        {children}
      </span>
    </>
  );
}

interface InPlayProps {
  office: Office;
  card: string;
  aim: Aim;
  target: number | null | undefined;
}

/** Held up large, with who played it on whom. */
export function MemoInPlay({ office, card, aim, target }: InPlayProps): JSX.Element {
  const { book } = office;
  const hasTarget = typeof target === "number";
  const other = hasTarget ? nameOf(office, target) : "none";
  return (
    <div class={`in-play${isMe(office, target) ? " is-at-me" : ""}`}>
      <p>
        <Face office={office} who={aim.who} />
        <Friend office={office} who={aim.who} />
        <b>{capitalised(t("plays-a-memo", { ...subject(office, [aim.who]), other }))}</b>
        {hasTarget && <Face office={office} who={target} />}
      </p>
      <div class={noteLook(book, card)}>
        <Note
          book={book}
          card={card}
          line={lineInPlay(office, card, aim)}
          ruleOf={(token, isForPlayer) => lineFor(office, token, isForPlayer ? aim.who : aim.whom)}
        />
      </div>
    </div>
  );
}

export function aimOfPlayed({ view: { played, projects } }: Office): Aim {
  const on = projects[played?.project ?? -1]?.card ?? played?.room;
  return { who: played?.who, whom: played?.target, on };
}

/** The memo that the table is pausing over. */
export function PlayedMemo({ office }: { office: Office }): JSX.Element | null {
  const { played, events } = office.view;
  const event = events.findLast(({ kind, what }) => kind === "play" && what === played?.card);
  return (
    played && (
      <div data-events={event?.number}>
        <MemoInPlay
          office={office}
          card={played.card}
          aim={aimOfPlayed(office)}
          target={played.target}
        />
      </div>
    )
  );
}

interface HandProps {
  office: Office;
  /** The cards that a tap does something with. */
  lit: string[];
  onTap: (card: string) => void;
  onOrders?: ((orders: { ask: string; card: string }) => void) | undefined;
}

export function Hand({ office: { book, view }, lit, onTap, onOrders }: HandProps): JSX.Element {
  const isLit = ({ card }: HeldMemo) => lit.includes(card);
  return (
    <div class="hand">
      {view.hand
        .toSorted((a, b) => +isLit(b) - +isLit(a))
        .map((held, index) => (
          <div key={`${held.card} ${index}`}>
            <button
              type="button"
              class={noteLook(book, held.card)}
              data-memo={held.card}
              disabled={!isLit(held)}
              onClick={() => onTap(held.card)}
            >
              <Note book={book} card={held.card}>
                {held.reason && !isLit(held) && <em>{reasonWords(book, held.reason)}</em>}
              </Note>
            </button>
            {onOrders && (
              <CardOrders book={book} view={view} card={held.card} onChange={onOrders} />
            )}
          </div>
        ))}
      {!view.hand.length && <p class="quiet">{t("no-memos")}</p>}
    </div>
  );
}
