/** The building screen: the floor, the tray, the tools and the live verdict. */
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../shell/language";
import { PieceArt } from "../art/PieceArt";
import { FaultMarks, rootFaults } from "../floor/FaultMarks";
import { coloring, Floor } from "../floor/Floor";
import { centre, translate } from "../grid";
import { MachineCard } from "../table/MachineCard";
import { pieceAt } from "./erasing";
import { type Gesture, pressFloor, pressTray } from "./gestures";
import { Hint } from "./Hint";
import { floorPoint, follow, preventFling } from "./pointer";
import { Tools } from "./Tools";
import { Tray } from "./Tray";
import { useVerdict } from "./useVerdict";
import { Bill, Faults } from "./Verdict";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  /** Shown above the floor on a phone, and atop the side panel on a laptop. */
  status: ComponentChildren;
  /** The buttons that end the round. */
  actions: (isLegal: boolean) => ComponentChildren;
  /** A lesson's own words, in place of the hint, and its pointers on the floor. */
  coach?: (isLegal: boolean) => { words: ComponentChildren; marks: ComponentChildren };
}

export function Editor({ bench, status, actions, coach }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [showsPipes, setShowsPipes] = useState(false);
  const { position } = bench;
  const pieces = bench.shown.value;
  const { judged, isCurrent, isWaiting } = useVerdict(position, pieces);
  const verdict = isWaiting ? undefined : judged?.verdict;
  const faults = verdict && rootFaults(verdict.faults);
  const isLegal = isCurrent && verdict?.faults.length === 0;
  const coaching = coach?.(isLegal);

  function onPress(event: PointerEvent, gesture: Gesture): void {
    if (svg.current) follow(event, svg.current, gesture, () => (bench.preview.value = undefined));
  }

  function onRightClick(event: MouseEvent): void {
    event.preventDefault();
    // A long touch raises this event too, but with another button.
    if (event.button !== 2 || !svg.current) return;
    const piece = pieceAt(bench.site.floor, bench.pieces, floorPoint(svg.current, event));
    if (piece) bench.remove(piece, event.shiftKey);
  }

  return (
    <div class="stage editor" data-verdict={isCurrent ? (isLegal ? "legal" : "faulty") : "waiting"}>
      <div class="stage-status">{status}</div>
      <div
        class={`stage-floor${bench.erasing.value ? " is-erasing" : ""}`}
        onTouchStart={preventFling}
      >
        <Floor
          floor={position.floor}
          pieces={pieces}
          before={position.pieces}
          coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
          label={t("your-floor")}
          isRunning={isLegal}
          selected={bench.preview.value ? undefined : bench.selected?.at}
          svgRef={svg}
          onContextMenu={onRightClick}
          onPointerDown={(event) =>
            onPress(event, pressFloor(bench, floorPoint(event.currentTarget, event)))
          }
        >
          {(bench.isMachinePlaced ? bench.suggested.value : []).map((piece) => (
            <g
              key={piece.at}
              class="suggested"
              data-suggested={piece.at}
              transform={`${translate(centre(piece.at))} scale(.8)`}
            >
              <PieceArt piece={piece} />
            </g>
          ))}
          <FaultMarks faults={faults ?? []} />
          {coaching?.marks}
        </Floor>
      </div>
      <div class="stage-panel">
        <div
          class="card-handle"
          onTouchStart={preventFling}
          onPointerDown={(event) =>
            onPress(
              event,
              pressTray(bench, bench.machine, () => bench.turn(1)),
            )
          }
        >
          <MachineCard id={position.machine} turn={bench.machine.turn} />
        </div>
        {coaching ? coaching.words : <Hint bench={bench} isLegal={isLegal} />}
        <Tray bench={bench} showsPipes={showsPipes} onPress={onPress} />
        <Tools
          bench={bench}
          showsPipes={showsPipes}
          onTogglePipes={() => {
            bench.arm(undefined);
            setShowsPipes(!showsPipes);
          }}
        />
        <Faults faults={faults} isWaiting={isWaiting} />
        <Bill verdict={verdict} />
        <div class="buttons">{actions(isLegal)}</div>
      </div>
    </div>
  );
}
