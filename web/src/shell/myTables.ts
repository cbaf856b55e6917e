/** The seats that this browser holds. It holds several at one table for pass-and-play. */
import { signal } from "@preact/signals";
import { type Json, type Opened, request } from "./api";
import { go } from "./router";
import { preference, recall, remember } from "./storage";

type Tokens = Record<string, string[]>;

const stored = (): Tokens => recall<Tokens>("tables", {});

/** By table id, oldest first. The first token of a table is the one in use. */
export const myTables = signal(stored());
export const myName = preference("name", "");

addEventListener("storage", () => {
  myTables.value = stored();
});

export function setTokens(table: string, tokens: string[]): void {
  const { [table]: _, ...others } = stored();
  remember("tables", tokens.length ? { ...others, [table]: [...new Set(tokens)] } : others);
  myTables.value = stored();
}

export const tokensAt = (table: string): string[] => myTables.value[table] ?? [];

export function switchToken(table: string, token: string): void {
  setTokens(table, [token, ...tokensAt(table)]);
}

export function dropToken(table: string, token: string | undefined): void {
  const others = tokensAt(table).filter((each) => each !== token);
  setTokens(table, others);
}

export async function openTable(
  game: string,
  name: string,
  options: Json,
  /** With these, even none, the game starts at once. */
  bots?: string[],
): Promise<void> {
  const body = { game, name, options };
  const { table, token } = await request<Opened>("POST", "api/tables", { body });
  setTokens(table, [token]);
  for (const bot of bots ?? [])
    await request("POST", `api/tables/${table}/seats`, { token, body: { bot } });
  if (bots) await request("POST", `api/tables/${table}/start`, { token });
  go(`t/${table}`);
}
