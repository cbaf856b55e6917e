/** The pieces to build with. Each can be tapped and then put down, or dragged onto the floor. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { PieceIcon } from "../art/PieceArt";
import { pieceKey } from "../layout";
import type { GameId, Piece, Side, Supply } from "../types";
import { machineName } from "../words";
import { type Gesture, pressTray } from "./gestures";
import { preventFling } from "./pointer";
import { outputsLeft, SupplyStock } from "./stock";
import type { Workbench } from "./workbench";

/** Every shape up to turning. The hexes' lopsided junction is here twice, once for each way up. */
const PIPE_SHAPES: Record<GameId, string[]> = {
  "factory-funner": [
    ...["W E", "W SE", "W SW", "W E SE", "W E SW", "W NE SE", "W SW SE"],
    ...["W E NW SE", "W SW SE E", "W SW SE NE", "W SW SE E NE", "W SW SE E NE NW"],
  ],
  "factory-fun": ["W E", "W S", "W E S", "W E S N"],
};

const pipeOf = (shape: string): Piece => ({
  kind: "pipe",
  at: "",
  sides: shape.split(" ") as Side[],
});

interface Props {
  bench: Workbench;
  showsPipes: boolean;
  onPress: (event: PointerEvent, gesture: Gesture) => void;
}

export function Tray({ bench, showsPipes, onPress }: Props): JSX.Element {
  const armed = bench.armed.value && pieceKey(bench.armed.value);

  function slot(piece: Piece, label: string, left?: number, badge?: string): JSX.Element {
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
        {badge && <span class="stock">{badge}</span>}
      </button>
    );
  }

  function supplySlot(color: Supply["color"]): JSX.Element {
    const stock = new SupplyStock(bench.site, bench.pieces);
    const [own, any] = [stock.ofColor(color), stock.ofAnyColor];
    const piece: Piece = { kind: "supply", at: "", color };
    if (!stock.bonuses.length) return slot(piece, t("piece-supply", { color }), own);
    const badge = any ? `${own}+${any}` : `${own}`;
    return slot(piece, t("tray-supply", { color, own, any }), own + any, badge);
  }

  if (showsPipes) {
    return (
      <div class="tray is-pipes">
        {PIPE_SHAPES[bench.box.id].map((shape, index) =>
          slot(pipeOf(shape), t("tray-pipe", { number: index + 1 })),
        )}
      </div>
    );
  }
  const outputs = outputsLeft(bench.site, bench.pieces);
  return (
    <div class={`tray${bench.site.isSetup ? " is-setup" : ""}`}>
      {!bench.site.isSetup &&
        slot(bench.machine, machineName(bench.box, bench.machine.id), +!bench.isMachinePlaced)}
      {bench.box.colors.map(supplySlot)}
      {slot({ kind: "output", at: "", inlet: "W" }, t("piece-output"), outputs, `${outputs}`)}
      {slot({ kind: "black", at: "", inlet: "W" }, t("piece-black"))}
    </div>
  );
}
