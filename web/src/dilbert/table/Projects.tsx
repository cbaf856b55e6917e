/** Who is stuck on what and why, which signatures are missing, and what the review will cost. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { Figure, Pictogram } from "../art/Figure";
import { nameOf, type Scene } from "../book";
import type { ProjectView } from "../types";

export function Projects({
  scene,
  reviewed,
}: {
  scene: Scene;
  reviewed?: string | undefined;
}): JSX.Element {
  const { book, view } = scene;
  return (
    <div class="projects">
      {view.consultant && (
        <article class="project is-consultant">
          <h3>{t("consultant-here", { name: book.name(view.consultant) })}</h3>
          <p>{book.line(view.consultant)}</p>
          <q>{book.joke(view.consultant)}</q>
        </article>
      )}
      {view.projects.map((project) => (
        <Project
          key={project.card}
          scene={scene}
          project={project}
          isReviewed={project.card === reviewed}
        />
      ))}
    </div>
  );
}

interface Props {
  scene: Scene;
  project: ProjectView;
  isReviewed?: boolean;
}

export function Project({ scene, project, isReviewed }: Props): JSX.Element {
  const { book, view } = scene;
  const isMine = project.team.some(({ who }) => who === view.seat);
  return (
    <article class={`project${isMine ? " is-mine" : ""}${isReviewed ? " is-reviewed" : ""}`}>
      <h3>{book.name(project.card)}</h3>
      <q>{book.joke(project.card)}</q>
      {book.line(project.card) && <p>{book.line(project.card)}</p>}
      <ul class="team">
        {project.team.map(({ who, why, review }) => (
          <li key={who}>
            <Figure character={view.employees[who]?.character} />
            <span>
              <bdi>{who === view.seat ? t("you") : nameOf(scene, who)}</bdi>{" "}
              <span class="spoken">{t("each-round")} </span>
              <b class={review < 0 ? "is-loss" : "is-up"}>{signed(review)}</b>
              <small>{why ? t("picked-as", { why: t(`who-${why}`) }) : t("volunteered")}</small>
            </span>
          </li>
        ))}
        {!project.team.length && (
          <li class="quiet">
            {t("nobody-on-it", { amount: signed(book.project(project.card)?.happiness ?? 0) })}
          </li>
        )}
      </ul>
      <ul class="signatures">
        {book.project(project.card)?.signatures.map((id) => (
          <li key={id} class={project.signed.includes(id) ? "is-signed" : ""}>
            {project.signed.includes(id) ? (
              <span aria-hidden="true">✓</span>
            ) : (
              <Pictogram name={book.pack.rooms.find((room) => room.signature === id)?.icon} />
            )}{" "}
            {book.signature(id)}
            <span class="spoken"> {project.signed.includes(id) ? t("signed") : t("unsigned")}</span>
          </li>
        ))}
      </ul>
    </article>
  );
}
