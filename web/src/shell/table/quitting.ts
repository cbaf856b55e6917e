/** How this device gets out of a table, without holding up anyone who stays. */
import { request, type TableView } from "../api";
import { seatsHeldAt, tokensAt } from "../myTables";

export function wayOut(table: TableView): "forget" | "give-up" | "leave" | "stand-up" {
  if (table.status !== "playing") return table.status === "finished" ? "forget" : "stand-up";
  const people = table.seats.filter(({ person }) => person).length;
  return people > tokensAt(table.id).length ? "leave" : "give-up";
}

/** Each of this device's players leaves. The last person at a table gives its game up. */
export async function quit({ id }: TableView): Promise<void> {
  const path = `api/tables/${id}`;
  // The token in use comes last, so that its page can show the end.
  for (const { token } of (await seatsHeldAt(id, tokensAt(id))).reverse()) {
    const { status, seats, seat } = await request<TableView>("GET", path, { token });
    const isLast = status === "playing" && seats.filter(({ person }) => person).length === 1;
    if (isLast) await request("POST", `${path}/give-up`, { token });
    else if (status !== "finished")
      await request("DELETE", `${path}/seats/${seats[seat ?? -1]?.id}`, { token });
  }
}
