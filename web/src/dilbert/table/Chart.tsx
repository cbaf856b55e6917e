/** Everyone's happiness over the game, and the Boss coming down to meet it. */
import type { JSX } from "preact";
import { numeral, t } from "../../shell/language";
import { Figure, tintOf } from "../art/Figure";
import type { View } from "../types";

const [WIDTH, HEIGHT, LEFT, RIGHT] = [360, 230, 26, 40];
const FACE = 20;
// Each line has its own, so that colour is not needed to follow it.
const DASHES = ["none", "none", "12 4", "2 3", "12 3 2 3", "6 6", "2 8"];

export function Chart({
  turns,
  seats,
  at,
}: {
  turns: View[];
  seats: number;
  at: number;
}): JSX.Element {
  const lines = [
    { character: "boss", values: turns.map(({ boss }) => boss) },
    ...Array.from({ length: seats }, (_, who) => ({
      character: turns[0]?.employees[who]?.character ?? "",
      values: turns.map(({ employees }) => employees[who]?.happiness ?? 0),
    })),
  ];
  const low = Math.min(...lines.flatMap(({ values }) => values)) - 2;
  const x = (turn: number) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * turn) / Math.max(1, turns.length - 1);
  const y = (value: number) => (HEIGHT * (29 - value)) / (29 - low);
  // Each face is at the end of its line, or as near as the faces above it allow.
  const tops = new Map<string, number>();
  let free = 0;
  for (const { character, values } of lines.toSorted(
    (a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0),
  )) {
    tops.set(character, Math.max(free, y(values.at(-1) ?? 0) - FACE / 2));
    free = (tops.get(character) ?? 0) + FACE;
  }
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${Math.max(HEIGHT, free)}`}
      role="img"
      aria-label={t("chart")}
    >
      {[-20, -10, 0, 10, 20]
        .filter((value) => value > low)
        .map((value) => (
          <g key={value} class="grid">
            <path d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 4} y={y(value) + 4}>
              {numeral(value)}
            </text>
          </g>
        ))}
      <path class="now" d={`M${x(at)} 0V${HEIGHT}`} />
      {lines.map(({ character, values }, index) => {
        const points = values.map((value, turn) => `${x(turn)},${y(value)}`).join(" ");
        const top = tops.get(character) ?? 0;
        return (
          <g key={character} stroke-dasharray={DASHES[index]}>
            <path
              class="leader"
              d={`M${WIDTH - RIGHT} ${y(values.at(-1) ?? 0)}L${WIDTH - FACE} ${top + FACE / 2}`}
            />
            <polyline class="edge" points={points} />
            <polyline points={points} stroke={tintOf(character)} />
            <svg
              x={WIDTH - FACE}
              y={top}
              width={FACE}
              height={FACE}
              stroke-dasharray="none"
              aria-hidden="true"
            >
              <Figure character={character} />
            </svg>
          </g>
        );
      })}
    </svg>
  );
}
