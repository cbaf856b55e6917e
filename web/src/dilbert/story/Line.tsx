/** One beat, as a line of the stage, the recap or the log. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { capitalised, inLanguage, signed, t } from "../../shell/language";
import { Die } from "../art/Die";
import { isMe, labelOf, nameOf, type Office } from "../cast";
import { Face } from "../table/Face";
import { ProjectCost } from "../table/Projects";
import { type Beat, beatTouches } from "./beats";
import type { Entry } from "./log";
import { inVain, ruleIn, sentence } from "./sentence";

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
  /** Usually a token or consultant is explained as it comes, and later at a tap. */
  detail?: "brief" | "usual" | "full";
  /** See `fitting.ts`. */
  rank?: number;
}

export function Line({ office, beat, under, detail = "usual", rank }: Props): JSX.Element {
  const { book, view } = office;
  const [first, ...rest] = beat;
  const { kind, who, what = "", amount = 0, team } = first;
  const look = `line is-${kind}${beatTouches(beat, view.seat) ? " is-mine" : ""}`;
  const outcome = inVain(office, first);
  const nothing = outcome && <b class="in-vain">{outcome}</b>;

  function content(): JSX.Element {
    if (kind === "table") {
      const text = inLanguage(book.room(what)?.table?.[amount - 1]?.text);
      const room = book.name(what);
      // A pack's text says "you" to whoever rolled.
      const isToMe = isMe(office, who);
      return (
        <>
          <Die value={amount} />
          <span>
            <small>{isToMe ? room : t("room-to", { room, name: nameOf(office, who) })}</small>{" "}
            <q>{isToMe || !text ? text : t("quoted", { card: text })}</q> {nothing}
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
    const named = detail === "brief" ? undefined : ruleIn(office, beat);
    // The card that is held up gives its own rule, and that of its token.
    const about = named?.id === under || book.memo(under ?? "") ? undefined : named;
    const isSpeltOut = detail === "full" || kind === "token" || kind === "consultant";
    const isMyProject = kind === "join" && isMe(office, who) && what !== under;
    return (
      <>
        {kind === "run" || kind === "roll" ? (
          <Die value={amount} />
        ) : (
          <Face office={office} who={who} />
        )}
        <span>
          {sentence(office, beat, { under, isBrief: detail === "brief" })} {nothing}
          {isMyProject && <ProjectCost amount={book.project(what)?.happiness ?? 0} />}
          {about && isSpeltOut && <small class="rule">{about.rule}</small>}
        </span>
        {about && !isSpeltOut && <About name={book.name(about.id)} rule={about.rule} />}
        {kind === "happiness" && (
          <span aria-hidden="true">
            <Change amount={amount} />
          </span>
        )}
      </>
    );
  }

  return (
    <li class={look} data-events={numbersOf(beat)} data-rank={rank}>
      {content()}
    </li>
  );
}

function About({ name, rule }: { name: string; rule: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    // biome-ignore lint/a11y: it only keeps these taps from hurrying the stage
    <div class="about" onClick={(event) => event.stopPropagation()}>
      <button
        type="button"
        class="plain"
        aria-label={t("about-card", { name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="help" />
      </button>
      {isOpen && (
        <Dialog title={capitalised(name)} onClose={() => setOpen(false)}>
          <p>{rule}</p>
        </Dialog>
      )}
    </div>
  );
}
