/** Starts a game for one person, at once. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "./api";
import type { GameClient } from "./game";
import { t } from "./language";
import { myName, openTable } from "./myTables";
import { complain } from "./Notice";

interface Props {
  game: GameClient;
  options: Json;
  label?: string;
}

export function SoloButton({ game, options, label }: Props): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  async function play(): Promise<void> {
    setOpening(true);
    await openTable(game.id, myName.value || t("player"), options, game.soloBots).catch(complain);
    setOpening(false);
  }
  return (
    <button type="button" class="primary" disabled={isOpening} onClick={play}>
      {label ?? (game.soloBots.length ? t("play-bots") : t("play-solo"))}
    </button>
  );
}
