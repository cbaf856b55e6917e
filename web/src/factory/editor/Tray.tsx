/** The pieces to build with. Each can be tapped and then put down, or dragged onto the floor. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { PieceIcon } from "../art/PieceArt";
import { pieceKey } from "../layout";
import type { Piece, Side } from "../types";
import { machineName } from "../words";
import { type Gesture, pressTray } from "./gestures";
import { outputsLeft } from "./placing";
import { preventFling } from "./pointer";
import type { Workbench } from "./workbench";

/** The eleven shapes. The lopsided junction is here twice, once for each way up. */
const PIPE_SHAPES = [
  ...["W E", "W SE", "W SW", "W E SE", "W E SW", "W NE SE", "W SW SE"],
  ...["W E NW SE", "W SW SE E", "W SW SE NE", "W SW SE E NE", "W SW SE E NE NW"],
].map((sides): Piece => ({ kind: "pipe", at: "", sides: sides.split(" ") as Side[] }));

interface Props {
  bench: Workbench;
  showsPipes: boolean;
  onPress: (event: PointerEvent, gesture: Gesture) => void;
}

export function Tray({ bench, showsPipes, onPress }: Props): JSX.Element {
  const armed = bench.armed.value && pieceKey(bench.armed.value);

  function slot(piece: Piece, label: string, left?: number): JSX.Element {
    const key = pieceKey(piece);
    const isWaitingMachine = piece.kind === "machine" && !bench.isMachinePlaced;
    const isChosen = armed ? armed === key : isWaitingMachine && !bench.erasing.value;
    const isSpent = piece.kind === "output" && left === 0;
    const choose = () => {
      bench.arm(armed === key || isSpent ? undefined : piece);
      if (isSpent) bench.snag.value = "no-stock";
    };
    return (
      <button
        key={piece.kind === "machine" ? "machine" : key}
        type="button"
        class={`slot${left === 0 ? " is-used" : ""}`}
        aria-label={label}
        title={label}
        aria-pressed={isChosen}
        data-tray={piece.kind === "supply" ? piece.color : piece.kind}
        onPointerDown={(event) =>
          isSpent ? choose() : onPress(event, pressTray(bench, piece, choose))
        }
        onTouchStart={preventFling}
        // A click without a pointer comes from the keyboard.
        onClick={(event) => event.detail === 0 && choose()}
      >
        <PieceIcon piece={piece} />
        {piece.kind === "output" && <span class="stock">{left}</span>}
      </button>
    );
  }

  if (showsPipes) {
    return (
      <div class="tray is-pipes">
        {PIPE_SHAPES.map((pipe, index) => slot(pipe, t("tray-pipe", { number: index + 1 })))}
      </div>
    );
  }
  const used = bench.pieces.flatMap((piece) => (piece.kind === "supply" ? [piece.color] : []));
  return (
    <div class={`tray${bench.site.isSetup ? " is-setup" : ""}`}>
      {!bench.site.isSetup &&
        slot(bench.machine, machineName(bench.box, bench.machine.id), +!bench.isMachinePlaced)}
      {bench.box.colors.map((color) =>
        slot(
          { kind: "supply", at: "", color },
          t("piece-supply", { color }),
          +!used.includes(color),
        ),
      )}
      {slot(
        { kind: "output", at: "", inlet: "W" },
        t("piece-output"),
        outputsLeft(bench.box, bench.pieces),
      )}
      {slot({ kind: "black", at: "", inlet: "W" }, t("piece-black"))}
    </div>
  );
}
