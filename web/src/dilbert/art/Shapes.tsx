import type { JSX } from "preact";
import { type Drawing, INK } from "./drawing";

const render = (drawing: Drawing): JSX.Element[] =>
  drawing.map((part, index) =>
    "parts" in part ? (
      <g key={index} transform={part.transform}>
        {render(part.parts)}
      </g>
    ) : (
      <path key={index} {...part} />
    ),
  );

interface Props {
  drawing: Drawing;
  ink?: string;
  /** The width of the outlines. */
  pen?: number;
}

export function Shapes({ drawing, ink = INK, pen = 1.8 }: Props): JSX.Element {
  return (
    <g
      stroke={ink}
      stroke-width={pen}
      stroke-linecap="round"
      stroke-linejoin="round"
      fill-rule="evenodd"
    >
      {render(drawing)}
    </g>
  );
}
