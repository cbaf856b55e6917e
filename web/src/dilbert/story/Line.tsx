/** One beat, as a line of the stage, the recap or the log. */
import type { JSX } from "preact";
import { inLanguage, signed, t } from "../../shell/language";
import { Die } from "../art/Die";
import { labelOf, type Office } from "../cast";
import { Face } from "../table/Face";
import { type Beat, beatTouches } from "./beats";
import type { Entry } from "./log";
import { sentence } from "./sentence";

/** For `data-events`, which says what an element tells. */
export const numbersOf = (entries: Entry[]): string =>
  entries.map(({ number }) => number).join(" ");

export function Change({ amount }: { amount: number }): JSX.Element {
  return (
    <b class={`change ${amount < 0 ? "is-drop" : amount ? "is-gain" : "is-none"}`}>
      {signed(amount)}
    </b>
  );
}

interface Props {
  office: Office;
  beat: Beat;
  under?: string | undefined;
}

export function Line({ office, beat, under }: Props): JSX.Element {
  const { book, view } = office;
  const [{ kind, who, what = "", amount = 0, team }, ...rest] = beat;
  const look = `line is-${kind}${beatTouches(beat, view.seat) ? " is-mine" : ""}`;

  function content(): JSX.Element {
    if (kind === "table") {
      return (
        <>
          <Die value={amount} />
          <span>
            <small>{book.name(what)}</small>{" "}
            <q>{inLanguage(book.room(what)?.table?.[amount - 1]?.text)}</q>
            {!book.room(what)?.table?.[amount - 1]?.effects?.length && (
              <small> {book.line(`${what}/${amount}`)}</small>
            )}
          </span>
        </>
      );
    }
    if (kind === "review") {
      const spared = team.filter((who) => rest.every((each) => each.who !== who));
      const members = [...rest, ...spared.map((who) => ({ who, amount: 0 }))];
      return (
        <>
          <span>{book.name(what)}</span>
          {members.map((each) => (
            <span key={each.who} class="member">
              <Face office={office} who={each.who} />
              <span class={each.who === view.seat ? "" : "spoken"}>
                {labelOf(office, each.who)}
              </span>
              <Change amount={each.amount ?? 0} />
            </span>
          ))}
          {!members.length && <small>{t("costs-nobody")}</small>}
        </>
      );
    }
    return (
      <>
        {kind === "run" || kind === "roll" ? (
          <Die value={amount} />
        ) : (
          <Face office={office} who={who} />
        )}
        <span>{sentence(office, beat, { under })}</span>
        {kind === "happiness" && (
          <span aria-hidden="true">
            <Change amount={amount} />
          </span>
        )}
      </>
    );
  }

  return (
    <li class={look} data-events={numbersOf(beat)}>
      {content()}
    </li>
  );
}
