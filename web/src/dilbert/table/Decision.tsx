/** What this seat is asked, apart from moving; or else what the table is waiting for. */

import type { ComponentChildren, JSX } from "preact";
import type { TableView } from "../../shell/api";
import type { Session } from "../../shell/game";
import { inLanguage, t } from "../../shell/language";
import { Clock } from "../../shell/table/Clock";
import { waitingFor } from "../../shell/table/names";
import { missing, nameOf, otherThanMe, type Scene } from "../book";
import { type Action, ofType, type ProjectView } from "../types";
import { Adjusting } from "./Adjusting";
import { Note } from "./Memos";
import { Question } from "./Question";

/** The memo on the table, which everyone is shown, and the pause that it is in. */
export function Happening({ scene, table }: { scene: Scene; table: TableView }): JSX.Element {
  const { book, view } = scene;
  const { played, pending } = view;
  const aims = [
    nameOf(scene, played?.target),
    book.name(view.projects[played?.project ?? -1]?.card),
    book.name(played?.room),
  ];
  const on = aims.filter(Boolean).join(t("list-separator")) || "none";
  // On a phone the memo would push these questions out of sight.
  const needsTheRoom = ["ask", "adjust", "discard"].includes(table.prompt?.kind ?? "");
  return (
    <>
      <p class="happening">
        <span>
          {played
            ? t("event-play", { name: nameOf(scene, played.who), what: book.name(played.card), on })
            : pending?.about
              ? t(`pause-${pending.about}`)
              : table.prompt
                ? ""
                : waitingFor(table)}
        </span>
        <Clock table={table} />
      </p>
      {played && !needsTheRoom && (
        <div class={`note${played.is_cancelled ? " is-cancelled" : ""}`}>
          <Note book={book} card={played.card} player={otherThanMe(scene, played.who)} />
        </div>
      )}
    </>
  );
}

interface Props {
  scene: Scene;
  session: Session;
  /** The button that opens the hand. */
  children: ComponentChildren;
}

export function Decision({ scene, session, children }: Props): JSX.Element | null {
  const { book, view } = scene;
  const prompt = session.table.prompt;
  const source = view.pending?.source;
  const button = (action: Action, label: JSX.Element | string, look = "") => (
    <button
      key={JSON.stringify(action)}
      type="button"
      class={look}
      disabled={session.isBusy}
      onClick={() => session.act({ ...action })}
    >
      {label}
    </button>
  );

  switch (prompt?.kind) {
    case "discard":
      return (
        <>
          <Question occasion={prompt.id}>{t("discard-prompt")}</Question>
          <div class="buttons">{children}</div>
        </>
      );
    case "adjust":
      return <Adjusting scene={scene} session={session} />;
    case "answer": {
      const answers = ofType(prompt.actions, "play");
      return (
        <>
          <Question occasion={prompt.id}>
            {answers.length ? t("may-answer") : t("nothing-to-answer")}
          </Question>
          <div class="buttons">
            {answers.map((play) =>
              button(play, t("answer-with", { name: book.name(play.card) }), "primary"),
            )}
            {button({ type: "pass" }, answers.length ? t("no-answer") : t("carry-on"))}
          </div>
        </>
      );
    }
    case "ask":
      return (
        <>
          <Question occasion={prompt.id}>
            <strong>{t("on-your-honour", { source: book.name(source) })}</strong>{" "}
            {inLanguage(view.pending?.question)}
          </Question>
          <p class="quiet">{book.line(source ?? "")}</p>
          <div class="buttons">
            {button({ type: "reply", yes: true }, t("reply-yes"))}
            {button({ type: "reply", yes: false }, t("reply-no"))}
          </div>
        </>
      );
    case "sign":
      return (
        <>
          <Question occasion={prompt.id}>
            {t("sign-prompt", { signature: book.signature(source) })}
          </Question>
          <div class="options">
            {ofType(prompt.actions, "sign").map((sign) => {
              const project = view.projects[sign.project] as ProjectView;
              const { card, team } = project;
              const left = missing(book, project)
                .filter((id) => id !== source)
                .map(book.signature)
                .join(t("list-separator"));
              const names = team
                .map(({ who }) => otherThanMe(scene, who) ?? t("you"))
                .join(t("list-separator"));
              const outcome = t("sign-left", { left: left || "none" });
              const label = (
                <span>
                  {book.name(card)}
                  <small>{names ? t("sign-team", { outcome, names }) : outcome}</small>
                </span>
              );
              return button(sign, label, left ? "" : "primary");
            })}
            {button({ type: "pass" }, t("sign-nothing"))}
          </div>
        </>
      );
    default:
      return null;
  }
}
