/** The games in which this browser has a seat: the open ones, and those that ended. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, mayPass, request, type TableView } from "../api";
import { Confirm } from "../Dialog";
import { games } from "../game";
import { Icon } from "../Icon";
import { useLoaded } from "../Loading";
import { language, t } from "../language";
import { dropToken, myTables, setTokens } from "../myTables";
import { complain } from "../Notice";
import { Link } from "../router";
import { recall, remember } from "../storage";
import { isAsked, seatName } from "../table/names";
import { quit, wayOut } from "../table/quitting";
import { noteGame, visits } from "./visits";

const FINISHED_AT_FIRST = 4;
const FINISHED_AT_A_TIME = 12;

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

async function loadMyGames(mostFinished: number) {
  const known = recall<string[]>("finished", []).filter((id) => id in myTables.value);
  const longOver = known.slice(mostFinished);
  const held = Object.entries(myTables.value).filter(([id]) => !longOver.includes(id));
  const found = (await Promise.all(held.reverse().map(([id, [token]]) => look(id, token)))).flat();
  const tables = found.filter((table) => games.has(table.game));
  const over = tables.filter((table) => table.status === "finished");
  remember("finished", [...new Set([...over.map((table) => table.id), ...known])]);
  for (const table of tables) noteGame(table.game);
  const open = tables.filter((table) => table.status !== "finished");
  return {
    open: open.sort((a, b) => +isAsked(b) - +isAsked(a)),
    finished: over.slice(0, mostFinished),
    hasMore: over.length + longOver.length > mostFinished,
  };
}

export function useMyGames() {
  const [most, setMost] = useState(FINISHED_AT_FIRST);
  const held = myTables.value;
  const { value, error } = useLoaded(() => loadMyGames(most), [Object.keys(held).join(), most]);
  const stillHeld = (tables: TableView[] = []) => tables.filter(({ id }) => id in held);
  return {
    open: stillHeld(value?.open),
    finished: stillHeld(value?.finished),
    isRetrying: error !== undefined,
    showMore: value?.hasMore ? () => setMost(most + FINISHED_AT_A_TIME) : undefined,
  };
}

interface Props {
  title: string;
  tables: TableView[];
  onMore?: (() => void) | undefined;
}

export function TableList({ title, tables, onMore }: Props): JSX.Element | null {
  const [removing, setRemoving] = useState<TableView | undefined>(undefined);
  if (!tables.length) return null;
  return (
    <section class="my-games">
      <h2>{title}</h2>
      {tables.map((table) => (
        <div key={table.id} class="my-game">
          <Link to={`t/${table.id}`} class={`button${isAsked(table) ? " is-awaited" : ""}`}>
            <span>
              {t(`title-${table.game}`)}
              <small>{details(table)}</small>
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
      {onMore && (
        <button type="button" onClick={onMore}>
          {t("earlier-games")}
        </button>
      )}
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

/** When it was last played here, on which floor, and with whom. */
function details(table: TableView): string {
  const [visit, role] = [visits()[table.id], table.seats[table.seat ?? 0]?.role];
  const date = { month: "short", day: "numeric" } as const;
  const others = table.seats.flatMap((_, seat) =>
    seat === table.seat ? [] : seatName(table, seat),
  );
  return [
    visit && new Date(visit).toLocaleDateString(language.value, date),
    role && games.get(table.game)?.roleName?.(role),
    others.join(t("list-separator")),
  ]
    .filter(Boolean)
    .join(" · ");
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
  return isAsked(table) ? `${t("your-move")}\n${round}` : round;
}
