/** The games in which this browser has a seat: the open ones, and the last few that ended. */
import type { JSX } from "preact";
import { ApiError, request, type TableView } from "./api";
import { games } from "./game";
import { useLoaded } from "./Loading";
import { t } from "./language";
import { dropToken, myTables } from "./myTables";
import { Link } from "./router";
import { recall, remember } from "./storage";
import { seatName } from "./table/names";

const FINISHED_SHOWN = 3;

async function look(id: string, token: string | undefined): Promise<TableView[]> {
  try {
    return [await request<TableView>("GET", `api/tables/${id}`, { token })];
  } catch (error) {
    // A table that is missing keeps its token: the server may be on another database today.
    if (error instanceof ApiError && error.code === "bad-token") dropToken(id, token);
    return [];
  }
}

async function loadMyGames(): Promise<TableView[]> {
  const finished = recall<string[]>("finished", []);
  const longOver = finished.slice(FINISHED_SHOWN);
  const held = Object.entries(myTables.value).filter(([id]) => !longOver.includes(id));
  const tables = (await Promise.all(held.reverse().map(([id, [token]]) => look(id, token)))).flat();
  const over = tables.filter((table) => table.status === "finished");
  remember("finished", [...new Set([...over.map((table) => table.id), ...finished])]);
  const open = tables.filter((table) => table.status !== "finished");
  return [...open, ...over.slice(0, FINISHED_SHOWN)].filter((table) => games.has(table.game));
}

export function MyGames(): JSX.Element | null {
  const tables = useLoaded(loadMyGames).value;
  if (!tables?.length) return null;
  return (
    <section class="my-games">
      <h2>{t("my-games")}</h2>
      {tables.map((table) => (
        <Link key={table.id} to={`t/${table.id}`} class="button">
          <span>
            {t(`title-${table.game}`)}
            <small>
              {table.seats.map((_, seat) => seatName(table, seat)).join(t("list-separator"))}
            </small>
          </span>
          <b class={table.prompt ? "is-yours" : "quiet"}>{progress(table)}</b>
        </Link>
      ))}
    </section>
  );
}

function progress(table: TableView): string {
  if (table.result)
    return t("status-finished", { score: table.result.scores[table.seat ?? 0] ?? 0 });
  if (table.round === null) return t("status-waiting");
  const round = t("status-playing", { round: table.round });
  return table.prompt ? `${round} · ${t("your-move")}` : round;
}
