/** The pieces to build with. Each can be tapped and then put down, or dragged onto the floor. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { PieceIcon } from "../art/PieceArt";
import { heldWords } from "../floor/spoken";
import { pieceKey } from "../layout";
import type { GameId, Piece, Side, Supply } from "../types";
import { type Gesture, pressTray } from "./gestures";
import { preventFling } from "./pointer";
import { loosePieces, outputsLeft, SupplyStock } from "./stock";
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
    const choose = () => (armed === key ? bench.arm(undefined) : bench.take(piece));
    return (
      <button
        key={piece.kind === "machine" ? "machine" : key}
        type="button"
        class={`slot${left === 0 ? " is-used" : ""}`}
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
        <span class="spoken">{label}</span>
        {badge && (
          <span class="stock" aria-hidden="true">
            {badge}
          </span>
        )}
      </button>
    );
  }

  function looseSlot(piece: Piece): JSX.Element {
    if (piece.kind === "supply") return supplySlot(piece);
    if (piece.kind === "black") return slot(piece, t("piece-black"));
    const left = outputsLeft(bench.site, bench.pieces);
    return slot(piece, t("tray-output", { left }), left, `${left}`);
  }

  function supplySlot(piece: Supply): JSX.Element {
    const { color } = piece;
    const stock = new SupplyStock(bench.site, bench.pieces);
    const [own, any] = [stock.ofColor(color), stock.ofAnyColor];
    const badge = any ? `${own}+${any}` : `${own}`;
    return slot(
      piece,
      t("tray-supply", { color, own, any }),
      own + any,
      stock.bonuses.length ? badge : undefined,
    );
  }

  if (showsPipes) {
    return (
      <div class="tray is-pipes">
        {PIPE_SHAPES[bench.box.id].map((shape) =>
          slot(pipeOf(shape), heldWords(bench.box, pipeOf(shape))),
        )}
      </div>
    );
  }
  return (
    <div class={`tray${bench.site.isSetup ? " is-setup" : ""}`}>
      {!bench.site.isSetup &&
        slot(bench.machine, heldWords(bench.box, bench.machine), +!bench.isMachinePlaced)}
      {loosePieces(bench.box).map(looseSlot)}
    </div>
  );
}
