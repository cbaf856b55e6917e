/** The published rules, our rulings and our content, kept apart. */
import type { JSX } from "preact";
import type { TableView } from "../../shell/api";
import { inLanguage, signed, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { ConsultantPicture, ProjectPicture } from "../art/Pictures";
import { type Book, useBook } from "../book";
import { FloorPlan } from "../office/FloorPlan";
import { Note, noteLook } from "../table/Memos";
import { TRAITS } from "../table/People";
import { RoomCard } from "../table/RoomCard";

const TOPICS = ["goal", "setup", "turn", "moving", "rooms", "projects", "memos", "cards", "boss"];

export function Rules({ table }: { table?: TableView | undefined }): JSX.Element {
  const book = useBook(table).value;
  return (
    <article class="sheet rules">
      <h1>{t("title-dilbert")}</h1>
      <p class="quiet">{t("office-rules-intro")}</p>
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h2>{t(`office-topic-${topic}`)}</h2>
          <p>{t(`office-rule-${topic}`)}</p>
          <p class="ruling">
            <b>{t("office-ruling")}</b> {t(`office-ruling-${topic}`)}
          </p>
        </section>
      ))}
      {book && <Content book={book} />}
      <p class="quiet">{t("office-credit")}</p>
    </article>
  );
}

function Content({ book }: { book: Book }): JSX.Element {
  const { pack } = book;
  function pictureOf(id: string): JSX.Element | undefined {
    const [project, consultant] = [book.project(id), book.consultant(id)];
    if (project) return <ProjectPicture project={project} />;
    return consultant && <ConsultantPicture consultant={consultant} />;
  }
  const notes = (title: string, items: { id: string }[] = [], more?: (id: string) => string) => (
    <details>
      <summary>{title}</summary>
      <div class="catalogue">
        {items.map(({ id }) => (
          <div key={id} class={noteLook(book, id)}>
            {pictureOf(id)}
            <Note book={book} card={id}>
              {more?.(id)}
            </Note>
          </div>
        ))}
      </div>
    </details>
  );
  const projectFacts = (id: string) => {
    const { happiness = 0, staff = [], signatures = [] } = book.project(id) ?? {};
    return [
      signed(happiness),
      ...staff.map((who) => t(`who-${who}`)),
      signatures.map(book.signature).join(" + "),
    ].join(" · ");
  };
  return (
    <>
      <h2>{t("office-content", { name: inLanguage(pack.name) })}</h2>
      <p>
        {t("office-content-text", {
          cubicles: pack.cubicles.map(signed).join(t("list-separator")),
        })}
      </p>
      <div class="plan-figure">
        <FloorPlan book={book} />
      </div>
      <details>
        <summary>{t("tab-people")}</summary>
        {pack.characters.map((each) => (
          <p key={each.id}>
            <Figure character={each.id} /> <b>{book.name(each.id)}</b> <q>{book.joke(each.id)}</q>{" "}
            {TRAITS.map((trait) => `${t(`trait-${trait}`)} ${each[trait]}`).join(" · ")} ·{" "}
            {book.line(each.id)}
          </p>
        ))}
      </details>
      <details>
        <summary>{t("content-rooms")}</summary>
        {pack.rooms.map((room) => (
          <section key={room.id}>
            <h3>{book.name(room.id)}</h3>
            <RoomCard book={book} room={room} withJokes />
          </section>
        ))}
      </details>
      {notes(t("tab-projects"), pack.projects, projectFacts)}
      {notes(t("tab-memos"), pack.memos)}
      {notes(t("content-consultants"), pack.consultants)}
      {notes(t("content-tokens"), pack.tokens)}
    </>
  );
}
