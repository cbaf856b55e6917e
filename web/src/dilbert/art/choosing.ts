/** Which picture a card gets. It goes by what the card does, so that any pack is illustrated. */
import type { Consultant, Happiness, Memo, Perk, Project, Trigger } from "../../../generated/api";
import { choose, lookUp } from "./ids";
import type { Motif } from "./motifs";

type Effect = NonNullable<Memo["effects"]>[number];
type Tone = "kind" | "mean" | "answer" | "plain";

const PERKS: Record<Perk["perk"], Motif> = {
  "cannot-win": "noEntry",
  "memo-proof": "shield",
  motivation: "fullBattery",
  "no-memos": "padlock",
  "no-running": "cone",
  "safe-running": "coffee",
  score: "trophy",
  "sure-footed": "shield",
  "thick-skin": "umbrella",
  "through-walls": "exit",
  "work-tokens": "ballAndChain",
};

const MOMENTS: Partial<Record<Trigger["on"], Motif>> = {
  hallway: "signpost",
  kill: "trophy",
  knock: "glove",
  knocked: "peel",
  memo: "magnifier",
  run: "coffee",
  sign: "signature",
  staffed: "orgChart",
  stay: "clock",
};

const whoOf = (effect: Effect): string => ("who" in effect && effect.who) || "you";

function moodMotif(effect: Happiness): Motif {
  const who = whoOf(effect);
  const crowd = /^(everyone|others|team|men|women|in-|said-|knocked)/.test(who);
  const nearby = who === "neighbours" || who === "roommates";
  if (effect.per) return effect.per === "memo" ? "tray" : "clock";
  if (effect.amount >= 0) {
    if (who === "you") return "cake";
    return crowd || nearby ? "pizza" : "heart";
  }
  if (who === "sender") return "glove";
  if (nearby) return "megaphone";
  return crowd ? "storm" : "tack";
}

const VERBS = {
  ask: "question",
  assign: "ballAndChain",
  cancel: "noEntry",
  "close-room": "cone",
  consultant: "briefcase",
  discard: "burning",
  dismiss: "dismissal",
  draw: "tray",
  "drop-token": "lostGift",
  dump: "dumpedWork",
  excuse: "umbrella",
  hurry: "coffee",
  "knock-down": "peel",
  leave: "exit",
  manual: "pencil",
  reflect: "uTurn",
  restaff: "orgChart",
  review: "magnifier",
  roll: "die",
  salvage: "bin",
  scrap: "shredder",
  sign: "signature",
  "stand-in": "standIn",
  "stand-up": "firstAid",
  steal: "magnet",
  "swap-hands": "swappedNotes",
  "swap-places": "swappedPawns",
  unsign: "eraser",
} as const;
const TRAITS = { apathy: "pillow", incompetence: "spill", offensiveness: "fish" } as const;

function effectMotif(effect: Effect): Motif {
  switch (effect.do) {
    case "happiness":
      return moodMotif(effect);
    case "trait":
      if (effect.trait !== "motivation") return TRAITS[effect.trait];
      return effect.amount < 0 ? "flatBattery" : "fullBattery";
    case "cubicle":
      return effect.amount < 0 ? "hotSeat" : "windowSeat";
    case "boss":
    case "boss-pace":
      return effect.amount < 0 ? "bossNapping" : "bossRushing";
    case "send":
      return lookUp<Motif>({ heck: "flames", restroom: "roll" }, effect.room ?? "") ?? "signpost";
    case "give-token":
      return lookUp<Motif>({ donut: "donut", plant: "plant" }, effect.token) ?? "gift";
    default:
      return VERBS[effect.do];
  }
}

function perkMotif({ perk, amount = 1 }: Perk): Motif {
  return perk === "motivation" && amount < 0 ? "flatBattery" : PERKS[perk];
}

export function memoMotif(memo: Memo): Motif {
  const [first, second] = memo.effects ?? [];
  if (!first) {
    const perk = memo.perks?.[0];
    if (perk) return perkMotif(perk);
    return memo.lasts ? "hourglass" : "pencil";
  }
  if (memo.when === "review" && first.do === "excuse") return "hourglass";
  const motif = effectMotif(first);
  const profits = second?.do === "happiness" && second.amount > 0 && whoOf(second) === "you";
  return motif === "tack" && profits ? "trophy" : motif;
}

/** 1 if it is good for those whom it touches, -1 if bad, and 0 if that depends. */
function worth(effect: Effect): number {
  if (effect.do === "happiness" || effect.do === "cubicle") return Math.sign(effect.amount);
  if (effect.do === "trait" && effect.trait === "motivation") return Math.sign(effect.amount);
  if (/^(draw|excuse|hurry|leave|sign|stand-)/.test(effect.do)) return 1;
  if (/^(assign|discard|dump|knock-down|steal|unsign)/.test(effect.do)) return -1;
  return effect.do === "send" && whoOf(effect) !== "you" ? -1 : 0;
}

export function memoTone(memo: Memo): Tone {
  const { when = "turn", effects = [] } = memo;
  if (when !== "turn") return "answer";
  const harms = (effect: Effect) =>
    worth(effect) < 0 && (whoOf(effect) !== "you" || effect.do === "unsign");
  if (effects.some(harms)) return "mean";
  if (memo.lasts && memo.perks?.length) return memo.holder === "target" ? "mean" : "kind";
  const [first] = effects;
  return first && (worth(first) > 0 || first.do === "give-token") ? "kind" : "plain";
}

export function consultantProp({ id, perks = [], triggers = [], effects = [] }: Consultant): Motif {
  const [trigger] = triggers;
  const moment = trigger && MOMENTS[trigger.on];
  if (moment) return moment;
  if (perks[0]) return perkMotif(perks[0]);
  const effect = trigger?.effects[0] ?? effects[0];
  if (effect?.do === "cubicle") return "plant";
  if (effect?.do === "ask") return choose(id, "prop", ["question", "megaphone"] as const);
  return effect ? effectMotif(effect) : "briefcase";
}

/** Icons, and the office words that call for them. */
const TOPICS = Object.entries({
  flame: /\b(fire|crisis|urgent|scapegoat)\b/,
  donut: /\b(party|snack|lunch|food)\b/,
  mug: /\b(weekend|coffee|overtime)\b/,
  calendar: /\b(meeting|roadmap|schedule|deadline)\b/,
  chatter: /\b(customer|culture|knowledge|team)\b/,
  pen: /\b(logo|statement|rename|design)\b/,
  memo: /\b(paper\w*|version|report)\b/,
  desk: /\b(office|plan|desk)\b/,
  gear: /\b(ai|engineering|product)\b/,
  plant: /\b(forgotten|green|overseas)\b/,
  server: /\b(it|system|migration|data|software)\b/,
  calculator: /\b(accounting|finance|audit|cost|budget)\b/,
  scales: /\b(legal|contract|compliance)\b/,
  megaphone: /\b(marketing|sales|launch|brand)\b/,
  clipboard: /\b(hr|survey|training)\b/,
  briefcase: /\bconsultants?\b/,
  chart: /\b(boss|strategy|growth)\b/,
});

/** The name of an icon. */
export function projectEmblem({ id, signatures, staff }: Project): string {
  const topics = [id, ...signatures].map((words) => TOPICS.find(([, topic]) => topic.test(words)));
  return (topics.find(Boolean) ?? choose(staff.join(), "emblem", TOPICS))[0];
}
