/** My turn opens with what has happened to me since my last. */
import type { JSX } from "preact";
import { asSentences, signed, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { characterName, type Office } from "../cast";
import { Face } from "../table/Face";
import { Change, Line, numbersOf } from "./Line";
import type { Entry } from "./log";
import type { Recap } from "./recap";
import { sentence } from "./sentence";

const sumOf = (entries: Entry[]): number =>
  entries.reduce((sum, { amount = 0 }) => sum + amount, 0);

/** A page that has just been opened finds it at the end of the hand, if nothing has happened since. */
export function drawn({ book, view }: Office, { opening: [, draw] }: Recap): string {
  if (!draw) return "";
  const isLatest = draw.number === view.events.at(-1)?.number;
  const card = draw.cards?.[view.seat ?? -1]?.[0] ?? (isLatest && view.hand.at(-1)?.card);
  return card ? t("you-drew", { card: book.name(card) }) : t("you-drew-one");
}

export function spokenRecap(office: Office, recap: Recap): string {
  const review = recap.review.length
    ? [t("last-review", { change: signed(sumOf(recap.review)) })]
    : [];
  const news = recap.news.map((beat) => sentence(office, beat));
  return asSentences([t("your-turn"), drawn(office, recap), ...news, ...review].filter(Boolean));
}

export function Opening({ office, recap }: { office: Office; recap: Recap }): JSX.Element {
  const { book, view } = office;
  const { opening, review, deal, news } = recap;
  const { character = "" } = view.employees[view.seat ?? 0] ?? {};
  return (
    <div class="opening">
      <p data-events={numbersOf(opening)}>
        <strong>{t("your-turn")}</strong> {drawn(office, recap)}
      </p>
      <ol class="lines" aria-label={t("since-last-turn")}>
        {deal.length > 0 && (
          <li class="line" data-events={numbersOf(deal)}>
            <Face office={office} who={view.seat} />
            <span>
              {t("you-are", { name: characterName(office, view.seat), memos: sumOf(deal) })}{" "}
              {book.line(character)}
            </span>
          </li>
        )}
        {review.length > 0 && (
          <li class="line" data-events={numbersOf(review)}>
            <Figure character="boss" />
            <span>{t("boss-review")}</span>
            <Change amount={sumOf(review)} />
          </li>
        )}
        {news.map((beat) => (
          <Line key={beat[0].number} office={office} beat={beat} />
        ))}
        {!deal.length && !news.length && !review.length && (
          <li class="line quiet">{t("nothing-happened")}</li>
        )}
      </ol>
    </div>
  );
}
