/** Ties a workbench to its seat's draft, which other tabs and devices can change too. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../shell/game";
import { Workbench } from "../editor/workbench";
import { floorKey } from "../layout";
import type { Position } from "../types";
import { useBox } from "../useBox";
import { draftPieces } from "./draft";
import { keepHistory, resume } from "./resume";

/** For the life of one prompt. */
export function useBench(session: Session, position: Position): Workbench {
  const box = useBox();
  const { id, seat, prompt } = session.table;
  const round = [`${id}/${seat}`, prompt?.id ?? ""] as const;
  const newest = () => draftPieces(box, session.draft(), position);
  const bench = useMemo(
    () =>
      new Workbench(box, position, resume(...round, position, newest()), (history) => {
        keepHistory(...round, history);
        session.keepDraft({ type: "build", pieces: history.present });
      }),
    [],
  );

  useLayoutEffect(() => {
    const pieces = newest();
    if (!pieces || floorKey(pieces) === floorKey(bench.pieces)) return;
    bench.adopt(pieces);
    keepHistory(...round, bench.history.value);
  }, [session.draft()]);

  const isHandingIn = ["build", "abandon"].includes(`${session.sending?.type}`);
  useLayoutEffect(() => {
    bench.isLocked.value = isHandingIn;
  }, [isHandingIn]);
  return bench;
}
