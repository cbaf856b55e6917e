/** Who is who. The reader is "you", and everyone else goes by their character's name. */
import type { TableView } from "../shell/api";
import { capitalised, t } from "../shell/language";
import { seatName } from "../shell/table/names";
import type { Book } from "./book";
import type { ProjectView, View } from "./types";

/** What every part of the office is drawn from. */
export interface Office {
  book: Book;
  view: View;
  /** By seat: who plays each character. */
  players: string[];
  /** The same, for people only. */
  friends?: (string | undefined)[];
}

type Who = number | null | undefined;

export const officeOf = (table: TableView, book: Book): Office => ({
  book,
  view: table.view as View,
  players: table.seats.map((_, seat) => seatName(table, seat)),
  friends: table.seats.map(({ name, person }) => (person ? name : undefined)),
});

export const isMe = ({ view }: Office, who: Who): boolean =>
  view.seat !== null && who === view.seat;

export const isMine = ({ seat }: View, { team }: ProjectView): boolean =>
  team.some(({ who }) => who === seat);

/** One of my projects that I would be glad to be rid of. */
export const isBurden = ({ book, view }: Office, project: ProjectView): boolean =>
  isMine(view, project) && (book.project(project.card)?.happiness ?? 0) <= 0;

export const characterName = ({ book, view }: Office, who: Who): string =>
  book.name(view.employees[who ?? -1]?.character);

/** For the middle of a sentence. */
export const nameOf = (office: Office, who: Who): string =>
  isMe(office, who) ? t("you") : characterName(office, who);

/** For standing alone. */
export const labelOf = (office: Office, who: Who): string => capitalised(nameOf(office, who));

/** As in "Wally (Ann)". */
export function fullName(office: Office, who: number): string {
  const [character, player] = [characterName(office, who), office.players[who]];
  if (!player) return character;
  return t("with-player", { character, player: isMe(office, who) ? t("you") : player });
}

/** What a character, a token or a room's roll does to someone. */
export const lineFor = (office: Office, id: string, who: Who): string =>
  isMe(office, who)
    ? office.book.line(id)
    : office.book.lineIn("theirs", id, { who: nameOf(office, who) });

/** A memo that has been played: by whom, and on whom or what. */
export interface Aim {
  who: Who;
  whom?: Who;
  /** The id of a project or a room. */
  on?: string | null | undefined;
}

export function lineInPlay(office: Office, card: string, { who, whom, on }: Aim): string {
  const voice = isMe(office, who) ? "mine" : isMe(office, whom) ? "at-me" : "theirs";
  const thing = office.book.name(on);
  const names = { who: nameOf(office, who), whom: nameOf(office, whom) };
  return office.book.lineIn(voice, card, { ...names, project: thing, room: thing });
}

/** The players from first to last, as the game would end now. */
export function ranking({ view, players }: Office): number[] {
  const at = (who: number) => view.employees[who] as View["employees"][number];
  return players
    .map((_, who) => who)
    .sort(
      (a, b) =>
        +at(b).can_win - +at(a).can_win ||
        at(b).score - at(a).score ||
        at(b).cubicle - at(a).cubicle,
    );
}

/** All who share the best score, since a tie is broken only at the end. */
export function leaders(office: Office): number[] {
  const { employees, events } = office.view;
  const able = ranking(office).filter((who) => employees[who]?.can_win);
  if (events.at(-1)?.kind === "end") return able.slice(0, 1);
  const best = able.filter((who) => employees[who]?.score === employees[able[0] ?? 0]?.score);
  return best.length < office.players.length ? best : [];
}
