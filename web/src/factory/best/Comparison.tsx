/** Builds of one position, each with its bill: side by side, or switched on a phone. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signed, t } from "../../shell/language";
import { useVerdict } from "../editor/useVerdict";
import { Bill } from "../editor/Verdict";
import { coloring } from "../floor/coloring";
import { Outline } from "../floor/Outline";
import { floorKey } from "../layout";
import type { Cell, Piece, Position } from "../types";
import { BuildPicture } from "./BuildPicture";

export interface Side {
  name: "own" | "best";
  title: string;
  /** The whole floor after, or null if the machine is abandoned. */
  build: Piece[] | null;
  gain: number;
  /** What the later rounds are expected to add. */
  outlook?: number;
  /** Cells that show a reason. */
  marks?: Cell[];
}

interface Props {
  position: Position;
  sides: Side[];
  /** The one that a phone shows first. */
  first?: Side["name"];
}

const NO_CHANGE = { revenue: 0, cost: 0, bonus: 0, bonus_before: 0, gain: 0 };

export function Comparison(props: Props): JSX.Element {
  const { floor, machine, money, pieces } = props.position;
  // A verdict is tied to one position, so another position starts afresh.
  return <Sides key={`${machine} ${money} ${floorKey(pieces)} ${floor}`} {...props} />;
}

function Sides({ position, sides, first = "best" }: Props): JSX.Element {
  const [chosen, setShown] = useState<Side["name"] | undefined>(undefined);
  const shown = sides.find(({ name }) => name === (chosen ?? first)) ?? sides[0];
  return (
    <div class="comparison" data-sides={sides.length}>
      {sides.length > 1 && (
        <div class="buttons">
          {sides.map((side) => (
            <button
              key={side.name}
              type="button"
              aria-pressed={side === shown}
              onClick={() => setShown(side.name)}
            >
              <Heading {...side} />
            </button>
          ))}
        </div>
      )}
      {sides.map((side) => (
        <Shown key={side.name} position={position} side={side} isShown={side === shown} />
      ))}
    </div>
  );
}

function Heading({ title, gain, outlook }: Side): JSX.Element {
  return (
    <>
      {title} <b class="score">{signed(gain)}</b>{" "}
      {Boolean(outlook) && <small>{t("compare-later", { later: Math.round(outlook ?? 0) })}</small>}
    </>
  );
}

function Shown(props: { position: Position; side: Side; isShown: boolean }): JSX.Element {
  const { position, side } = props;
  const pieces = side.build ?? position.pieces;
  const { judged, isCurrent } = useVerdict(position, pieces);
  const bill = isCurrent ? judged?.verdict : undefined;
  return (
    <section class={props.isShown ? "is-shown" : ""} data-side={side.name}>
      <h3>
        <Heading {...side} />
      </h3>
      <BuildPicture
        floor={position.floor}
        pieces={pieces}
        before={position.pieces}
        coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
        label={side.title}
        machine={position.machine}
      >
        {side.marks?.map((cell) => (
          <Outline key={cell} class="reason-mark" of={cell} data-reason={cell} />
        ))}
      </BuildPicture>
      {Boolean(side.marks?.length) && (
        <p class="spoken">{t("compare-marked", { cells: side.marks?.join(", ") ?? "" })}</p>
      )}
      <Bill verdict={side.build ? bill : { ...NO_CHANGE, gain: side.gain }} />
    </section>
  );
}
