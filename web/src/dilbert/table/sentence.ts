/** What happened and why, in words. */
import { hasMessage, inLanguage, signed, t } from "../../shell/language";
import { nameOf, type Scene } from "../book";
import type { GameEvent } from "../types";

export function sentence(scene: Scene, event: GameEvent): string {
  const { book } = scene;
  const { kind, who, other, amount = 0, what = "", source = "", path } = event;
  const place = (id = "") => (book.room(id) ? book.name(id) : t("the-hallway"));
  const told = t(`event-${kind}`, {
    name: nameOf(scene, who),
    by: who === undefined || who === null ? "nobody" : "someone",
    other: nameOf(scene, other),
    on:
      [nameOf(scene, other), kind === "play" && book.name(source)]
        .filter(Boolean)
        .join(t("list-separator")) || "none",
    amount,
    change: signed(amount),
    steps: Math.abs(amount),
    way: amount > 0 ? "up" : "down",
    what: kind === "trait" ? t(`trait-${what}`) : book.name(what) || what,
    place: place(path?.at(-1) ?? what),
    signature: book.signature(source),
    outcome: kind === "table" ? `${inLanguage(book.room(what)?.table?.[amount - 1]?.text)}` : "",
  });
  const isOwnReason = ["play", "sign", "unsign"].includes(kind) || source === what;
  const reason =
    kind === "join" && hasMessage(`who-${source}`) ? t(`who-${source}`) : book.name(source);
  return reason && !isOwnReason ? t("event-because", { told, reason }) : told;
}
