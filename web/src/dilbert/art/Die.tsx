import type { JSX } from "preact";
import { t } from "../../shell/language";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

export function Die({ value }: { value: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={t("die-face", { value })}>
      <rect
        x={1}
        y={1}
        width={22}
        height={22}
        rx={5}
        fill="#fff"
        stroke="#232a35"
        stroke-width={1.5}
      />
      {[...(PIPS[value - 1] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          cx={6.5 + 5.5 * (pip % 3)}
          cy={6.5 + 5.5 * Math.floor(pip / 3)}
          r={2.1}
          fill="#232a35"
        />
      ))}
    </svg>
  );
}
