/** What this seat is asked, apart from moving. */
import type { ComponentChildren, JSX } from "preact";
import { asList, inLanguage, t } from "../../shell/language";
import { missing } from "../book";
import { isBurden, isMine, lineInPlay, nameOf, type Office } from "../cast";
import { Opening, spokenRecap } from "../story/Opening";
import type { Recap } from "../story/recap";
import { type Action, ofType, type ProjectView, type Seat } from "../types";
import { Adjusting } from "./Adjusting";
import { aimOfPlayed, PlayedMemo } from "./Memos";
import { CardOrders } from "./Orders";
import { ProjectCost, reviewCost } from "./Projects";
import { Question } from "./Question";

interface Props {
  office: Office;
  seat: Seat;
  recap: Recap | undefined;
  coach: string | undefined;
  onOrders: ((orders: object) => void) | undefined;
  onShowHand: () => void;
  /** The hand, to discard from. */
  children: ComponentChildren;
}

export function Decision({
  office,
  seat,
  recap,
  coach,
  onOrders,
  onShowHand,
  children,
}: Props): JSX.Element | null {
  const { book, view } = office;
  const { prompt } = seat;
  const source = view.pending?.source;
  const button = (action: Action, label: JSX.Element | string, look = "") => (
    <button
      key={JSON.stringify(action)}
      type="button"
      class={look}
      disabled={seat.isBusy}
      onClick={() => seat.act({ ...action })}
    >
      {label}
    </button>
  );
  const passing = (label: string) =>
    ofType(prompt?.actions, "pass").map((pass) => button(pass, label));
  const asking = (words: string, details: string[] = []) => (
    <Question occasion={prompt?.id} details={details}>
      {coach ? <span class="tutor">{coach}</span> : words}
    </Question>
  );

  switch (prompt?.kind) {
    case "discard":
      // The news comes first, and leaves no room for the hand.
      return (
        <>
          <div class="asked">
            {recap && <Opening office={office} recap={recap} />}
            <Question occasion={prompt.id} before={recap && spokenRecap(office, recap)}>
              <strong>{t("discard-prompt")}</strong>
            </Question>
            {!recap && children}
          </div>
          {recap && (
            <div class="buttons to-hand">
              <button type="button" class="primary" onClick={onShowHand}>
                {t("choose-discard")}
              </button>
            </div>
          )}
        </>
      );
    case "adjust":
      return <Adjusting office={office} seat={seat} />;
    case "answer": {
      const answers = ofType(prompt.actions, "play");
      const about = view.pending?.about ?? "memo";
      return (
        <>
          <div class="asked">
            {coach && asking("")}
            <PlayedMemo office={office} />
            {!coach &&
              asking(
                t(`pause-${about}`),
                answers.map(({ card }) => wouldDo(office, card)),
              )}
            {onOrders &&
              answers.map(({ card }) => (
                <CardOrders key={card} book={book} view={view} card={card} onChange={onOrders} />
              ))}
          </div>
          <div class="buttons is-answers">
            {answers.map((play) =>
              button(
                play,
                <span>
                  {t("answer-with", { name: book.name(play.card) })}{" "}
                  <small>{wouldDo(office, play.card)}</small>
                </span>,
                "primary",
              ),
            )}
            {passing(t("no-answer"))}
          </div>
        </>
      );
    }
    case "ask":
      return (
        <>
          <div class="asked">
            <Question occasion={prompt.id}>
              <small>{t("on-your-honour", { source: book.name(source) })}</small>{" "}
              <strong class="honour">{inLanguage(view.pending?.question)}</strong>
            </Question>
            <p class="quiet">{stakes(office, source ?? "")}</p>
          </div>
          <div class="buttons">
            {button({ type: "reply", yes: true }, t("reply-yes"))}
            {button({ type: "reply", yes: false }, t("reply-no"))}
          </div>
        </>
      );
    case "sign": {
      const projectOf = ({ project }: { project: number }) => view.projects[project] as ProjectView;
      const signs = ofType(prompt.actions, "sign").sort(
        (a, b) => +isMine(view, projectOf(b)) - +isMine(view, projectOf(a)),
      );
      return (
        <div class="asked">
          {asking(t("sign-prompt", { signature: book.signature(source) }))}
          <div class="options">
            {signs.map((sign) => {
              const project = projectOf(sign);
              const happiness = book.project(project.card)?.happiness ?? 0;
              const left = missing(book, project).filter((id) => id !== source);
              const rooms = left.flatMap((id) => book.signers(id)[0]?.id ?? []).map(book.name);
              const outcome = left.length
                ? t("sign-left", { left: asList(rooms) })
                : t("sign-kills");
              const names = asList(project.team.map(({ who }) => nameOf(office, who)));
              const label = (
                <span>
                  {book.name(project.card)}
                  <small>
                    {outcome} {names && t("sign-team", { names })}{" "}
                    <ProjectCost amount={happiness} />
                  </small>
                </span>
              );
              return button(sign, label, isBurden(office, project) ? "is-mine" : "");
            })}
            {passing(t("sign-nothing"))}
          </div>
        </div>
      );
    }
    default:
      return null;
  }
}

/** What an answer would do here and now. */
function wouldDo(office: Office, card: string): string {
  const { book, view } = office;
  const { played } = view;
  const memo = book.name(played?.card);
  const effects = book.memo(card)?.effects ?? [];
  const only = effects.length === 1 ? effects[0] : undefined;
  if (only?.do === "cancel") return t("would-cancel", { memo });
  if (only?.do === "salvage" && played) return t("would-salvage", { memo });
  if (only?.do === "reflect" && played) {
    const aim = { ...aimOfPlayed(office), who: view.seat, whom: played.who };
    return t("would-reflect", { line: lineInPlay(office, played.card, aim) });
  }
  const line = lineInPlay(office, card, { who: view.seat, whom: played?.who });
  const saved = only?.do === "excuse" ? -reviewCost(view) : 0;
  return saved > 0 ? t("would-save", { line, saved }) : line;
}

/** The card's line, without the question that is shown above it. */
function stakes(office: Office, card: string): string {
  const { book, view } = office;
  const line =
    view.played?.card === card ? lineInPlay(office, card, aimOfPlayed(office)) : book.line(card);
  const [, after] = line.split(inLanguage(view.pending?.question));
  return after?.slice(1) ?? line;
}
