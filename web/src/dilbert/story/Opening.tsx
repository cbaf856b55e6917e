/** My turn opens with what has happened to me since my last: as much as fits, and all at a tap. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { asSentences, language, signed, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { characterName, type Office } from "../cast";
import { Face } from "../table/Face";
import type { Beat } from "./beats";
import { useFitting } from "./fitting";
import { Change, Line, numbersOf } from "./Line";
import { gainOf, RANKS, type Recap, rankOf } from "./recap";
import { sentence } from "./sentence";

interface Props {
  office: Office;
  recap: Recap;
}

/** A page that has just been opened finds it at the end of the hand, if nothing has happened since. */
function drawn({ book, view }: Office, { opening: [, draw] }: Recap): string {
  if (!draw) return "";
  const isLatest = draw.number === view.events.at(-1)?.number;
  const card = draw.cards?.[view.seat ?? -1]?.[0] ?? (isLatest && view.hand.at(-1)?.card);
  return card ? t("you-drew", { card: book.name(card) }) : t("you-drew-one");
}

export function spokenRecap(office: Office, recap: Recap): string {
  const news = recap.news.map((beat) =>
    beat === recap.review
      ? t("last-review", { change: signed(gainOf(beat, office.view.seat)) })
      : sentence(office, beat, { withRule: true }),
  );
  return asSentences([t("your-turn"), drawn(office, recap), ...news].filter(Boolean));
}

export function Opening({ office, recap }: Props): JSX.Element {
  const { book, view } = office;
  const { opening, deal, news } = recap;
  const { character = "" } = view.employees[view.seat ?? 0] ?? {};
  const [isOpen, setOpen] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const leftOut = useFitting(list, `${language.value} ${view.events.at(-1)?.number}`);
  const memos = deal.reduce((sum, { amount = 0 }) => sum + amount, 0);
  const isEmpty = !deal.length && !news.length;

  const dealt = deal.length > 0 && (
    <>
      <Face office={office} who={view.seat} />
      <span>
        {t("you-are", { name: characterName(office, view.seat), memos })} {book.line(character)}
      </span>
    </>
  );
  const brief = (beat: Beat) =>
    beat === recap.review ? (
      <li key="review" class="line" data-events={numbersOf(beat)} data-rank={rankOf(beat)}>
        <Figure character="boss" />
        <span>{t("boss-review")}</span>
        <Change amount={gainOf(beat, view.seat)} />
      </li>
    ) : (
      <Line key={beat[0].number} office={office} beat={beat} detail="brief" rank={rankOf(beat)} />
    );

  return (
    <>
      {/* biome-ignore lint/a11y: the button in it does the same for keys */}
      <div class="opening" onClick={() => setOpen(!isEmpty)}>
        <p data-events={numbersOf(opening)}>
          <strong>{t("your-turn")}</strong> {drawn(office, recap)}
        </p>
        <ol ref={list} class="lines" aria-label={t("since-last-turn")}>
          {dealt && (
            <li class="line" data-events={numbersOf(deal)} data-rank={RANKS.major}>
              {dealt}
            </li>
          )}
          {news.map(brief)}
          {isEmpty && <li class="line quiet">{t("nothing-happened")}</li>}
        </ol>
        {!isEmpty && (
          <p class="recap-end">
            <button type="button" class="plain" aria-haspopup="dialog">
              {t("recap-more", { count: leftOut })}
              <Icon name="forward" />
            </button>
            {!deal.length && (
              <span>
                {t("recap-total")} <Change amount={gainOf(news.flat(), view.seat)} />
              </span>
            )}
          </p>
        )}
      </div>
      {isOpen && (
        <Dialog title={t("since-last-turn")} onClose={() => setOpen(false)}>
          <ol class="lines recap">
            {dealt && <li class="line">{dealt}</li>}
            {news
              .flatMap((beat) =>
                beat === recap.review ? beat.map((each): Beat => [each]) : [beat],
              )
              .map((beat) => (
                <Line key={beat[0].number} office={office} beat={beat} detail="full" />
              ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
