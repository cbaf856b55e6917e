import type { JSX } from "preact";
import { outlined, oval } from "./drawing";
import { moodOf } from "./faces";
import { head } from "./heads";
import { lookUp, numberFor } from "./ids";
import { Shapes } from "./Shapes";

const TINTS: Record<string, string> = {
  dilbert: "#9fd0ff",
  alice: "#ffb3c1",
  wally: "#c9e79a",
  tina: "#ffd98a",
  asok: "#d3bcff",
  ratbert: "#9be7dc",
  ted: "#dfe4ec",
  anyone: "#dfe4ec",
  boss: "#5b667a",
};

export const tintOf = (character: string): string =>
  lookUp(TINTS, character) ?? `hsl(${numberFor(character, "tint", 360)} 80% 78%)`;

interface Props {
  character: string | undefined;
  happiness?: number | undefined;
  isDown?: boolean | undefined;
}

export function Figure({ character = "anyone", happiness, isDown }: Props): JSX.Element {
  const disc = outlined(tintOf(character), oval(24, 24, 23));
  return (
    <svg class="figure" viewBox="0 0 48 48" aria-hidden="true">
      <Shapes drawing={[disc, ...head(character, moodOf(happiness, isDown))]} pen={1.6} />
    </svg>
  );
}
