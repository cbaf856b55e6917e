/** What happened and why, in words. */
import { asList, asSentences, capitalised, hasMessage, inLanguage, t } from "../../shell/language";
import { type Aim, isMe, lineInPlay, nameOf, type Office } from "../cast";
import type { Beat } from "./beats";
import type { Entry } from "./log";

interface Manner {
  /** The id of what the reader is looking at, which need not be named as a cause. */
  under?: string | undefined;
  /** For those who cannot see the card that is held up. */
  withRule?: boolean;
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
    named: what === manner.under ? "above" : "here",
    whose: first.team.some((each) => isMe(office, each)) ? "mine" : "theirs",
    place: book.room(place) ? book.name(place) : t("the-hallway"),
    signature: book.signature(source),
    outcome: inLanguage(book.room(what)?.table?.[amount - 1]?.text),
  });
  const isOwnCause = isKnock || ["play", "sign", "unsign"].includes(kind);
  const cause = isOwnCause || [what, manner.under].includes(source) ? "" : causeOf(office, first);
  const cards = first.cards?.[view.seat ?? -1]?.map((card) =>
    t("quoted", { card: book.name(card) }),
  );
  const whole = cards ? t("event-cards", { told, cards: asList(cards) }) : told;
  const words = capitalised(cause ? t("event-because", { told: whole, cause }) : whole);
  const rule = kind === "play" ? lineInPlay(office, what, aimOf(first)) : book.line(what);
  const isCard = ["play", "project", "consultant"].includes(kind);
  return manner.withRule && isCard
    ? asSentences([words, rule, book.joke(what)].filter(Boolean))
    : words;
}

function causeOf(office: Office, { kind, who, other, source = "", by }: Entry): string {
  const { book, view } = office;
  if (kind === "join" && hasMessage(`who-${source}`))
    return t("picked-as", { why: t(`who-${source}`) });
  const card = book.name(source);
  if (by === who && typeof other === "number") return t("quoted", { card });
  if (by !== undefined) return t("cause-memo", { ...subject(office, [by]), card });
  const owner = view.employees.findIndex(({ character }) => character === source);
  return owner < 0 ? card : t("cause-ability", subject(office, [owner]));
}
