import type { JSX } from "preact";
import { t } from "../../shell/language";
import { type Drawing, FIGURES, ICONS } from "./drawings";

const TINTS = ["#9fd0ff", "#ffb3c1", "#c9e79a", "#ffd98a", "#d3bcff", "#9be7dc"];
const KNOWN = ["dilbert", "alice", "wally", "tina", "asok", "ratbert"];

function Paths({ drawing }: { drawing: Drawing | undefined }): JSX.Element {
  return (
    <g fill-rule="evenodd">
      {drawing?.light && <path d={drawing.light} fill="#fff" />}
      <path d={drawing?.ink} fill="#232a35" />
    </g>
  );
}

/** A character of someone's own pack gets a face and a tint from its id. */
function standsFor(character: string): string {
  if (Object.hasOwn(FIGURES, character)) return character;
  return (
    KNOWN[
      [...character].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % KNOWN.length
    ] ?? "anyone"
  );
}

export const tintOf = (character: string): string =>
  TINTS[KNOWN.indexOf(standsFor(character))] ?? "#dfe4ec";

export function Figure({ character }: { character: string | undefined }): JSX.Element {
  return (
    <svg class="figure" viewBox="-2 -2 28 28" aria-hidden="true">
      <circle
        cx={12}
        cy={12}
        r={13.2}
        fill={tintOf(character ?? "anyone")}
        stroke="#232a35"
        stroke-width={1.2}
      />
      <Paths drawing={FIGURES[standsFor(character ?? "anyone")]} />
    </svg>
  );
}

export function Pictogram({ name = "door" }: { name?: string | undefined }): JSX.Element {
  return (
    <svg class="pictogram" viewBox="-2 -2 28 28" aria-hidden="true">
      <Paths drawing={Object.hasOwn(ICONS, name) ? ICONS[name] : ICONS.door} />
    </svg>
  );
}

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
