/** Each colour has a shape of its own, so that colour is never the only signal. */
import type { JSX } from "preact";
import type { Color } from "../types";

// No game has both yellow and orange.
const TRIANGLE = "M-1.6-12.5Q0-14.5 1.6-12.5L12.4 6.5Q13.2 9 10.6 9H-10.6Q-13.2 9-12.4 6.5Z";

const OUTLINES: Record<Color, string> = {
  red: "M0-10A10 10 0 1 0 0 10A10 10 0 1 0 0-10Z",
  yellow: TRIANGLE,
  orange: TRIANGLE,
  green: "M-7.5-9H7.5Q9-9 9-7.5V7.5Q9 9 7.5 9H-7.5Q-9 9-9 7.5V-7.5Q-9-9-7.5-9Z",
  blue: "M0-12.5L12.5 0L0 12.5L-12.5 0Z",
  black: "M-5.5-9.5H5.5L11 0L5.5 9.5H-5.5L-11 0Z",
};

interface Props {
  color: Color;
  /** Roughly the radius. */
  size: number;
  class: string;
}

export function Shape({ color, size, class: look }: Props): JSX.Element {
  return (
    <path class={`${look} is-${color}`} d={OUTLINES[color]} transform={`scale(${size / 10})`} />
  );
}
