/** The editor's state for a puzzle, with a draft that outlasts a reload. */
import { useMemo } from "preact/hooks";
import { recall, remember } from "../../shell/storage";
import { begin, edit } from "../editor/history";
import { Workbench } from "../editor/workbench";
import type { Position } from "../types";
import { useBox } from "../useBox";
import { draftKey } from "./mistakes";

export function usePuzzleBench(id: string, position: Position, keeps = () => true): Workbench {
  const box = useBox();
  return useMemo(() => {
    const key = draftKey(box, id);
    const history = edit(begin(position.pieces), recall(key, position.pieces));
    return new Workbench(box, position, history, ({ present }) => {
      if (keeps()) remember(key, present);
    });
  }, []);
}
