/** Everything about the table that is not the game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language";
import { canAskToNotify, soundOn } from "./attention";
import { Invite } from "./Invite";
import { command, type Place } from "./place";
import { Seats } from "./Seats";
import { Tally } from "./Tally";

export function TableMenu(place: Place): JSX.Element {
  const { table } = place;
  const [canAsk, setCanAsk] = useState(canAskToNotify);
  return (
    <div class="stack">
      <Seats {...place} />
      <div class="buttons">
        {table.may_host && table.status === "playing" && (
          <button
            type="button"
            onClick={() => command(place, "PATCH", "", { paused: !table.paused })}
          >
            {table.paused ? t("resume") : t("pause")}
          </button>
        )}
        <button type="button" onClick={() => (soundOn.value = !soundOn.value)}>
          {soundOn.value ? t("sound-on") : t("sound-off")}
        </button>
        {canAsk && (
          <button
            type="button"
            onClick={() => Notification.requestPermission().then(() => setCanAsk(false))}
          >
            {t("notify-me")}
          </button>
        )}
      </div>
      <Tally table={table} />
      <Invite {...place} />
    </div>
  );
}
