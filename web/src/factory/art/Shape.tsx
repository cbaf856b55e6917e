/** Each colour has a shape of its own, so that colour is never the only signal. */
import type { JSX } from "preact";
import type { Color } from "../types";
import { MEASURES, SHAPES } from "./kit";

interface Props {
  color: Color;
  /** Roughly the radius. */
  size: number;
  class: string;
}

export function Shape({ color, size, class: look }: Props): JSX.Element {
  return (
    <path
      class={`${look} is-${color}`}
      d={SHAPES[color]}
      transform={`scale(${size / 10})`}
      stroke-width={MEASURES.badge_rim}
    />
  );
}
