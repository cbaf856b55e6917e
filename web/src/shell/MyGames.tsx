/** The games in which this browser has a seat: the open ones, and the last few that ended. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, mayPass, request, type TableView } from "./api";
import { Confirm } from "./Dialog";
import { games } from "./game";
import { Icon } from "./Icon";
import { useLoaded } from "./Loading";
import { t } from "./language";
import { dropToken, myTables, setTokens } from "./myTables";
import { complain } from "./Notice";
import { Link } from "./router";
import { recall, remember } from "./storage";
import { isAsked, seatName } from "./table/names";
import { quit, wayOut } from "./table/quitting";

const FINISHED_SHOWN = 3;

async function look(id: string, token: string | undefined): Promise<TableView[]> {
  try {
    return [await request<TableView>("GET", `api/tables/${id}`, { token })];
  } catch (error) {
    if (mayPass(error)) throw error;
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
  const [removing, setRemoving] = useState<TableView | undefined>(undefined);
  const held = myTables.value;
  const loaded = useLoaded(loadMyGames, [Object.keys(held).join()]);
  const tables = loaded.value?.filter(({ id }) => id in held) ?? [];
  if (!tables.length && !loaded.error) return null;
  return (
    <section class="my-games">
      <h2>{t("my-games")}</h2>
      {loaded.error !== undefined && <p class="quiet">{t("my-games-retrying")}</p>}
      {tables.map((table) => (
        <div key={table.id} class="my-game">
          <Link to={`t/${table.id}`} class="button">
            <span>
              {t(`title-${table.game}`)}
              <small>
                {table.seats.map((_, seat) => seatName(table, seat)).join(t("list-separator"))}
              </small>
            </span>
            <b class={isAsked(table) ? "is-yours" : "quiet"}>{progress(table)}</b>
          </Link>
          <button
            type="button"
            class="plain"
            aria-label={t("unlist", { game: t(`title-${table.game}`) })}
            onClick={() => setRemoving(table)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      {removing && (
        <Confirm
          title={t("unlist-title", { how: wayOut(removing) })}
          text={t("unlist-text", { how: wayOut(removing) })}
          yes={t("unlist-yes", { how: wayOut(removing) })}
          onYes={() => unlist(removing).catch(complain)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}

async function unlist(table: TableView): Promise<void> {
  if (wayOut(table) !== "forget") await quit(table);
  setTokens(table.id, []);
}

function progress(table: TableView): string {
  if (table.given_up) return t("status-given-up");
  if (table.result)
    return t("status-finished", { score: table.result.scores[table.seat ?? 0] ?? 0 });
  if (table.round === null) return t("status-waiting");
  const round = t("status-playing", { round: table.round });
  return isAsked(table) ? `${round} · ${t("your-move")}` : round;
}
