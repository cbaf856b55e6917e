/** Undo, turning and the eraser, as buttons. */
import type { JSX } from "preact";
import { Icon, type IconName } from "../../shell/Icon";
import { t } from "../../shell/language";
import { floorKey } from "../layout";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  showsPipes: boolean;
  onTogglePipes: () => void;
  zoom: { isIn: boolean; toggle: () => void };
}

export function Tools({ bench, showsPipes, onTogglePipes, zoom }: Props): JSX.Element {
  const { past, future } = bench.history.value;
  const isUntouched = floorKey(bench.pieces) === floorKey(bench.start);
  return (
    <div class="tools">
      {tool("undo", t("tool-undo"), bench.undo, { disabled: !past.length })}
      {tool("redo", t("tool-redo"), bench.redo, { disabled: !future.length })}
      {tool("reset", t("tool-reset"), bench.reset, { disabled: isUntouched })}
      {tool("left", t("tool-left"), () => bench.turn(-1))}
      {tool("right", t("tool-right"), () => bench.turn(1))}
      {tool("eraser", t("tool-eraser"), bench.toggleEraser, { pressed: bench.erasing.value })}
      {tool("pipes", t("tool-pipes"), onTogglePipes, { pressed: showsPipes })}
      {tool("zoom", t("tool-zoom"), zoom.toggle, { pressed: zoom.isIn })}
    </div>
  );
}

function tool(
  icon: IconName,
  label: string,
  onClick: () => void,
  { disabled, pressed }: { disabled?: boolean; pressed?: boolean } = {},
): JSX.Element {
  return (
    <button
      type="button"
      data-tool={icon}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
