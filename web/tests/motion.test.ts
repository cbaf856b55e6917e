import { expect, test } from "vitest";
import { FUNNER } from "../src/factory/boxes";
import { begin, edit, redo, undo } from "../src/factory/editor/history";
import { flowOf } from "../src/factory/floor/flow";
import { pieces } from "../src/factory/floor/notation";
import { Layout } from "../src/factory/layout";
import { editCue } from "../src/factory/motion/changes";

test.each([
  ["settle", "d2 6/0", "d2 6/0, c2 red"],
  ["settle", "d2 6/0", "d2 6/1"],
  ["join", "d2 6/0", "d2 6/0, e2 W-E"],
  ["join", "e2 W-E", "e2 W-E-SE"],
  ["erase", "d2 6/0, c2 red", "d2 6/0"],
  ["erase", "e2 W-E-SE, e3 NW-E", "e2 W-E"],
  [undefined, "d2 6/0", "d2 6/0"],
])("%s answers an edit from %s to %s", (cue, before, after) => {
  const was = begin(pieces(before));
  expect(editCue(was, edit(was, pieces(after)))).toBe(cue);
});

test("undo and redo have sounds of their own, and a reset is not an undo", () => {
  const start = begin(pieces("d2 6/0"));
  const edited = edit(start, pieces("d2 6/0, c2 red"));
  const undone = undo(edited);
  expect(editCue(edited, undone)).toBe("undo");
  expect(editCue(undone, redo(undone))).toBe("redo");
  expect(editCue(edited, edit(edited, start.present))).toBe("erase");
});

test("product runs from its source, in the whole networks alone", () => {
  const layout = new Layout(FUNNER, pieces("d2 6/0, c2 W-E, b2 red, e2 W-E, f2 output/W"));
  const flow = flowOf(layout, [{ at: "d2", side: "W" }]);
  expect([...flow.filled].sort()).toEqual(["b2 supply red", "c2 pipe E-W"]);
  expect([...flow.inflows]).toEqual([["c2 pipe E-W", "W"]]);
  expect(flowOf(layout).inflows.get("f2 output W")).toBe("W");
  expect(flowOf(layout, []).filled.size).toBe(0);
});
