/** A seat's floor or character. The host gives out any, and a guest can bring one of their own. */
import type { JSX } from "preact";
import type { Json } from "../api";
import { t } from "../language";
import { seatName } from "./names";
import { command, type Place } from "./place";

export function SeatRole({ index, ...place }: Place & { index: number }): JSX.Element | null {
  const { table, game } = place;
  const { roles, roles_are_dealt } = table.seating;
  const seat = table.seats[index];
  if (!seat || roles_are_dealt) return null;
  const nameOf = (role: string) => game.roleName?.(role) ?? role;
  const isHost = place.hostToken !== undefined;
  const own = isHost || (index === table.seat && !seat.muted) ? (game.ownRoles?.() ?? []) : [];
  if (table.status !== "waiting" || roles.length < 2 || !(isHost || own.length))
    return (
      <span class="quiet seat-role">
        <bdi>{seat.role && nameOf(seat.role)}</bdi>
      </span>
    );

  const label = t(`role-${table.game}`);
  const offered = roles.filter((role) => isHost || role === seat.role);
  const choices: [value: string, text: string, change: Json][] = [
    ["", t("role-any", { role: label }), isHost ? { role: null } : { own_role: null }],
    ...offered.map((role): [string, string, Json] => [role, nameOf(role), { role }]),
    ...own
      .filter(({ isAt }) => !offered.some((role) => isAt(table.options, role)))
      .map(({ label, brought }): [string, string, Json] => [
        `brought ${label}`,
        label,
        { own_role: brought },
      ]),
  ];
  return (
    <label class="choice">
      <span>{label}</span>
      <select
        class="seat-role"
        aria-label={`${label}: ${seatName(table, index)}`}
        value={seat.role ?? ""}
        onChange={({ currentTarget }) =>
          command(place, "PATCH", `/seats/${seat.id}`, choices[currentTarget.selectedIndex]?.[2])
        }
      >
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
