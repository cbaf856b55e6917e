/** The other players at a glance. A tap shows that player's floor. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TableView } from "../../shell/api";
import { Dialog } from "../../shell/Dialog";
import { seatName } from "../../shell/table/names";
import type { View } from "../types";
import { doing } from "../words";
import { PlayerBoard, PlayerFloor } from "./PlayerBoard";

export function Rivals({ table, view }: { table: TableView; view: View }): JSX.Element {
  const [shown, show] = useState<number | undefined>(undefined);
  return (
    <div class="rivals">
      {view.players.map(
        (player, seat) =>
          seat !== table.seat && (
            <button
              key={seat}
              type="button"
              class={player.task ? "is-awaited" : ""}
              aria-haspopup="dialog"
              onClick={() => show(seat)}
            >
              <span class="rival-floor">
                <PlayerFloor player={player} label="" />
              </span>
              <span class="rival-text">
                <span>
                  <bdi>{seatName(table, seat)}</bdi> <b>${player.money + player.bonus}</b>
                </span>
                <small>{doing(player, view, table.seats[seat])}</small>
              </span>
            </button>
          ),
      )}
      {shown !== undefined && (
        <Dialog title={seatName(table, shown)} onClose={() => show(undefined)}>
          <PlayerBoard table={table} view={view} seat={shown} />
        </Dialog>
      )}
    </div>
  );
}
