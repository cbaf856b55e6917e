/** What a room will do to whoever ends a turn in it. */
import type { JSX } from "preact";
import { inLanguage, t } from "../../shell/language";
import { Die } from "../art/Die";
import { type Book, missing } from "../book";
import type { Room, View } from "../types";

interface Props {
  book: Book;
  room: Room;
  view?: View;
  withJokes?: boolean;
}

function factsOf(book: Book, room: Room, view: View | undefined): string[] {
  const wanting = view?.projects.filter((project) =>
    missing(book, project).includes(room.signature ?? ""),
  );
  const facts = [
    room.signature && t("room-signature", { signature: book.signature(room.signature) }),
    room.signature && wanting && t("room-wanted", { count: wanting.length }),
    room.stops && t("room-stops"),
    room.sex && t("room-restroom-rule"),
    book.line(room.id),
  ];
  return facts.flatMap((fact) => fact || []);
}

/** The card in words, for a screen reader. */
export function describeRoom(book: Book, room: Room, view: View): string[] {
  if (room.id === view.closed) return [t("room-closed")];
  const outcomes = (room.table ?? []).flatMap((_, index) => [
    t("die-face", { value: index + 1 }),
    book.line(`${room.id}/${index + 1}`),
  ]);
  return [...factsOf(book, room, view), ...outcomes];
}

export function RoomCard({ book, room, view, withJokes }: Props): JSX.Element {
  if (room.id === view?.closed) return <p class="room-card">{t("room-closed")}</p>;
  return (
    <div class="room-card">
      {withJokes && <q>{book.joke(room.id)}</q>}
      <p>{factsOf(book, room, view).join(" ")}</p>
      <ol>
        {room.table?.map((outcome, index) => (
          <li key={index}>
            <Die value={index + 1} />
            <span>
              {withJokes && <q>{inLanguage(outcome.text)}</q>}{" "}
              {book.line(`${room.id}/${index + 1}`)}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
