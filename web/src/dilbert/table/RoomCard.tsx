/** What a room will do to whoever ends a turn in it. */
import type { JSX } from "preact";
import { capitalised, inLanguage, t } from "../../shell/language";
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

/** What the tokens and consultants do that the room's lines only name. */
function rulesOf(book: Book, room: Room, view: View | undefined): string[] {
  const effects = [room, ...(room.table ?? [])].flatMap((each) => each.effects ?? []);
  const tokens = effects.flatMap((each) => (each.do === "give-token" ? each.token : []));
  const hasConsultants = effects.some((each) => each.do === "consultant" || each.do === "dismiss");
  const ruleOf = (id: string, name: string) =>
    capitalised(t("named-rule", { name, rule: book.line(id) }));
  const present = hasConsultants && view?.consultant;
  return [
    ...[...new Set(tokens)].map((id) => ruleOf(id, book.name(id))),
    ...(hasConsultants ? [t("room-consultants")] : []),
    ...(present ? [ruleOf(present, book.name(present))] : []),
  ];
}

/** The card in words, for a screen reader. */
export function describeRoom(book: Book, room: Room, view: View): string[] {
  if (room.id === view.closed) return [t("room-closed")];
  const outcomes = (room.table ?? []).flatMap((_, index) => [
    t("die-face", { value: index + 1 }),
    book.line(`${room.id}/${index + 1}`),
  ]);
  return [...factsOf(book, room, view), ...outcomes, ...rulesOf(book, room, view)];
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
      {rulesOf(book, room, view).map((rule) => (
        <p key={rule} class="rule">
          {rule}
        </p>
      ))}
    </div>
  );
}
