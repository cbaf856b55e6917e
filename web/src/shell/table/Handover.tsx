/** Pass-and-play: when another seat on this device is to move, only what all may see is shown. */

import type { JSX } from "preact";
import { useAnnouncement } from "../announcer";
import { request, type TableView } from "../api";
import { useLoaded } from "../Loading";
import { t } from "../language";
import { switchToken, tokensAt } from "../myTables";
import { seatName } from "./names";

interface LocalSeat {
  token: string;
  seat: number;
}

async function seatsOf(table: string, tokens: string[]): Promise<LocalSeat[]> {
  const looks = tokens.map(async (token) => {
    const { seat } = await request<TableView>("GET", `api/tables/${table}`, { token });
    return { token, seat: seat ?? -1 };
  });
  const settled = await Promise.allSettled(looks);
  return settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
}

export function useNextOnThisDevice(table: TableView): LocalSeat[] {
  const others = table.status === "playing" ? tokensAt(table.id).slice(1) : [];
  // Asking at every change also shows these seats as present.
  const seats = useLoaded(
    () => seatsOf(table.id, others),
    [others.join(), others.length && table.version],
  ).value;
  if (table.prompt || !seats) return [];
  return seats.filter(({ seat }) => table.seats[seat]?.awaited && !table.seats[seat].bot);
}

export function Curtain({ table, next }: { table: TableView; next: LocalSeat[] }): JSX.Element {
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
