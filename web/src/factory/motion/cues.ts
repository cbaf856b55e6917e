/** What the factory sounds and feels like. */
import { notes, sound, type Tone, vibrate } from "../../shell/sound";

const knock = (hertz: number, to: number, lasts: number, at = 0): Tone => ({
  hertz,
  to,
  lasts,
  at,
  wave: "triangle",
  volume: 0.06,
});
const later = (seconds: number, tones: Tone[]): Tone[] =>
  tones.map((tone) => ({ ...tone, at: seconds + (tone.at ?? 0) }));

const ENGINE: Tone = { hertz: 110, to: 330, lasts: 0.35, wave: "triangle", volume: 0.08 };

// Those that may come together are set apart in time.
export const TONES = {
  settle: [knock(420, 170, 0.05)],
  join: [knock(620, 700, 0.03), knock(930, 1000, 0.05, 0.045)],
  erase: [{ hertz: 640, to: 210, lasts: 0.11 }],
  undo: notes([494, 392], 0.04),
  redo: notes([392, 494], 0.04),
  snag: [knock(170, 150, 0.06), knock(170, 130, 0.08, 0.09)],
  whole: later(0.08, notes([659, 880], 0.06, { volume: 0.03 })),
  legal: later(0.08, notes([659, 880, 1109], 0.06, { volume: 0.03 })),
  start: [ENGINE, knock(220, 110, 0.06)],
  chain: later(0.2, notes([523, 659, 784, 1047], 0.06)),
  earn: later(0.7, notes([1319, 1760], 0.07, { volume: 0.025 })),
  lose: later(0.7, notes([311, 233], 0.09)),
  count: [{ hertz: 440, lasts: 0.1, volume: 0.06 }],
  reveal: [knock(440, 1320, 0.09)],
  grab: [knock(300, 90, 0.1)],
  taken: [knock(260, 200, 0.04)],
  ending: [ENGINE, ...later(0.3, notes([392, 523, 659, 784, 1047], 0.11))],
} satisfies Record<string, Tone[]>;

export type Cue = keyof typeof TONES;

const GRAB_MS = 25;

export function play(cue: Cue): void {
  // A tab that follows another's edits should not echo them.
  if (document.hidden) return;
  sound(TONES[cue]);
  if (cue === "grab") vibrate(GRAB_MS);
}
