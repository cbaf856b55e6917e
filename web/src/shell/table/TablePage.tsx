/** A table's page: finds this browser's seat, and holds the connection. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { ApiError } from "../api";
import { noteVisit } from "../front/visits";
import { games } from "../game";
import { keep, kept, onTravel } from "../history";
import { Loading, useLoaded } from "../Loading";
import { claimEarlierSeats, dropToken, setTokens, switchToken, tokensAt } from "../myTables";
import { complain } from "../Notice";
import { Page } from "../Page";
import { withoutPunctuation } from "../pasted";
import { cannotStore } from "../storage";
import { BigScreen } from "./BigScreen";
import { Connection } from "./connection";
import { Outbox } from "./outbox";
import { Seated } from "./Seated";

/** A private link carries its token after the #, which no server or proxy ever sees. */
function takeTokenFromLink(id: string): void {
  const token = new URLSearchParams(withoutPunctuation(location.hash.slice(1))).get("seat");
  if (!token) return;
  keep({ cameByLink: true }, location.pathname);
  if (/^[\w-]+$/.test(token)) switchToken(id, token);
}

/** Finds this browser's seats, wherever they are. Says whether it has finished looking. */
function useOwnSeats(id: string): boolean {
  useMemo(() => {
    const spare = kept<string[]>("tokens");
    if (spare && !tokensAt(id).length) setTokens(id, spare);
    takeTokenFromLink(id);
  }, [id]);
  useEffect(() => onTravel(() => takeTokenFromLink(id)), [id]);
  // Without storage, the history's entry is all that outlasts a reload.
  const spare = cannotStore.value ? tokensAt(id) : undefined;
  useLayoutEffect(() => keep({ tokens: spare }), [spare?.join()]);
  const { value, error } = useLoaded(() => claimEarlierSeats(id), [id, !tokensAt(id).length]);
  return tokensAt(id).length > 0 || Boolean(value ?? error);
}

export function TablePage({ id, isScreen }: { id: string; isScreen: boolean }): JSX.Element {
  const knowsSeats = useOwnSeats(id);
  const token = isScreen ? undefined : tokensAt(id)[0];
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  const outbox = useMemo(() => new Outbox(connection), [connection]);
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  const [table, fatal] = [connection.table.value, connection.fatal.value];
  const isUnseated = token !== undefined && (fatal?.code === "bad-token" || table?.seat === null);
  useEffect(() => {
    if (!isUnseated) return;
    keep({ lostSeat: true });
    dropToken(id, token);
    complain(new ApiError("bad-token"));
  }, [isUnseated, token]);

  const seatedIn = typeof table?.seat === "number" ? table.game : undefined;
  useEffect(() => void (seatedIn && noteVisit(id, seatedIn)), [seatedIn]);

  const game = table && games.get(table.game);
  if (!table || !game || !knowsSeats || fatal || isUnseated) {
    const offline = connection.health.value === "offline" ? new ApiError("offline") : undefined;
    const unknown = table && !game ? new ApiError("unknown-game") : undefined;
    return (
      <Page>
        <Loading error={isUnseated ? undefined : (fatal ?? unknown ?? offline)} />
      </Page>
    );
  }
  const place = { table, game, connection };
  return isScreen ? <BigScreen {...place} /> : <Seated key={token} {...place} outbox={outbox} />;
}
