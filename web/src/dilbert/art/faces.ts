/** Faces, for a head whose middle is at 24, 27. */
import { type Drawing, flat, INK, line, outlined, oval, RED, stripe, WHITE } from "./drawing";

export type Mood = "miserable" | "glum" | "neutral" | "pleased" | "beaming" | "dazed";

/** The steps are close together because most games stay within -8 to 14. */
export function moodOf(happiness = 0, isDown = false): Mood {
  if (isDown) return "dazed";
  if (happiness <= -6) return "miserable";
  if (happiness <= -2) return "glum";
  if (happiness < 3) return "neutral";
  return happiness < 8 ? "pleased" : "beaming";
}

const bold = (d: string) => stripe(INK, 2.3, d);
const EYES = flat(INK, oval(18.5, 27, 2, 2.4) + oval(29.5, 27, 2, 2.4));
const CHEEKS = flat("#ff6b6b88", oval(14, 31.5, 2.7) + oval(34, 31.5, 2.7));

export const FACES: Record<Mood, Drawing> = {
  miserable: [
    stripe("#3da5ff", 3.6, "M16 28l-1.5 8M32 28l1.5 8"),
    bold("M14.5 27.5l6.5-2.5M33.5 27.5l-6.5-2.5"),
    outlined(INK, "M19 37.5a5 6.5 0 0 1 10 0z"),
  ],
  glum: [EYES, line("M14.5 25.5l6-2.5M33.5 25.5l-6-2.5"), bold("M19 36.5q5-6 10 0")],
  neutral: [EYES, bold("M20 34.5h8")],
  pleased: [CHEEKS, EYES, bold("M18 32.5q6 7 12 0")],
  beaming: [
    CHEEKS,
    bold("M15.5 27q3-4.5 6 0M26.5 27q3-4.5 6 0"),
    outlined(INK, "M16.5 31h15a7.5 8 0 0 1-15 0z"),
    flat(WHITE, "M17.5 31.6h13l-.7 2.6h-11.6z"),
    flat(RED, oval(24, 37.3, 3, 1.4)),
  ],
  dazed: [bold("M16 24.5l5 5m0-5l-5 5M27 24.5l5 5m0-5l-5 5"), line("M18 35q2-3 4 0t4 0 4 0")],
};
