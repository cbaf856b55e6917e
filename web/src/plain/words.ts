/** JSON in words: the game's own where it has them, or else its names as they are spelt. */
import type { GameDetails } from "../../generated/api";
import type { Json } from "../shell/api";
import { type Language, language, numeral, t } from "../shell/language";

export const LANGUAGES: Language[] = ["en", "zh-Hant"];

export function wordFor(game: GameDetails, key: string, locale = language.value) {
  const words = { ...game.words.en, ...game.words[locale] };
  return Object.hasOwn(words, key) ? words[key] : undefined;
}

/** `my_ask` and `MyAsk` are "My ask". */
export function nameOf(game: GameDetails, key: string, locale?: Language): string {
  const spaced = key
    .replace(/[_-]+/g, " ")
    .replace(/([a-z])([A-Z])/g, (_, last, next) => `${last} ${next.toLowerCase()}`);
  return wordFor(game, key, locale) ?? spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export const isNested = (value: unknown): value is Json =>
  typeof value === "object" && value !== null;

/** On one line. */
export function inWords(game: GameDetails, value: unknown): string {
  if (typeof value === "string") return wordFor(game, value) ?? value;
  if (typeof value === "number") return numeral(value);
  if (typeof value === "boolean") return value ? t("plain-yes") : t("plain-no");
  const parts = Object.entries(value ?? {}).map(([key, each]) => {
    const words = isNested(each) ? `(${inWords(game, each)})` : inWords(game, each);
    return Array.isArray(value) ? words : `${nameOf(game, key)} ${words}`;
  });
  return parts.join(t("list-separator")) || "—";
}

/** In the game's word for an action, `{field}` stands for that field. The others follow it. */
export function actionInWords(game: GameDetails, { type, ...fields }: Json): string {
  const label = nameOf(game, String(type ?? ""));
  const rest = Object.entries(fields).filter(([key]) => !label.includes(`{${key}}`));
  const named = label.replace(/\{(\w+)\}/g, (_, key) => inWords(game, fields[key]));
  if (!rest.length) return named;
  // "Take 2" needs no name for its one field, but "Bid yes" would.
  const lone = rest.length === 1 && rest[0]?.[1];
  const detail = typeof lone === "boolean" ? Object.fromEntries(rest) : lone;
  return `${named} ${inWords(game, detail)}`.trim();
}
