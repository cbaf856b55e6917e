/** One player's finished floor, with their money and what they are doing. */

import type { JSX } from "preact";
import type { TableView } from "../../shell/api";
import { t } from "../../shell/language";
import { nameWithStrength, seatName } from "../../shell/table/names";
import { coloring } from "../floor/coloring";
import { Floor } from "../floor/Floor";
import type { PlayerView, View } from "../types";
import { useBox } from "../useBox";
import { doing, handNote, lastRound, machineName } from "../words";
import { MachinePicture } from "./MachineCard";

interface FloorProps {
  player: PlayerView;
  label: string;
  isRunning?: boolean;
}

export function PlayerFloor({ player, label, isRunning = false }: FloorProps): JSX.Element {
  const { floor, pieces, paint } = player;
  return (
    <Floor
      floor={floor}
      pieces={pieces}
      coloring={coloring(pieces, paint)}
      label={label}
      isRunning={isRunning}
    />
  );
}

interface Props {
  table: TableView;
  view: View;
  seat: number;
}

export function PlayerBoard({ table, view, seat }: Props): JSX.Element {
  const box = useBox();
  const player = view.players[seat] as PlayerView;
  const name = seatName(table, seat);
  const isOver = view.phase === "over";
  const hasWon = table.result?.winners.includes(seat);
  return (
    <section class={`player-board${player.task ? " is-awaited" : ""}${hasWon ? " has-won" : ""}`}>
      <header>
        <div>
          <h2>
            {hasWon && "★ "}
            <bdi>{nameWithStrength(table, seat)}</bdi>{" "}
            <b class="score">{player.money + player.bonus}</b>
          </h2>
          <small>
            {t("money")} {player.money} · {t("chain-bonus")} {player.bonus}
            {!isOver && ` · ${doing(player, view, table.seats[seat])}`}
          </small>
          {!isOver && (
            <small>{player.hand?.token ? handNote(player.hand) : lastRound(box, player)}</small>
          )}
        </div>
        {player.hand && (
          <span role="img" aria-label={machineName(box, player.hand.machine)}>
            <MachinePicture id={player.hand.machine} />
          </span>
        )}
      </header>
      <div class="board-floor">
        <PlayerFloor player={player} label={t("floor-of", { name })} isRunning />
      </div>
    </section>
  );
}
