/** Short sentences about what a player has, is doing, or did. */
import { signed, t } from "../shell/language";
import type { Box } from "./box";
import type { EditionName, Hand, Line, PlayerView, View } from "./types";

export const machineName = (box: Box, id: number): string => t(`machine-${box.machinePrefix}${id}`);

/** `B2` is its own name, and `expert-A` is floor A of the expert kind. */
export function floorName(name: string): string {
  const [kind, letter] = name.split("-");
  return letter ? t(`floor-${kind}`, { letter }) : name;
}

export const floorChoices = (box: Box): [string, string][] =>
  box.floorNames.map((name) => [name, floorName(name)]);

export const editionChoices = (box: Box): [EditionName, string][] =>
  box.editionNames.map((name) => [name, t(`edition-${name}`)]);

export function handNote({ how, token = 0 }: Hand): string {
  if (token < 0) return t("hand-first");
  if (how === "last") return token ? t("hand-last-token") : t("hand-last");
  return how === "dealt" ? t("hand-dealt") : "";
}

export function doing(player: PlayerView, view: View): string {
  if (player.task === "ready") return t("doing-ready");
  if (player.task === "grab") return t("doing-grab");
  if (player.task === "build") return t("doing-build");
  if (view.phase === "build") return player.hand ? t("doing-done") : t("doing-nothing");
  return view.phase === "ready" ? t("doing-is-ready") : t("doing-waiting");
}

/** What a round did to the score. `before` is the chain bonus that it began with. */
export function gainOf(line: Line, before: number): number {
  const { revenue = 0, cost = 0, token = 0, penalty = 0 } = line;
  return revenue - cost + token - penalty + line.bonus - before;
}

export function lastRound(box: Box, { ledger }: PlayerView): string {
  const line = ledger.at(-1);
  if (!line) return "";
  if (line.machine === null) return t("last-nothing");
  const gain = signed(gainOf(line, ledger.at(-2)?.bonus ?? 0));
  const args = { name: machineName(box, line.machine), gain };
  return line.built ? t("last-built", args) : t("last-abandoned", args);
}
