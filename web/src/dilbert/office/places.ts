/** The places on the plan as a screen reader names them, and as keys move among them. */
import { asSentences, t } from "../../shell/language";
import { missing } from "../book";
import { isBurden, nameOf, type Office } from "../cast";
import type { Room } from "../types";
import type { Plan } from "./plan";

export const placeName = ({ book }: Pick<Office, "book">, place: string): string =>
  book.room(place) ? book.name(place) : t("hallway-space", { space: place });

/** Whether a project needs the room's signature: another's, one that costs me, or its last one. */
export function signatureWanted(
  office: Office,
  room: Room,
): "theirs" | "mine" | "frees" | undefined {
  const { book, view } = office;
  const needing = view.projects.filter((project) =>
    missing(book, project).includes(room.signature ?? ""),
  );
  if (room.id === view.closed || !needing.length) return undefined;
  const burdens = needing.filter((project) => isBurden(office, project));
  if (burdens.some((project) => missing(book, project).length === 1)) return "frees";
  return burdens.length ? "mine" : "theirs";
}

/** All that the eye learns of a place. `steps` is given if it is within a walk. */
export function describePlace(office: Office, place: string, steps?: number): string {
  const { book, view } = office;
  const room = book.room(place);
  const wanted = room && signatureWanted(office, room);
  const present = view.employees.flatMap((each, who) =>
    each.place === place ? [nameOf(office, who)] : [],
  );
  const facts = [
    placeName(office, place),
    steps && t("place-steps", { steps }),
    Object.hasOwn(view.running, place) && t("place-run", { roll: view.running[place] ?? 0 }),
    place === view.closed && t("place-closed"),
    wanted && t("place-signature", { wanted }),
    present.length && t("place-present", { names: present.join(t("list-separator")) }),
  ];
  return asSentences(facts.flatMap((fact) => fact || []));
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a key leads. The Page keys go round `tour`, and Home goes to `home`. */
export function placeAfter(
  key: string,
  plan: Plan,
  from: string,
  { tour, home }: { tour: string[]; home: string },
): string | undefined {
  const arrow = ARROWS[key];
  if (arrow) return plan.nextTowards(from, ...arrow) ?? from;
  const index = tour.indexOf(from);
  if (key === "PageDown") return tour[(index + 1) % tour.length];
  if (key === "PageUp") return tour.at(Math.max(index, 0) - 1);
  return key === "Home" ? home : undefined;
}
