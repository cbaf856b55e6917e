/** Who is stuck on what and why, which signatures are missing, and what the review will cost. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { Pictogram } from "../art/Pictogram";
import { ConsultantPicture, ProjectPicture } from "../art/Pictures";
import { type Book, missing } from "../book";
import { isBurden, isMine, labelOf, type Office } from "../cast";
import type { ProjectView, View } from "../types";
import { Face } from "./Face";

/** What the next review will do to this seat. */
export const reviewCost = ({ projects, seat }: View): number =>
  projects
    .flatMap(({ team }) => team)
    .reduce((sum, { who, review }) => sum + (who === seat ? review : 0), 0);

export const toneOf = (amount: number): string => (amount < 0 ? "is-loss" : amount ? "is-up" : "");

export function ProjectCost({ amount }: { amount: number }): JSX.Element {
  return <span class={`cost ${toneOf(amount)}`}>{t("a-round", { change: signed(amount) })}</span>;
}

export function Projects({ office }: { office: Office }): JSX.Element {
  const { view } = office;
  const mineFirst = view.projects.toSorted((a, b) => +isMine(view, b) - +isMine(view, a));
  return (
    <div class="projects" style={{ "--count": view.projects.length }}>
      {mineFirst.map((project) => (
        <Project key={project.card} office={office} project={project} />
      ))}
      <Consultant office={office} />
      <p class="quiet">{t("how-picked")}</p>
    </div>
  );
}

export function Consultant({ office: { book, view } }: { office: Office }): JSX.Element | null {
  const consultant = book.consultant(view.consultant);
  if (!consultant) return null;
  return (
    <article class="project is-consultant">
      <ConsultantPicture consultant={consultant} />
      <div>
        <h3>{t("consultant-here", { name: book.name(consultant.id) })}</h3>
        <p>
          {book.line(consultant.id)} <q>{book.joke(consultant.id)}</q>
        </p>
      </div>
    </article>
  );
}

/** My projects in a line each, for where there is room beside a question. */
export function Burdens({ office, rank }: { office: Office; rank: number }): JSX.Element {
  const { book, view } = office;
  return (
    <div class="burdens" aria-hidden="true">
      {view.projects
        .filter((project) => isBurden(office, project))
        .map((project) => (
          <ul key={project.card} class="signatures" data-rank={rank}>
            <li class="is-signed">{book.name(project.card)}</li>
            {missing(book, project).map((id) => (
              <Signature key={id} book={book} id={id} isSigned={false} />
            ))}
          </ul>
        ))}
    </div>
  );
}

export function Project({
  office,
  project,
}: {
  office: Office;
  project: ProjectView;
}): JSX.Element {
  const { book, view } = office;
  const card = book.project(project.card);
  const looks = [
    "project",
    isMine(view, project) && "is-mine",
    isBurden(office, project) && "is-burden",
  ];
  return (
    <article class={looks.filter(Boolean).join(" ")}>
      {card && <ProjectPicture project={card} />}
      <div>
        <h3>{book.name(project.card)}</h3>
        <ul class="signatures">
          {card?.signatures.map((id) => (
            <Signature key={id} book={book} id={id} isSigned={project.signed.includes(id)} />
          ))}
        </ul>
        <ul class="team">
          {project.team.map(({ who, why, review }) => (
            <li key={who}>
              <Face office={office} who={who} />
              <span>
                {labelOf(office, who)} <span class="spoken">{t("each-round")} </span>
                {/* The stand-in has no happiness to lose. */}
                <Share amount={who < office.players.length ? review : 0} />{" "}
                <small>{why ? t(`picked-${why}`) : t("volunteered")}</small>
              </span>
            </li>
          ))}
          {!project.team.length && (
            <li class="quiet">{t("nobody-on-it", { amount: signed(card?.happiness ?? 0) })}</li>
          )}
        </ul>
        {book.line(project.card) && <p>{book.line(project.card)}</p>}
        <q>{book.joke(project.card)}</q>
      </div>
    </article>
  );
}

const Share = ({ amount }: { amount: number }) => <b class={toneOf(amount)}>{signed(amount)}</b>;

/** One that is still needed goes by the room to fetch it from, as the plan has it. */
function Signature({
  book,
  id,
  isSigned,
}: {
  book: Book;
  id: string;
  isSigned: boolean;
}): JSX.Element {
  const rooms = book.signers(id);
  return (
    <li class={isSigned ? "is-signed" : ""}>
      {isSigned ? <span aria-hidden="true">✓</span> : <Pictogram name={rooms[0]?.icon} />}{" "}
      {rooms.map((room) => book.name(room.id)).join(" / ")}
      <span class="spoken"> {isSigned ? t("signed") : t("unsigned")}</span>
    </li>
  );
}
