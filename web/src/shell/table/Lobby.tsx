/** A table before its game: the invitation, the seats and the options. */
import type { JSX } from "preact";
import type { SeatToken } from "../api";
import { Choice } from "../Choice";
import { games } from "../game";
import { t } from "../language";
import { setTokens, tokensAt } from "../myTables";
import { NameForm } from "../NameForm";
import { complain } from "../Notice";
import { Opener } from "../Opener";
import { BotList, useBots } from "./BotList";
import { Invite } from "./Invite";
import { Join } from "./Join";
import { PackChoice } from "./PackChoice";
import { command, type Place } from "./place";
import { Seats } from "./Seats";
import { Tally } from "./Tally";

export function Lobby(place: Place): JSX.Element {
  const { table, game, connection } = place;
  const bots = useBots(table.game);
  const hasRoom = table.seats.length < table.seating.most;
  const change = (body: unknown) => command(place, "PATCH", "", body);

  async function addLocalPlayer(name: string): Promise<void> {
    const { token } = await connection.request<SeatToken>("POST", "/seats", { name });
    if (token) setTokens(table.id, [...tokensAt(table.id), token]);
  }

  return (
    <div class="lobby">
      <section>
        <h1>{t(`title-${game.id}`)}</h1>
        {table.seat === null && <Join {...place} />}
        <Seats {...place} />
        {table.may_host && hasRoom && (
          <Opener label={t("add-bot")} title={t("add-bot")}>
            {(close) => (
              <BotList
                game={table.game}
                bots={bots}
                onChoose={(bot) => {
                  close();
                  connection.request("POST", "/seats", { bot }).catch(complain);
                }}
              />
            )}
          </Opener>
        )}
        {table.seat !== null && hasRoom && table.seating.turn_based && (
          <NameForm
            initial=""
            label={t("local-player")}
            submit={t("add")}
            onSubmit={addLocalPlayer}
          />
        )}
        {games.size > 1 && (
          <Choice
            label={t("game")}
            value={table.game}
            choices={[...games.keys()].map((id): [string, string] => [id, t(`title-${id}`)])}
            onChange={table.may_host ? (id) => change({ game: id }) : undefined}
          />
        )}
        <game.OptionsForm
          options={table.options}
          isSolo={false}
          onChange={table.may_host ? (options) => change({ options }) : undefined}
        />
        {table.pack && <PackChoice {...place} />}
        {table.may_host ? (
          <button
            type="button"
            class="primary"
            disabled={table.seats.length < table.seating.fewest}
            onClick={() => command(place, "POST", "/start")}
          >
            {table.seats.length < table.seating.fewest
              ? t("needs-players", { count: table.seating.fewest })
              : t("start", { count: table.seats.length })}
          </button>
        ) : (
          <p class="quiet">{t("host-will-start")}</p>
        )}
      </section>
      <section class={table.seats[table.seat ?? -1]?.host ? "is-hosts" : ""}>
        <Invite {...place} />
        <Tally table={table} />
      </section>
    </div>
  );
}
