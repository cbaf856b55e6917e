import { expect, test } from "vitest";
import { judge } from "../src/factory/review/judgement";

// The player's build (undefined abandons), abandoning, the solver's build; the verdict and the loss.
test.each([
  [9, 0, 9, "matched", 0],
  [4, -2, 9, "missed", 5],
  [undefined, -2, 9, "missed", 11],
  [undefined, -2, -1, "missed", 1],
  [-1, -2, -1, "matched", 0],
  [-1, 0, -1, "better-abandoned", 1],
  [-3, 0, -1, "better-abandoned", 3],
  [undefined, -2, -2, "rightly-abandoned", 0],
  [undefined, -2, null, "no-fit", 0],
  [10, 0, 9, "ahead", 0],
  [3, 0, null, "ahead", 0],
])(
  "%s, with abandoning at %s and a build at %s, is %s by %s",
  (own, abandonGain, gain, kind, loss) => {
    const choice = { isBuilt: own !== undefined, gain: own ?? abandonGain, abandonGain };
    expect(judge(choice, { gain, proven: false })).toMatchObject({ kind, loss, proven: false });
  },
);
