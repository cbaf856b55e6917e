/** What holds up play. It floats over the top bar, so that nothing below it moves. */
import type { JSX } from "preact";
import { t } from "../language";
import { command, type Place } from "./place";

export function Banners(place: Place): JSX.Element | null {
  const { table, connection } = place;
  if (connection.health.value === "offline") {
    return <p class="banner is-offline">{t("offline")}</p>;
  }
  if (table.paused) {
    return (
      <p class="banner">
        {t("paused")}
        {table.may_host && (
          <button type="button" onClick={() => command(place, "PATCH", "", { paused: false })}>
            {t("resume")}
          </button>
        )}
      </p>
    );
  }
  if (table.status === "playing" && table.seats[table.seat ?? -1]?.bot) {
    return (
      <p class="banner">
        {t("bot-has-your-seat")}
        <button
          type="button"
          onClick={() => command(place, "PATCH", `/seats/${table.seat}`, { bot: null })}
        >
          {t("take-seat-back")}
        </button>
      </p>
    );
  }
  return null;
}
