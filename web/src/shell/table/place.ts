import type { TableView } from "../api";
import type { GameClient } from "../game";
import { complain } from "../Notice";
import type { Connection } from "./connection";

/** What every part of a table's page is given. */
export interface Place {
  table: TableView;
  game: GameClient;
  connection: Connection;
  /** If the host plays on this device, whoever is holding it now. */
  hostToken?: string | undefined;
}

/** Whether this device may start the game, resume it, and let a bot play for someone away. */
export const mayKeepMoving = ({ table, hostToken }: Place): boolean =>
  table.may_host || hostToken !== undefined;

/** A request with all the rights that this device has. */
export const ask = <T = TableView>(place: Place, method: string, path: string, body?: unknown) =>
  place.connection.request<T>(method, path, body, place.hostToken);

/** Ask for a change whose answer is the table. A refusal is shown to the player. */
export function command(place: Place, method: string, path: string, body?: unknown): Promise<void> {
  const { connection, hostToken = connection.token } = place;
  // The answer to another seat's token is that seat's view, which is not for these eyes.
  return ask(place, method, path, body)
    .then((table) => (hostToken === connection.token ? table : connection.request("GET", "")))
    .then((table) => connection.offer(table), complain);
}
