/** Everyone's happiness over the game, and the Boss coming down to meet it. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Figure, tintOf } from "../art/Figure";
import type { View } from "../types";

const [WIDTH, HEIGHT, LEFT, RIGHT] = [360, 230, 26, 40];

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
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("chart")}>
      {[-20, -10, 0, 10, 20]
        .filter((value) => value > low)
        .map((value) => (
          <g key={value} class="grid">
            <path d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 4} y={y(value) + 4}>
              {value}
            </text>
          </g>
        ))}
      <path class="now" d={`M${x(at)} 0V${HEIGHT}`} />
      {lines.map(({ character, values }, index) => {
        const points = values.map((value, turn) => `${x(turn)},${y(value)}`).join(" ");
        return (
          <g key={character}>
            <polyline class="edge" points={points} />
            <polyline points={points} stroke={tintOf(character)} />
            <svg
              x={WIDTH - RIGHT + (index % 2) * 18}
              y={y(values.at(-1) ?? 0) - 10}
              width={20}
              height={20}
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
