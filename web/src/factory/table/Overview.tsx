/** Every floor at once, for spectators and the big screen. */
import type { JSX } from "preact";
import type { TableView } from "../../shell/api";
import type { OverviewProps } from "../../shell/game";
import { waitingFor } from "../../shell/table/names";
import { useSharedStaging } from "../motion/staging";
import type { View } from "../types";
import { useNews } from "./news";
import { Offer } from "./Offer";
import { PlayerBoard } from "./PlayerBoard";
import { Status } from "./Status";

export function Overview({ table, children }: OverviewProps): JSX.Element {
  const view = table.view as View;
  useNews(table);
  useSharedStaging(view);
  return (
    <div class="overview">
      <aside>
        <Status table={table} view={view} />
        {isOfferInPlay(table, view) && <Offer table={table} view={view} />}
        <p class="quiet">{waitingFor(table)}</p>
        {children}
      </aside>
      <div class={`boards has-${view.players.length}`}>
        {view.players.map((_, seat) => (
          <PlayerBoard key={seat} table={table} view={view} seat={seat} />
        ))}
      </div>
    </div>
  );
}

function isOfferInPlay(table: TableView, view: View): boolean {
  return table.status === "playing" && (view.phase === "countdown" || view.phase === "grab");
}
