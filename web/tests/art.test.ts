import { describe, expect, test } from "vitest";
import ours from "../../src/dayjob/dilbert/data/pack.json";
import vocabulary from "../../src/dayjob/dilbert/pack/vocabulary.py?raw";
import type { Memo, Pack, Project, Room } from "../generated/api";
import { binder } from "../src/dilbert/art/binders";
import { consultantProp, memoMotif, memoTone, projectEmblem } from "../src/dilbert/art/choosing";
import { tintOf } from "../src/dilbert/art/Figure";
import { moodOf } from "../src/dilbert/art/faces";
import { furnish } from "../src/dilbert/art/furnishing";
import { head } from "../src/dilbert/art/heads";
import { iconDrawing } from "../src/dilbert/art/icons";
import { MOTIFS } from "../src/dilbert/art/motifs";
import { visitor } from "../src/dilbert/art/visitors";

const pack = ours as unknown as Pack;
const VERBS = [...vocabulary.matchAll(/\btag="([a-z-]+)"/g)].map(([, verb]) => verb);
const memo = (fields: object): Memo => ({ id: "a", name: "A", ...fields });
const variety = (things: unknown[]): number =>
  new Set(things.map((thing) => JSON.stringify(thing))).size;

describe("memos", () => {
  test("the server's verbs are found", () => expect(VERBS.length).toBeGreaterThan(30));

  test.each(VERBS)("%s has a picture", (verb) => {
    const effects = [{ do: verb, amount: 1, trait: "apathy", token: "a" }];
    expect(MOTIFS[memoMotif(memo({ effects }))].length).toBeGreaterThan(0);
  });

  test("those without effects have one", () => {
    expect(memoMotif(memo({ manual: true }))).toBe("pencil");
    expect(memoMotif(memo({ lasts: 2 }))).toBe("hourglass");
  });

  test.each([
    ["kind", { effects: [{ do: "happiness", amount: 2 }] }],
    ["mean", { effects: [{ do: "roll" }, { do: "happiness", who: "target", amount: -2 }] }],
    ["mean", { lasts: 2, holder: "target", perks: [{ perk: "no-memos" }] }],
    ["answer", { when: "targeted", effects: [{ do: "reflect" }] }],
    ["plain", { effects: [{ do: "restaff" }] }],
  ])("the tone is %s for %j", (tone, fields) => expect(memoTone(memo(fields))).toBe(tone));
});

test("our pack has many different pictures", () => {
  const { memos, projects, consultants = [] } = pack;
  expect(variety(memos.map(memoMotif))).toBeGreaterThan(40);
  expect(variety(projects.map(projectEmblem))).toBeGreaterThan(12);
  expect(variety(consultants.map(consultantProp))).toBeGreaterThan(12);
  expect(variety(consultants.map(visitor))).toBe(consultants.length);
});

test("a face follows happiness", () => {
  const moods = [-27, -3, 0, 4, 27].map((happiness) => moodOf(happiness));
  expect(moods).toEqual(["miserable", "glum", "neutral", "pleased", "beaming"]);
  expect([moodOf(), moodOf(27, true)]).toEqual(["neutral", "dazed"]);
});

test("unknown characters differ", () => {
  const ids = [..."123456"].map((number) => `clerk-${number}`);
  expect(variety(ids.map((id) => head(id, "neutral")))).toBe(6);
});

test.each(["constructor", "__proto__", "a".repeat(40)])("the id %s is safe", (id) => {
  const room: Room = { id, name: id, letter: "A", doors: [], icon: id };
  const project: Project = { id, name: id, staff: ["busiest"], signatures: [id] };
  const drawings = [
    head(id, "glum"),
    iconDrawing(id),
    binder(project),
    visitor({ id, name: id }),
    furnish(room, { x: 0, y: 0, width: 3, height: 1 }),
    MOTIFS[memoMotif(memo({ effects: [{ do: "send", room: id }] }))],
    MOTIFS[memoMotif(memo({ effects: [{ do: "give-token", token: id }] }))],
  ];
  for (const drawing of drawings) expect(drawing.length).toBeGreaterThan(0);
  expect(JSON.stringify(drawings) + tintOf(id)).not.toMatch(/undefined|null|NaN|function/);
});
