import type { TableView } from "../api";
import type { GameClient } from "../game";
import { complain } from "../Notice";
import type { Connection } from "./connection";

/** What every part of a table's page is given. */
export interface Place {
  table: TableView;
  game: GameClient;
  connection: Connection;
}

/** Ask for a change whose answer is the table. A refusal is shown to the player. */
export function command({ connection }: Place, method: string, path: string, body?: unknown): void {
  connection.request(method, path, body).then((table) => connection.offer(table), complain);
}
