/** For a laptop or a TV that all can see. It holds no seat, so it can show no secret. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../language";
import { Page } from "../Page";
import { go } from "../router";
import { useAttention, useWakeLock } from "./attention";
import { Banners } from "./Banners";
import { Invite } from "./Invite";
import { useTableNews } from "./news";
import type { Place } from "./place";
import { Seats } from "./Seats";
import { Tally } from "./Tally";
import { WhoPlayed } from "./WhoPlayed";

// Long enough for the result to be seen, if someone asks for a rematch at once.
const FOLLOW_REMATCH_MS = 4000;

export function BigScreen(place: Place): JSX.Element {
  const { table, game } = place;
  useAttention(table);
  useTableNews(place);
  useWakeLock();
  useEffect(() => {
    if (!table.rematch) return;
    const timer = setTimeout(
      () => go(`t/${table.rematch}/screen`, { replace: true }),
      FOLLOW_REMATCH_MS,
    );
    return () => clearTimeout(timer);
  }, [table.rematch]);

  return (
    <Page isText hasSound>
      <Banners {...place} />
      <div class="big-screen">
        {table.status === "waiting" ? (
          <div class="lobby is-screen">
            <section>
              <h1>{t(`title-${game.id}`)}</h1>
              <Seats {...place} />
              <Tally table={table} />
            </section>
            <Invite {...place} isScreen />
          </div>
        ) : (
          <game.Overview table={table}>
            {table.given_up && <h2>{t("given-up-title")}</h2>}
            <WhoPlayed table={table} />
            <Tally table={table} />
            <Invite {...place} isScreen />
          </game.Overview>
        )}
      </div>
    </Page>
  );
}
