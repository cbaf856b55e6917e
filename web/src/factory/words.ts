/** Short sentences about what a player has, is doing, or did. */
import type { SeatView } from "../shell/api";
import { signed, t } from "../shell/language";
import { isAway } from "../shell/table/names";
import type { Box, Port } from "./box";
import { type Ground, OWN } from "./own/ground";
import type { Color, EditionName, Hand, Line, PlayerView, View } from "./types";

export const listed = (items: string[]): string => items.join(t("list-separator"));

/** Ends each with a full stop, where a screen reader pauses. */
export const sentences = (parts: string[]): string =>
  parts
    .filter(Boolean)
    .map((part) => (/[.。!！…]$/.test(part) ? part : t("sentence", { text: part })))
    .join(" ");

/** Names the message `color-NAME` for a port. */
export const colorWord = (colors: Color[]): string =>
  colors.length > 2 ? "any" : colors.toSorted().join("-");

export const machineName = (box: Box, id: number): string => t(`machine-${box.machinePrefix}${id}`);

/** Its revenue, what it takes, what it makes, and any supply that it brings. */
export function machineFacts(box: Box, id: number): [string, ...string[]] {
  const { revenue, bonus_supply } = box.blueprint(id);
  const amount = ({ colors, amount }: Port) =>
    colors.includes("black")
      ? t("port-end-product")
      : t("port-amount", { amount, color: colorWord(colors) });
  const list = (role: Port["role"]) =>
    listed(box.portsOf(id, 0).flatMap((port) => (port.role === role ? amount(port) : [])));
  return [
    t("machine-revenue", { revenue }),
    t("machine-takes", { list: list("input") }),
    t("machine-makes", { list: list("output") }),
    ...(bonus_supply ? [t("machine-bonus-supply", { color: bonus_supply })] : []),
  ];
}

/** In quotes, since a player's B1 is not ours. */
export const ownName = (name: string): string => t("floor-named", { name });

/** `B2` is its own name, and `expert-A` is floor A of the expert kind. */
export function floorName(name: string): string {
  if (name.startsWith(OWN)) return ownName(name.slice(OWN.length));
  const [kind, letter] = name.split("-");
  return letter ? t(`floor-${kind}`, { letter }) : name;
}

export function groundName({ floor, name }: Ground): string {
  if (name) return ownName(name);
  return typeof floor === "string" ? floorName(floor) : t("solo-own-floor");
}

export const floorChoices = (box: Box): [string, string][] =>
  box.floorNames.map((name) => [name, floorName(name)]);

export const editionChoices = (box: Box): [EditionName, string][] =>
  box.editionNames.map((name) => [name, t(`edition-${name}`)]);

export function handNote({ how, token = 0, late }: Hand): string {
  if (late) return t("hand-late");
  if (token < 0) return t("hand-first");
  if (how === "last") return token ? t("hand-last-token") : t("hand-last");
  return how === "dealt" ? t("hand-dealt") : "";
}

/** With no speed, a player may be a round ahead of the table. */
export function roundFor(view: View, seat: number | null | undefined): number {
  const ledger = view.players[seat ?? -1]?.ledger;
  return ledger ? Math.min(view.rounds, ledger.length + 1) : view.round;
}

export function doing(player: PlayerView, view: View, seat: SeatView | undefined): string {
  if (player.task && isAway(seat)) return t("away");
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
  const result = line.built ? t("last-built", args) : t("last-abandoned", args);
  return line.late ? t("last-late", { result }) : result;
}
