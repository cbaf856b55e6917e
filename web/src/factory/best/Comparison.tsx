/** A player's build and the best one, each with its bill: side by side, or switched on a phone. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signed, t } from "../../shell/language";
import { useVerdict } from "../editor/useVerdict";
import { Bill } from "../editor/Verdict";
import { coloring, Floor } from "../floor/Floor";
import { floorKey } from "../layout";
import type { Piece, Position } from "../types";

interface Props {
  position: Position;
  /** The whole floor after the player's build. Absent if the machine was abandoned. */
  own: Piece[] | undefined;
  best: Piece[];
  isProven: boolean;
}

const NO_CHANGE = { revenue: 0, cost: 0, bonus: 0, bonus_before: 0, gain: 0 };

export function Comparison(props: Props): JSX.Element {
  const { machine, money, pieces } = props.position;
  // A verdict is tied to one position, so another position starts afresh.
  return <Pair key={`${machine} ${money} ${floorKey(pieces)}`} {...props} />;
}

function Pair({ position, own, best, isProven }: Props): JSX.Element {
  const [shown, setShown] = useState("best");
  const sides = [
    {
      name: "own",
      title: own ? t("compare-own") : t("compare-abandoned"),
      ...useBuild(position, own),
    },
    {
      name: "best",
      title: isProven ? t("compare-best") : t("compare-found"),
      ...useBuild(position, best),
    },
  ];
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
      {sides.map(({ name, title, pieces, machineAt, colors, bill }) => (
        <section key={name} class={name === shown ? "is-shown" : ""} data-side={name}>
          <h3>{title}</h3>
          <Floor
            floor={position.floor}
            pieces={pieces}
            before={position.pieces}
            coloring={colors}
            label={title}
            selected={machineAt}
            isRunning
          />
          <Bill verdict={bill} />
        </section>
      ))}
    </div>
  );
}

function useBuild(position: Position, build: Piece[] | undefined) {
  const pieces = build ?? position.pieces;
  const { judged } = useVerdict(position, pieces);
  return {
    pieces,
    // A machine hides the tint of its hex, so the new one gets an outline.
    machineAt: pieces.find((piece) => piece.kind === "machine" && piece.id === position.machine)
      ?.at,
    colors: judged && coloring(judged.pieces, judged.verdict.paint),
    bill: build ? judged?.verdict : NO_CHANGE,
  };
}
