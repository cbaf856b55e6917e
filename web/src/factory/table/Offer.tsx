/** The face-up machines. Each keeps its place when another is taken. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../../shell/api";
import { t } from "../../shell/language";
import { useSecondsLeft } from "../../shell/table/Clock";
import { seatName } from "../../shell/table/names";
import { play } from "../motion/cues";
import type { View } from "../types";
import { useBox } from "../useBox";
import { lastRound } from "../words";
import { MachineLabel } from "./MachineCard";

interface Props {
  table: TableView;
  view: View;
  onGrab?: ((machine: number) => void) | undefined;
  /** The machine whose grab is on its way to the server. */
  grabbed?: unknown;
}

export function Offer({ table, view, onGrab, grabbed }: Props): JSX.Element {
  const box = useBox();
  const slots = view.offer.length || view.players.length;
  const isRace = !table.seating.turn_based;
  // In a race, tabbing to the last machine would take too long.
  useLayoutEffect(() => {
    function onKey({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
      const machine = view.offer[Number(key) - 1];
      const isElsewhere = (target as Element).closest("input, select, textarea, dialog");
      if (machine && !(isElsewhere || altKey || ctrlKey || metaKey)) onGrab?.(machine);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [view, onGrab]);
  return (
    <div class={`offer has-${slots}`}>
      {view.phase === "countdown" && <Countdown table={table} />}
      {view.phase === "ready" &&
        view.players.map((player, seat) => (
          <div key={seat} class="offer-slot is-account">
            <bdi>{seatName(table, seat)}</bdi>
            <b>${player.money + player.bonus}</b>
            <small>{lastRound(box, player)}</small>
            <small class="is-ready">{player.task ? "" : `✓ ${t("doing-is-ready")}`}</small>
          </div>
        ))}
      {view.offer.map((machine, slot) =>
        machine === null ? (
          <div key={`gap ${slot}`} class="offer-slot is-gap">
            {t("offer-taken")}
          </div>
        ) : (
          <button
            key={machine}
            type="button"
            class={`offer-slot${machine === grabbed ? " is-grabbed" : ""}`}
            disabled={!onGrab}
            aria-keyshortcuts={`${slot + 1}`}
            data-offer={machine}
            data-focus-home
            // In a race, touching is taking. A click without a pointer comes from the keyboard.
            data-instant={isRace || undefined}
            onPointerDown={(event) => isRace && event.button === 0 && onGrab?.(machine)}
            onClick={(event) => (!isRace || event.detail === 0) && onGrab?.(machine)}
          >
            <MachineLabel id={machine} />
          </button>
        ),
      )}
    </div>
  );
}

function Countdown({ table }: { table: TableView }): JSX.Element {
  const count = Math.max(1, Math.ceil(useSecondsLeft(table, table.clocks[0])));
  useLayoutEffect(() => play("count"), [count]);
  return (
    <div key={count} class="countdown" role="timer">
      {count}
    </div>
  );
}
