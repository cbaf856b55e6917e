/** What this browser has played: which games, and when it was last at each table. */
import { myTables } from "../myTables";
import { recall, remember } from "../storage";

export const knowsGame = (game: string): boolean => recall(`knows/${game}`, false);

export function noteGame(game: string): void {
  if (!knowsGame(game)) remember(`knows/${game}`, true);
}

/** In milliseconds since 1970. */
export const visits = (): Record<string, number> => recall("visits", {});

export function noteVisit(table: string, game: string): void {
  const held = Object.entries(visits()).filter(([id]) => id in myTables.peek());
  remember("visits", { ...Object.fromEntries(held), [table]: Date.now() });
  noteGame(game);
}
