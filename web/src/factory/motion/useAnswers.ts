/** Answers each edit with a sound and a movement, and each network that becomes whole. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Workbench } from "../editor/workbench";
import type { Flow } from "../floor/flow";
import { except } from "../layout";
import { editCue } from "./changes";
import { play } from "./cues";
import { settle } from "./effects";

/** Runs when a value has changed and the page shows it. `undefined` is passed over. */
export function useOnChange<T>(value: T | undefined, answer: (was: T, now: T) => void): void {
  const last = useRef<T | undefined>(undefined);
  useLayoutEffect(() => {
    if (value === undefined) return;
    if (last.current !== undefined && last.current !== value) answer(last.current, value);
    last.current = value;
  }, [value]);
}

/** `flow` is absent until the verdict is about the floor as it stands. */
export function useAnswers(
  bench: Workbench,
  floor: RefObject<SVGSVGElement | null>,
  flow: Flow | undefined,
  isLegal: boolean,
): void {
  useOnChange(bench.history.value, (was, now) => {
    const cue = editCue(was, now);
    if (cue) play(cue);
    if (!floor.current || cue === "erase") return;
    for (const piece of except(now.present, was.present)) settle(floor.current, piece);
  });
  useOnChange(bench.snag.value ?? "", (_, snag) => snag && play("snag"));
  useOnChange(bench.machine, (was, now) => {
    if (!was.at && !now.at && was.turn !== now.turn) play("settle");
  });
  useOnChange(flow, (was, now) => {
    if ([...now.ports].some((port) => !was.ports.has(port))) play(isLegal ? "legal" : "whole");
  });
}
