/** What follows a finished solo game. */
import type { JSX } from "preact";
import type { GameRecord } from "../../shell/api";
import type { Story } from "../types";

interface Props {
  record: GameRecord;
  seat: number | null;
  story: Story;
}

export function SoloAfterword(_: Props): JSX.Element | null {
  return null;
}
