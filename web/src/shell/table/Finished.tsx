/** The end of a game, and the way to the next. */
import type { JSX } from "preact";
import type { GameRecord, Rematch } from "../api";
import { EndedTable } from "../ending";
import { SoloButton } from "../FrontPage";
import { Loading, useLoaded } from "../Loading";
import { t } from "../language";
import { setTokens, tokensAt } from "../myTables";
import { complain } from "../Notice";
import { go } from "../router";
import type { Place } from "./place";
import { Tally } from "./Tally";

export function Finished({ table, game, connection }: Place): JSX.Element {
  const record = useLoaded(() => connection.request<GameRecord>("GET", "/record"));

  async function rematch(): Promise<void> {
    const next = table.rematch ?? (await connection.request<Rematch>("POST", "/rematch")).table;
    if (!tokensAt(next).length) setTokens(next, tokensAt(table.id));
    go(`t/${next}`);
  }

  if (!record.value) return <Loading error={record.error} />;
  const isSeated = table.seat !== null;
  return (
    <EndedTable.Provider value={table}>
      <game.Ending record={record.value} seat={table.seat}>
        <div class="buttons">
          {table.seats.length === 1 && isSeated ? (
            <SoloButton
              game={game}
              options={table.options}
              label={table.daily ? t("play-another-deal") : t("play-again")}
            />
          ) : (
            (isSeated || table.rematch) && (
              <button type="button" class="primary" onClick={() => rematch().catch(complain)}>
                {table.rematch ? t("join-rematch") : t("rematch")}
              </button>
            )
          )}
        </div>
        <Tally table={table} />
      </game.Ending>
    </EndedTable.Provider>
  );
}
