/** The build of highest gain with its bill, beside the player's own if that is legal. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Comparison, type Side } from "../best/Comparison";
import type { Position } from "../types";

export type Priced = Pick<Side, "build" | "gain">;

interface Props {
  position: Position;
  own: Priced | undefined;
  best: Priced;
  isProven: boolean;
}

export function Answer({ position, own, best, isProven }: Props): JSX.Element {
  const title = isProven ? t("compare-best") : t("compare-found");
  const sides: Side[] = [{ ...best, name: "best", title }];
  if (own) sides.unshift({ ...own, name: "own", title: t("compare-own") });
  return (
    <>
      <Comparison position={position} sides={sides} />
      <p class="comparison-note">{t("compare-key")}</p>
    </>
  );
}
