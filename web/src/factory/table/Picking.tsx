/** Between builds: get ready, count down, and take a machine, all beside your own floor. */

import type { JSX } from "preact";
import { useAnnouncement } from "../../shell/announcer";
import type { Session } from "../../shell/game";
import { t } from "../../shell/language";
import { waitingFor } from "../../shell/table/names";
import { play } from "../motion/cues";
import type { PlayerView, View } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { Offer } from "./Offer";
import { PlayerFloor } from "./PlayerBoard";
import { Status } from "./Status";

export function Picking({ session, view }: { session: Session; view: View }): JSX.Element {
  const box = useBox();
  const { table } = session;
  const me = view.players[table.seat ?? 0] as PlayerView;
  const task = session.isBusy ? undefined : table.prompt?.kind;
  const isRace = !table.seating.turn_based;

  function instruction(): string {
    if (view.phase === "countdown") return t("pick-countdown");
    if (table.prompt?.kind === "ready") return t("pick-ready");
    if (table.prompt?.kind === "grab") {
      const { device, name = "" } = table.seats[table.seat ?? 0] ?? {};
      if (isRace) return t("pick-grab");
      return device ? t("pick-turn-of", { name }) : t("pick-turn");
    }
    const got = me.hand ? t("pick-got", { name: machineName(box, me.hand.machine) }) : "";
    return `${got} ${waitingFor(table)}`;
  }

  function grab(machine: number): void {
    // The move goes first, so that no sound delays it.
    session.act({ type: "grab", machine });
    play("grab");
  }

  useAnnouncement((table.prompt || view.phase === "countdown") && instruction());

  return (
    <div class="stage picking" data-phase={view.phase}>
      <div class="stage-status">
        <Status table={table} view={view} />
      </div>
      <div class="stage-floor">
        <PlayerFloor player={me} label={t("your-floor")} isRunning />
      </div>
      <div class="stage-panel">
        <p class="instruction">{instruction()}</p>
        <Offer
          table={table}
          view={view}
          onGrab={task === "grab" ? grab : undefined}
          grabbed={session.sending?.machine}
        />
        {isRace && (
          <div class="buttons">
            {view.phase === "ready" ? (
              <button
                type="button"
                class="primary"
                data-focus-home
                disabled={!task}
                onClick={() => session.act({ type: "ready" })}
              >
                {t("ready")}
              </button>
            ) : (
              <button
                key="pass"
                type="button"
                disabled={!task}
                onClick={() => session.act({ type: "pass" })}
              >
                {t("pass")}
              </button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
