import type { JSX } from "preact";
import { iconDrawing } from "./icons";
import { Shapes } from "./Shapes";

export function Pictogram({ name = "door" }: { name?: string | undefined }): JSX.Element {
  return (
    <svg class="pictogram" viewBox="-2 -2 28 28" aria-hidden="true">
      <Shapes drawing={iconDrawing(name)} />
    </svg>
  );
}
