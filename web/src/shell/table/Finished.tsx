/** The end of a game, and the way to the next. */
import type { JSX } from "preact";
import type { GameRecord, Rematch } from "../api";
import { EndedTable, SaveRecord } from "../ending";
import { Loading, useLoaded } from "../Loading";
import { t } from "../language";
import { setTokens, tokensAt } from "../myTables";
import { complain } from "../Notice";
import { go, Link } from "../router";
import { SoloButton } from "../SoloButton";
import type { Place } from "./place";
import { Tally } from "./Tally";
import { WhoPlayed } from "./WhoPlayed";

export function Finished({ table, game, connection }: Place): JSX.Element {
  const record = useLoaded(() => connection.request<GameRecord>("GET", "/record"));

  async function rematch(): Promise<void> {
    const next = table.rematch ?? (await connection.request<Rematch>("POST", "/rematch")).table;
    if (!tokensAt(next).length) setTokens(next, tokensAt(table.id));
    go(`t/${next}`);
  }

  if (!record.value) return <Loading error={record.error} />;
  const isSeated = table.seat !== null;
  const again =
    table.seats.length === 1 && isSeated ? (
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
    );
  if (table.given_up) {
    return (
      <article class="sheet stack">
        <h1 data-focus-home>{t("given-up-title")}</h1>
        <div class="buttons">
          {again}
          <SaveRecord record={record.value} />
        </div>
        <Link to="./" class="button">
          {t("front-page")}
        </Link>
      </article>
    );
  }
  return (
    <EndedTable.Provider value={table}>
      <WhoPlayed table={table} />
      <game.Ending record={record.value} seat={table.seat}>
        <div class="buttons">{again}</div>
        <Tally table={table} />
      </game.Ending>
    </EndedTable.Provider>
  );
}
