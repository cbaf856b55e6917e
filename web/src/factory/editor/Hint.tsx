/** One line that says what a touch will do now, or offers what can be done to the selection. */
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/language";
import { isPipe, Layout } from "../layout";
import type { Machine } from "../types";
import { machineName } from "../words";
import { runOf } from "./erasing";
import { isEarlierMachine } from "./site";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  /** Undefined until the verdict on this floor has come. */
  isLegal: boolean | undefined;
  whenLegal?: string | undefined;
  /** A button of the caller's, for when the selection offers none. */
  children?: ComponentChildren;
}

export function Hint({
  bench,
  isLegal,
  whenLegal = t("hint-legal"),
  children,
}: Props): JSX.Element {
  const offered = offers(bench);
  return (
    <div class="hint">
      <p>{advice(bench, isLegal, whenLegal)}</p>
      {offered.map(([label, onClick]) => (
        <button key={label} type="button" onClick={onClick}>
          {label}
        </button>
      ))}
      {!offered.length && children}
    </div>
  );
}

type Offer = [label: string, onClick: () => void];

function offers(bench: Workbench): Offer[] {
  const { selected, site } = bench;
  if (!selected || bench.snag.value || bench.armed.value) return [];
  if (selected.kind === "machine" && !site.isSetup) {
    if (!bench.canMoveSelected) return [];
    const move: Offer = [t("move-machine"), bench.liftSelected];
    return bench.isMoved(selected)
      ? [move, [t("put-back"), () => bench.putBack(selected)]]
      : [move];
  }
  const remove: Offer = [t("remove-piece"), () => bench.remove(selected)];
  const isInRun = isPipe(selected) && runOf(bench.box, bench.pieces, selected).length > 1;
  return isInRun ? [remove, [t("remove-run"), () => bench.remove(selected, true)]] : [remove];
}

function advice(bench: Workbench, isLegal: boolean | undefined, whenLegal: string): string {
  const { selected, site } = bench;
  const shape = { sides: bench.box.grid.sides.length };
  if (bench.snag.value) return snagWords(bench);
  if (bench.erasing.value) return t("hint-eraser");
  if (bench.armed.value) return t("hint-armed", shape);
  if (selected?.kind === "machine" && isEarlierMachine(site, selected)) {
    return aboutEarlier(bench, selected);
  }
  if (!bench.isMachinePlaced) return t("hint-place", shape);
  if (selected?.kind === "machine") {
    if (site.isSetup) return t("hint-setup-machine");
    return bench.suggested.value.length ? t("hint-machine-suggested") : t("hint-machine");
  }
  if (selected && isPipe(selected)) return t("hint-pipe");
  if (isLegal) return whenLegal;
  if (!new Layout(bench.box, bench.pieces).hasOpenEnd)
    return isLegal === undefined ? t("hint-unjudged") : t("hint-fix");
  return bench.suggested.value.length ? t("hint-suggested") : t("hint-draw");
}

export function snagWords({ snag, site }: Workbench): string {
  if (snag.value === "no-stock") return t("hint-no-stock");
  if (snag.value === "fixed") return t("hint-fixed");
  if (!site.isSetup && !site.allowsMoves) return t("hint-blocked");
  return snag.value === "must-stay" ? t("hint-must-stay") : t("hint-no-room");
}

function aboutEarlier(bench: Workbench, machine: Machine): string {
  const args = { name: machineName(bench.box, machine.id), cost: bench.edition.move_cost };
  if (!bench.site.allowsMoves) return t("hint-old-machine", args);
  return bench.isMoved(machine) ? t("hint-moved", args) : t("hint-movable", args);
}
