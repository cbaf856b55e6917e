/** One line that says what a touch will do now, or offers what can be done to the selection. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { isPipe, Layout } from "../layout";
import { machineName } from "../words";
import { runOf } from "./erasing";
import { isMovable } from "./placing";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  isLegal: boolean;
  whenLegal?: string | undefined;
}

export function Hint({ bench, isLegal, whenLegal = t("hint-legal") }: Props): JSX.Element {
  const selected = bench.selected;
  const isLoose = selected?.kind !== "machine" || bench.site.isSetup;
  const isRemovable = selected && isLoose && !bench.snag.value;
  return (
    <div class="hint">
      <p>{advice(bench, isLegal, whenLegal)}</p>
      {isRemovable && (
        <button type="button" onClick={() => bench.remove(selected)}>
          {t("remove-piece")}
        </button>
      )}
      {isRemovable && isPipe(selected) && runOf(bench.box, bench.pieces, selected).length > 1 && (
        <button type="button" onClick={() => bench.remove(selected, true)}>
          {t("remove-run")}
        </button>
      )}
    </div>
  );
}

function advice(bench: Workbench, isLegal: boolean, whenLegal: string): string {
  const selected = bench.selected;
  if (bench.snag.value === "blocked") {
    return bench.site.isSetup ? t("hint-occupied") : t("hint-blocked");
  }
  if (bench.snag.value === "no-stock") return t("hint-no-stock");
  if (bench.erasing.value) return t("hint-eraser");
  if (bench.armed.value) return t("hint-armed");
  if (selected?.kind === "machine" && !isMovable(bench.site, selected)) {
    return t("hint-old-machine", { name: machineName(bench.box, selected.id) });
  }
  if (!bench.isMachinePlaced) return t("hint-place");
  if (selected?.kind === "machine") {
    return bench.site.isSetup ? t("hint-setup-machine") : t("hint-machine");
  }
  if (selected && isPipe(selected)) return t("hint-pipe");
  if (isLegal) return whenLegal;
  if (!new Layout(bench.box, bench.pieces).hasOpenEnd) return t("hint-fix");
  return bench.suggested.value.length ? t("hint-suggested") : t("hint-draw");
}
