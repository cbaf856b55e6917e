/** A content pack's words, in the player's language. */
import { request, type TableView } from "../shell/api";
import { useLoaded } from "../shell/Loading";
import { inLanguage, language, type Text, t } from "../shell/language";
import { seatName } from "../shell/table/names";
import { Plan } from "./office/plan";
import type { Handbook, ProjectView, Room, View } from "./types";

export class Book {
  readonly pack;
  readonly plan;
  private readonly named = new Map<string, { name: Text; text?: Text }>();

  constructor(private readonly handbook: Handbook) {
    const { pack } = handbook;
    this.pack = pack;
    this.plan = new Plan(pack.map, pack.rooms);
    const {
      signatures,
      rooms,
      characters,
      stand_in,
      tokens = [],
      projects,
      memos,
      consultants = [],
    } = pack;
    const people = stand_in ? [...characters, stand_in] : characters;
    for (const item of [
      ...signatures,
      ...rooms,
      ...people,
      ...tokens,
      ...projects,
      ...memos,
      ...consultants,
    ]) {
      this.named.set(item.id, item);
    }
  }

  name = (id: string | null | undefined): string => inLanguage(this.named.get(id ?? "")?.name);
  joke = (id: string): string => inLanguage(this.named.get(id)?.text);
  /** What it does, in the server's generated words. */
  line = (id: string): string => this.handbook.lines[language.value]?.[id] ?? "";
  /** The same for someone else's card, where "You:" would mislead. */
  lineFor = (id: string, name: string | undefined): string =>
    name ? this.line(id).split(t("you-label")).join(t("name-label", { name })) : this.line(id);
  /** A memo's effects that give a token. */
  gifts = (id: string) =>
    this.pack.memos
      .find((memo) => memo.id === id)
      ?.effects?.flatMap((effect) => (effect.do === "give-token" ? [effect] : [])) ?? [];
  room = (id: string | undefined): Room | undefined =>
    this.pack.rooms.find((room) => room.id === id);
  project = (id: string) => this.pack.projects.find((project) => project.id === id);
  signature = (id: string | null | undefined): string =>
    inLanguage(this.pack.signatures.find((each) => each.id === id)?.name);
}

/** What every part of the office is drawn from. */
export interface Scene {
  book: Book;
  view: View;
  /** By seat. */
  names: string[];
}

export const nameOf = ({ book, view, names }: Scene, who: number | null | undefined): string =>
  names[who ?? -1] ?? book.name(view.employees[who ?? -1]?.character);

export const otherThanMe = (scene: Scene, who: number | null): string | undefined =>
  who === scene.view.seat ? undefined : nameOf(scene, who);

/** The signatures that a project still lacks. */
export const missing = (book: Book, { card, signed }: ProjectView): string[] =>
  book.project(card)?.signatures.filter((id) => !signed.includes(id)) ?? [];

const books = new Map<string, Book>();

/** The book of a table, or of the server's default pack. */
export function useBook(table?: TableView): { value?: Book; error?: unknown } {
  const key = table?.pack ?? "default";
  const loaded = useLoaded(async () => {
    const path = table ? `api/tables/${table.id}/handbook` : "api/games/dilbert/handbook";
    const book = books.get(key) ?? new Book(await request<Handbook>("GET", path));
    books.set(key, book);
    return book;
  }, [key]);
  return books.has(key) ? { value: books.get(key) } : loaded;
}

export function sceneOf(table: TableView, book: Book): Scene {
  return {
    book,
    view: table.view as View,
    names: table.seats.map((_, seat) => seatName(table, seat)),
  };
}
