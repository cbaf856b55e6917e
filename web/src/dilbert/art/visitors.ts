/** A consultant: a suit, a lanyard and a prop. */
import type { Consultant } from "../../../generated/api";
import { consultantProp } from "./choosing";
import { box, type Drawing, outlined, placed, RED, SLATE, stripe, WHITE, YELLOW } from "./drawing";
import { head } from "./heads";
import { choose } from "./ids";
import { MOTIFS } from "./motifs";

const SUITS = [SLATE, "#35548c", "#7a4a68", "#3f7566", "#8a6a48"];

export function visitor(consultant: Consultant): Drawing {
  const { id } = consultant;
  return [
    outlined(choose(id, "suit", SUITS), "M3 46q-1-18 14-18t14 18z"),
    outlined(WHITE, "M11 28h12l-6 12z"),
    stripe(RED, 1.8, "M11.5 30l5.5 9 5.5-9"),
    outlined(YELLOW, box(13, 38, 8, 6, 1)),
    placed(0, 0.5, 0.71, head(id, choose(id, "mood", ["pleased", "beaming"] as const))),
    placed(23, 21, 0.53, MOTIFS[consultantProp(consultant)]),
  ];
}
