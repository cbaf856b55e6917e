/** Others are still building. A build that is handed in can be taken back. */
import type { JSX } from "preact";
import { useAnnouncement } from "../../shell/announcer";
import type { Session } from "../../shell/game";
import { t } from "../../shell/language";
import { waitingFor } from "../../shell/table/names";
import { coloring } from "../floor/coloring";
import { Floor } from "../floor/Floor";
import type { PlayerView, View } from "../types";
import { MachineCard } from "./MachineCard";
import { Status } from "./Status";

export function Waiting({ session, view }: { session: Session; view: View }): JSX.Element {
  const { table } = session;
  const me = view.players[table.seat ?? 0] as PlayerView;
  const { pieces, paint } = view.handed_in ?? me;
  const gaveUp = me.hand ? t("waiting-abandoned") : t("waiting-no-machine");
  const state = view.handed_in ? t("waiting-handed-in") : gaveUp;
  useAnnouncement(state);
  return (
    <div class="stage waiting">
      <div class="stage-status">
        <Status table={table} view={view} />
      </div>
      <div class="stage-floor">
        <Floor
          floor={me.floor}
          pieces={pieces}
          before={me.pieces}
          coloring={coloring(pieces, paint)}
          label={t("your-floor")}
          isRunning
        />
      </div>
      <div class="stage-panel">
        {me.hand && <MachineCard id={me.hand.machine} />}
        <p class="instruction">
          {state} {waitingFor(table)}
        </p>
        {table.aside && (
          <div class="buttons">
            <button
              type="button"
              disabled={session.isBusy}
              onClick={() => session.actAside({ type: "take-back" })}
            >
              {t("take-back")}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
