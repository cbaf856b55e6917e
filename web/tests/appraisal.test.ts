import { expect, test } from "vitest";
import { appraise } from "../src/factory/best/appraisal";

test.each([
  [9, 9, true, "matched"],
  [0, 0, true, "matched"],
  [4, 9, true, "missed"],
  [undefined, 0, true, "missed"],
  [undefined, null, true, "no-fit"],
  [undefined, -2, true, "only-loss"],
  [-2, -2, true, "only-loss"],
  [9, 9, false, "matched-found"],
  [10, 9, false, "beat-found"],
  [3, null, false, "beat-found"],
  [4, 9, false, "missed-found"],
  [-2, -2, false, "missed-found"],
  [undefined, -2, false, "missed-found"],
  [undefined, null, false, "none-found"],
])("a gain of %s against %s (proven: %s) is %s", (own, gain, proven, appraisal) => {
  expect(appraise(own, { gain, proven })).toBe(appraisal);
});
