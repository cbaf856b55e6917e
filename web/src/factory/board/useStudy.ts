/** Keeps the board in the address, so that a reload loses nothing and Back undoes a large change. */

import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../shell/storage";
import type { Box } from "../box";
import { recent } from "../editor/history";
import { useBox } from "../useBox";
import { fragment } from "./link";
import { readLink } from "./readLink";
import { emptyStudy, positionOf, type Study, studyOf } from "./study";

const lastBoardKey = (box: Box): string => `${box.storagePrefix}board`;

export interface Keeper {
  study: Study;
  /** Counts the large changes, after which an editor must start again. */
  epoch: number;
  /** A small change, such as an edit. */
  amend(study: Study): void;
  /** A large one. The board as it was stays in the browser's history. */
  replace(study: Study): void;
  /** Leave the board as it is in the browser's history, before a small change that loses work. */
  checkpoint(): void;
}

const fragmentOf = (box: Box, study: Study): string =>
  fragment(box, positionOf(study), study.build.present);

function load(box: Box): Study | "damaged" | "newer" {
  const given = location.hash.slice(1);
  if (!given) return recall(lastBoardKey(box), emptyStudy(box));
  // A link has no room for the step or for undo, so these ride along in the history's entry.
  if (history.state?.fragment === given) return history.state.study;
  const linked = readLink(box, given);
  return typeof linked === "string" ? linked : studyOf(linked.position, linked.build);
}

function show(box: Box, study: Study, how: "pushState" | "replaceState"): Study {
  const short = { ...study, before: recent(study.before), build: recent(study.build) };
  const state = { fragment: fragmentOf(box, study), study: short };
  try {
    history[how](state, "", `${location.pathname}#${state.fragment}`);
  } catch {
    // Safari refuses after a hundred quick changes. The next one catches up.
  }
  return short;
}

export function useStudy(): Omit<Keeper, "study"> & { study: ReturnType<typeof load> } {
  const box = useBox();
  const [{ study, epoch }, setShown] = useState(() => ({ study: load(box), epoch: 0 }));

  useLayoutEffect(() => {
    const here = location.pathname;
    if (typeof study !== "string") show(box, study, "replaceState");
    function onTravel(): void {
      if (location.pathname !== here) return;
      setShown((last) => ({ study: load(box), epoch: last.epoch + 1 }));
    }
    addEventListener("popstate", onTravel);
    return () => removeEventListener("popstate", onTravel);
  }, []);

  function change(next: Study, isLarge: boolean): void {
    remember(lastBoardKey(box), show(box, next, isLarge ? "pushState" : "replaceState"));
    setShown((last) => ({ study: next, epoch: last.epoch + Number(isLarge) }));
  }

  return {
    study,
    epoch,
    amend: (next) => change(next, false),
    replace: (next) => change(next, true),
    checkpoint: () => history.pushState(history.state, "", location.href),
  };
}
