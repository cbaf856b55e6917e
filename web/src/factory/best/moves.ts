/** Earlier machines that a build moves, and what the solver knows of the builds that move none. */
import { signed, t } from "../../shell/language";
import type { Box } from "../box";
import { except, machineIn } from "../layout";
import type { Machine, Piece, Position, Solution } from "../types";
import { machineName } from "../words";

export const mayMove = (box: Box, { edition, pieces }: Position): boolean =>
  box.edition(edition).movable_machines > 0 && pieces.some((piece) => piece.kind === "machine");

export function movesIn(before: Piece[], build: Piece[]): { from: Machine; to: Machine }[] {
  return except(before, build).flatMap((from) => {
    if (from.kind !== "machine") return [];
    const to = machineIn(build, from.id);
    return to ? [{ from, to }] : [];
  });
}

/** Empty where the build moves nothing. */
export function movedWords(box: Box, position: Position, build: Piece[] | null): string {
  const names = movesIn(position.pieces, build ?? []).map(({ to }) => machineName(box, to.id));
  const [first, second = ""] = names;
  return first ? t("best-moves", { first, second, count: names.length }) : "";
}

/** Empty where it would add nothing to the solver's main answer. */
export function unmovedWords({ gain, proven, unmoved }: Solution): string {
  if (!unmoved?.proven || (proven && unmoved.gain === gain)) return "";
  if (unmoved.gain === null) return t("best-unmoved-none");
  return t("best-unmoved", { gain: signed(unmoved.gain) });
}

export const moveNotes = (box: Box, position: Position, solution: Solution): string =>
  `${movedWords(box, position, solution.build)} ${unmovedWords(solution)}`.trim();
