/** Who sits where, who is online, and what the host can do about it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatToken, SeatView } from "../api";
import { Confirm, Dialog } from "../Dialog";
import { Icon } from "../Icon";
import { t } from "../language";
import { dropToken, setTokens, tokensAt } from "../myTables";
import { complain } from "../Notice";
import { useBots } from "./BotList";
import { PrivateLink } from "./Invite";
import { seatName } from "./names";
import { command, type Place } from "./place";

export function Seats(place: Place): JSX.Element {
  const { table } = place;
  const [opened, open] = useState<number | undefined>(undefined);
  const canArrange = table.may_host && table.status === "waiting";

  function moveUp(index: number): void {
    const order = table.seats.map((_, each) => each).toSpliced(index - 1, 2, index, index - 1);
    command(place, "PATCH", "", { order });
  }

  return (
    <>
      <ol class="seats">
        {table.seats.map((seat, index) => (
          <li key={index} data-online={seat.online}>
            <span class="seat-name">
              <bdi>{seatName(table, index)}</bdi>
              <small>
                {seat.person && <i aria-hidden="true">{seat.online ? "●" : "○"} </i>}
                {seatNotes(seat, index === table.seat)}
              </small>
            </span>
            {table.seating.roles_are_dealt ? null : canArrange && table.seating.roles.length > 1 ? (
              <RoleChoice {...place} index={index} />
            ) : (
              <span class="quiet">{seat.role && roleName(place, seat.role)}</span>
            )}
            {canArrange && (
              <button
                type="button"
                class="plain"
                aria-label={t("move-up", { name: seatName(table, index) })}
                disabled={index === 0}
                onClick={() => moveUp(index)}
              >
                <Icon name="up" />
              </button>
            )}
            {(table.may_host || index === table.seat) && table.status !== "finished" && (
              <button
                type="button"
                class="plain"
                aria-label={t("seat-menu", { name: seatName(table, index) })}
                onClick={() => open(index)}
              >
                <Icon name="more" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {table.spectators > 0 && <p class="quiet">{t("spectators", { count: table.spectators })}</p>}
      {opened !== undefined && table.seats[opened] && (
        <SeatMenu {...place} index={opened} onClose={() => open(undefined)} />
      )}
    </>
  );
}

function seatNotes(seat: SeatView, isMine: boolean): string {
  const notes = [
    seat.person && (seat.online ? t("online") : t("away")),
    isMine && t("you"),
    seat.host && t("host"),
    seat.bot && (seat.person ? t("bot-standing-in") : t("bot-seat", { bot: seat.bot })),
  ];
  return notes.filter(Boolean).join(" · ");
}

const roleName = ({ game }: Place, role: string): string => game.roleName?.(role) ?? role;

function RoleChoice({ index, ...place }: Place & { index: number }): JSX.Element {
  const { table } = place;
  const label = t(`role-${table.game}`);
  return (
    <select
      aria-label={`${label}: ${seatName(table, index)}`}
      value={table.seats[index]?.role ?? ""}
      onChange={(event) =>
        command(place, "PATCH", `/seats/${index}`, { role: event.currentTarget.value || null })
      }
    >
      <option value="">{t("role-any", { role: label })}</option>
      {table.seating.roles.map((role) => (
        <option key={role} value={role}>
          {roleName(place, role)}
        </option>
      ))}
    </select>
  );
}

function SeatMenu({
  index,
  onClose,
  ...place
}: Place & { index: number; onClose: () => void }): JSX.Element {
  const { table, connection } = place;
  const seat = table.seats[index] as SeatView;
  const [name, path, isMine] = [seatName(table, index), `/seats/${index}`, index === table.seat];
  const standIn = useBots(table.game).at(-1);
  const [token, showToken] = useState<string | undefined>(undefined);
  const [isAsking, setAsking] = useState(false);

  function setBot(bot: string | null | undefined): void {
    command(place, "PATCH", path, { bot });
    onClose();
  }

  async function replaceLink(): Promise<void> {
    const fresh = (await connection.request<SeatToken>("POST", `${path}/token`)).token ?? "";
    if (isMine)
      setTokens(table.id, [
        fresh,
        ...tokensAt(table.id).filter((each) => each !== connection.token),
      ]);
    showToken(fresh);
  }

  async function free(): Promise<void> {
    const freed = await connection.request("DELETE", path);
    if (isMine) dropToken(table.id, connection.token);
    else connection.offer(freed);
    onClose();
  }

  const mayUnseat = seat.person && (isMine || table.seats[table.seat ?? -1]?.host);
  const isWaiting = table.status === "waiting";
  return (
    <Dialog title={name} onClose={onClose}>
      {token ? (
        <PrivateLink {...place} token={token} name={name} />
      ) : (
        <div class="stack">
          {isMine && (
            <button type="button" onClick={() => showToken(connection.token)}>
              {t("move-seat")}
            </button>
          )}
          {mayUnseat && (
            <button type="button" onClick={() => replaceLink().catch(complain)}>
              {t("replace-link")}
            </button>
          )}
          {seat.person && !isWaiting && !table.daily && (
            <button type="button" onClick={() => setBot(seat.bot ? null : standIn)}>
              {seat.bot ? t("give-seat-back") : t("let-bot-play")}
            </button>
          )}
          {!seat.person && !isWaiting && <p>{t("latecomer-hint")}</p>}
          {(isWaiting || mayUnseat) && !table.daily && (
            <button
              type="button"
              onClick={() => (isWaiting ? free().catch(complain) : setAsking(true))}
            >
              {isMine ? t("leave-seat") : t("free-seat")}
            </button>
          )}
        </div>
      )}
      {isAsking && (
        <Confirm
          title={isMine ? t("leave-seat") : t("free-seat")}
          text={t("free-seat-text")}
          yes={isMine ? t("leave-seat") : t("free-seat")}
          onYes={() => free().catch(complain)}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
