/** A player's build and the best one, each with its bill: side by side, or switched on a phone. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signed, t } from "../../shell/language";
import { useVerdict } from "../editor/useVerdict";
import { Bill } from "../editor/Verdict";
import { coloring } from "../floor/coloring";
import { floorKey } from "../layout";
import type { Piece, Position } from "../types";
import { BuildPicture } from "./BuildPicture";

interface Props {
  position: Position;
  /** The whole floor after the player's build. Absent if the machine was abandoned. */
  own: Piece[] | undefined;
  /** In place of "Your build". */
  ownTitle?: string | undefined;
  abandonGain?: number;
  /** Without it, the player's side stands alone. */
  best: Piece[] | undefined;
  isProven: boolean;
}

const NO_CHANGE = { revenue: 0, cost: 0, bonus: 0, bonus_before: 0, gain: 0 };

export function Comparison(props: Props): JSX.Element {
  const { floor, machine, money, pieces } = props.position;
  // A verdict is tied to one position, so another position starts afresh.
  return <Pair key={`${machine} ${money} ${floorKey(pieces)} ${floor}`} {...props} />;
}

function Pair({ position, own, ownTitle, abandonGain = 0, best, isProven }: Props): JSX.Element {
  const [chosen, setShown] = useState("best");
  const shown = best ? chosen : "own";
  const sides = [
    {
      name: "own",
      title: own ? (ownTitle ?? t("compare-own")) : t("compare-abandoned"),
      ...useBuild(position, own, abandonGain),
    },
    {
      name: "best",
      title: isProven ? t("compare-best") : t("compare-found"),
      ...useBuild(position, best),
    },
  ].slice(0, best ? 2 : 1);
  return (
    <div class="comparison">
      <div class="buttons">
        {sides.map(({ name, title, bill }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === shown}
            onClick={() => setShown(name)}
          >
            {title} <b class="score">{bill ? signed(bill.gain) : "…"}</b>
          </button>
        ))}
      </div>
      {sides.map(({ name, title, pieces, colors, bill }) => (
        <section key={name} class={name === shown ? "is-shown" : ""} data-side={name}>
          <h3>{title}</h3>
          <BuildPicture
            floor={position.floor}
            pieces={pieces}
            before={position.pieces}
            coloring={colors}
            label={title}
            machine={position.machine}
          />
          <Bill verdict={bill} />
        </section>
      ))}
    </div>
  );
}

function useBuild(position: Position, build: Piece[] | undefined, abandonGain = 0) {
  const pieces = build ?? position.pieces;
  const { judged, isCurrent } = useVerdict(position, pieces);
  return {
    pieces,
    colors: judged && coloring(judged.pieces, judged.verdict.paint),
    bill: build ? (isCurrent ? judged?.verdict : undefined) : { ...NO_CHANGE, gain: abandonGain },
  };
}
