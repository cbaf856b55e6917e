/**
 * A screen that stages events runs behind its table. The shell lets it catch up before it chimes,
 * passes the device on, or shows the result.
 */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { TableView } from "../api";

const toldVersion = signal<number | undefined>(undefined);

export const isTelling = (table: TableView): boolean =>
  (toldVersion.value ?? table.version) < table.version;

/** For such a screen to say whether it has shown all that has happened. */
export function useTold(table: TableView | undefined, isTold: boolean): void {
  useLayoutEffect(() => {
    if (table && isTold) toldVersion.value = table.version;
  }, [table?.version, isTold]);
  useLayoutEffect(
    () => () => {
      toldVersion.value = undefined;
    },
    [],
  );
}
