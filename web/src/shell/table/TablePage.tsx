/** A table's page: finds this browser's seat, and holds the connection. */
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ApiError } from "../api";
import { games } from "../game";
import { Loading } from "../Loading";
import { dropToken, switchToken, tokensAt } from "../myTables";
import { complain } from "../Notice";
import { Page } from "../Page";
import { BigScreen } from "./BigScreen";
import { Connection } from "./connection";
import { Outbox } from "./outbox";
import { Seated } from "./Seated";

/** A private link carries its token after the #, which no server or proxy ever sees. */
function takeTokenFromLink(id: string): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  if (/^[\w-]+$/.test(token)) switchToken(id, token);
}

export function TablePage({ id, isScreen }: { id: string; isScreen: boolean }): JSX.Element {
  useMemo(() => takeTokenFromLink(id), [id]);
  useEffect(() => {
    const onChange = () => takeTokenFromLink(id);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, [id]);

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
    dropToken(id, token);
    complain(new ApiError("bad-token"));
  }, [isUnseated, token]);

  const game = table && games.get(table.game);
  if (!table || !game || fatal || isUnseated) {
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
