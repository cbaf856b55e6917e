/** A few quiet sounds. */
import { notes, sound, type Tone } from "../../shell/sound";
import { type Beat, MS_A_STEP } from "./beats";

const DIE = notes([310, 420, 270, 380, 240], 0.07, { wave: "triangle", lasts: 0.04 });
const CARD: Tone[] = [{ hertz: 500, to: 1100, lasts: 0.1, wave: "triangle", volume: 0.025 }];
const STAMP: Tone[] = [{ hertz: 190, to: 70, lasts: 0.14, volume: 0.09 }];

export function soundOf(beat: Beat, seat: number | null): void {
  const [{ kind, who, path = [] }] = beat;
  const change = beat.find(
    (each) => each.kind === "happiness" && (seat === null || each.who === seat),
  );
  if (change) sound(notes((change.amount ?? 0) > 0 ? [523, 784] : [311, 233], 0.09));
  else if (kind === "move") {
    const steps = path.slice(1).map((_, step) => (step % 2 ? 150 : 175));
    sound(notes(steps, MS_A_STEP / 1000, { wave: "triangle", lasts: 0.04, volume: 0.03 }));
  } else if (["run", "roll", "table"].includes(kind)) sound(DIE);
  else if (["play", "project", "consultant"].includes(kind)) sound(CARD);
  else if (["sign", "cancel", "knock-down"].includes(kind)) sound(STAMP);
  else if (kind === "kill") sound(notes([523, 659, 784], 0.07));
  else if (kind === "turn" && who === undefined)
    sound(notes([147, 139, 131], 0.16, { wave: "triangle" }));
  else if (kind === "end") sound(notes([392, 523, 659, 784, 1047], 0.13));
}
