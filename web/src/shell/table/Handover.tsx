/** Pass-and-play: when another seat on this device is to move, only what all may see is shown. */

import type { JSX } from "preact";
import { useAnnouncement } from "../announcer";
import type { TableView } from "../api";
import { keep, kept } from "../history";
import { useLoaded } from "../Loading";
import { t } from "../language";
import { type HeldSeat, seatsHeldAt, switchToken, tokensAt } from "../myTables";
import { seatName } from "./names";
import type { Place } from "./place";

/** The seats of all who play on this device, the one in use included. */
export function useSeatsOnThisDevice(table: TableView, token: string | undefined): HeldSeat[] {
  const tokens = tokensAt(table.id);
  const others = tokens.filter((each) => each !== token);
  const seating = table.seats.map(({ id }) => id).join();
  const found = useLoaded(() => seatsHeldAt(table.id, others), [others.join(), seating]).value;
  const own = token && table.seat !== null ? [{ token, seat: table.seat }] : [];
  return [...own, ...(found ?? [])];
}

export const nextOnThisDevice = (table: TableView, held: HeldSeat[]): HeldSeat[] =>
  table.prompt
    ? []
    : held.filter(({ seat }) => table.seats[seat]?.awaited && !table.seats[seat].bot);

/** A seat that has come here alone, by its private link, no longer shares a device. */
export function useOwnDevice({ table, connection }: Place): void {
  useLoaded(async () => {
    const own = table.seats[table.seat ?? -1];
    if (own?.device && tokensAt(table.id).length === 1 && kept("cameByLink"))
      await connection.request("PATCH", `/seats/${own.id}`, { device: null });
    keep({ cameByLink: undefined });
  });
}

/** The clock of someone who shares a device waits until their screen is showing. */
export function useOwnClock({ table, connection }: Place): void {
  const waiting = table.clocks.find(({ seats, waiting }) => waiting && seats[0] === table.seat);
  useLoaded(
    async () => waiting && connection.offer(await connection.request("POST", "/clocks")),
    [waiting?.id],
  );
}

export function Curtain({ table, next }: { table: TableView; next: HeldSeat[] }): JSX.Element {
  const names = next.map(({ seat }) => seatName(table, seat));
  const title = t("pass-device", { name: names.join(t("list-separator")) });
  useAnnouncement(title);
  return (
    <div class="curtain">
      <h2 data-focus-home>{title}</h2>
      {next.map(({ token }, index) => (
        <button
          key={token}
          type="button"
          class="primary"
          onClick={() => switchToken(table.id, token)}
        >
          {t("i-am", { name: names[index] ?? "" })}
        </button>
      ))}
    </div>
  );
}
