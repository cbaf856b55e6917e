/** What happened and why, in words. */
import {
  asList,
  asSentences,
  capitalised,
  hasMessage,
  inLanguage,
  signed,
  t,
} from "../../shell/language";
import { type Aim, isMe, lineFor, lineInPlay, nameOf, type Office } from "../cast";
import type { Beat } from "./beats";
import type { Entry } from "./log";

interface Manner {
  /** The id of what the reader is looking at, which need not be named as a cause. */
  under?: string | undefined;
  /** For those who cannot see the card that is held up. */
  withRule?: boolean;
  /** For the recap: a project that picked me gets one short line. */
  isBrief?: boolean;
}

/** A subject, with the endings that English verbs take after it. */
export function subject(
  office: Office,
  all: (number | null | undefined)[],
): Record<string, string> {
  const isPlain = all.length > 1 || isMe(office, all[0]);
  const meLast = all.toSorted((a, b) => +isMe(office, a) - +isMe(office, b));
  return {
    name: asList(meLast.map((who) => nameOf(office, who))),
    by: isMe(office, all[0]) ? "me" : (all[0] ?? null) === null ? "nobody" : "someone",
    ...(isPlain ? { s: "", es: "", is: "are" } : { s: "s", es: "es", is: "is" }),
  };
}

/** An answer is aimed at whoever's turn it is. */
export const aimOf = ({ who, other, turn, source }: Entry): Aim => ({
  who,
  whom: other ?? (who === turn ? undefined : turn),
  on: source,
});

export function sentence(office: Office, beat: Beat, manner: Manner = {}): string {
  const { book, view } = office;
  const [first, ...rest] = beat;
  const { kind, who, amount = 0, what = "", source = "", path } = first;
  if (kind === "review" && rest.length) {
    const parts = [[first] as Beat, ...rest.map((each): Beat => [each])];
    return asSentences(parts.map((part) => sentence(office, part, { under: what })));
  }
  const place = path?.at(-1) ?? what;
  const knocker = view.employees.findIndex(({ character }) => character === source);
  const isKnock = kind === "knock-down" && knocker >= 0;
  const others = beat.flatMap(({ other }) => other ?? []);
  const worth = book.project(what)?.happiness ?? 0;
  const isMine = first.team.some((each) => isMe(office, each));
  const told = t(isKnock ? "event-knock" : `event-${kind}`, {
    ...subject(
      office,
      isKnock ? [knocker] : kind === "cubicle" ? [who] : beat.map((each) => each.who),
    ),
    other: asList((isKnock ? [who] : others).map((each) => nameOf(office, each))) || "none",
    amount,
    size: kind === "cubicle" ? beat.length : Math.abs(amount),
    way: amount > 0 ? "up" : "down",
    what: kind === "trait" ? t(`trait-${what}`) : book.name(what) || what,
    named: what === manner.under ? "above" : manner.isBrief ? "brief" : "here",
    whose: isMine ? "mine" : "theirs",
    ending: t("project-ending", {
      was: isMine ? (worth > 0 ? "good" : "bad") : "theirs",
      change: signed(worth),
    }),
    place: book.room(place) ? book.name(place) : t("the-hallway"),
    signature: book.signature(source),
    outcome: inLanguage(book.room(what)?.table?.[amount - 1]?.text),
  });
  const isOwnCause = isKnock || ["play", "sign", "unsign"].includes(kind);
  const isSaid = isOwnCause || [what, manner.under].includes(source);
  const cause = isSaid || (manner.isBrief && isPicked(first)) ? "" : causeOf(office, first);
  const cards = first.cards?.[view.seat ?? -1]?.map((card) =>
    t("quoted", { card: book.name(card) }),
  );
  const whole = cards ? t("event-cards", { told, cards: asList(cards) }) : told;
  const words = capitalised(cause ? t("event-because", { told: whole, cause }) : whole);
  if (!manner.withRule) return words;
  const rule = kind === "play" ? lineInPlay(office, what, aimOf(first)) : book.line(what);
  const isCard = ["play", "project", "consultant"].includes(kind);
  const more = isCard
    ? [rule, book.joke(what)]
    : [kind === "token" ? lineFor(office, what, who) : inVain(office, first)];
  return asSentences([words, ...more].filter(Boolean));
}

const isPicked = ({ kind, source }: Entry): boolean =>
  kind === "join" && hasMessage(`picked-${source}`);

function causeOf(office: Office, entry: Entry): string {
  const { book, view } = office;
  const { who, other, source = "", by } = entry;
  if (isPicked(entry)) return t(`picked-${source}`);
  const card = book.name(source);
  if (by === who && typeof other === "number") return t("quoted", { card });
  if (by !== undefined) return t("cause-memo", { ...subject(office, [by]), card });
  const owner = view.employees.findIndex(({ character }) => character === source);
  return owner < 0 ? card : t("cause-ability", subject(office, [owner]));
}

/** The token or consultant that a beat names, and what that does. */
export function ruleIn(
  office: Office,
  [{ kind, who, what = "", source = "" }, ...rest]: Beat,
): { id: string; rule: string } | undefined {
  const { book, view } = office;
  const id = [what, source].find((each) => book.token(each) ?? book.consultant(each));
  if (!id || kind === "consultant-gone") return undefined;
  const holder = rest.some((each) => isMe(office, each.who)) ? view.seat : who;
  return { id, rule: book.token(id) ? lineFor(office, id, holder) : book.line(id) };
}

// What can follow a roll without being its outcome.
const CARRIES_ON: Entry["next"][] = ["turn", "play", "move", "stay", "run", "review", "boss"];

/** For a roll that changed nothing, the words that say so. */
export function inVain({ book }: Office, { kind, what, amount = 0, next }: Entry): string {
  if (kind === "roll") return CARRIES_ON.includes(next) ? t("roll-in-vain", { why: "none" }) : "";
  const effects = book.room(what)?.table?.[amount - 1]?.effects ?? [];
  const mayBeAwaited = effects.some((each) => each.do === "ask" || each.do === "manual");
  if (kind !== "table" || (next ? !CARRIES_ON.includes(next) : mayBeAwaited)) return "";
  const [first] = effects;
  const way = first?.do === "cubicle" && (first.amount > 0 ? "farthest" : "nearest");
  return t("roll-in-vain", { why: way || (first ? "moot" : "none") });
}
