/** A day's board, asked for again now and then while it can change. */
import { useEffect, useState } from "preact/hooks";
import { type DailyBoard, request } from "../api";
import { useLoaded } from "../Loading";

const PAR_SECONDS = 2;
const USUAL_SECONDS = 30;

export function useBoard(path: string): { value?: DailyBoard; error?: unknown } {
  const [looks, setLooks] = useState(0);
  const loaded = useLoaded(() => request<DailyBoard>("GET", path), [path, looks]);
  useEffect(() => {
    const board = loaded.value;
    const seconds = board?.par_pending
      ? PAR_SECONDS
      : Math.min(USUAL_SECONDS, board?.seconds_left ?? 0);
    const timer = seconds ? setTimeout(() => setLooks(looks + 1), seconds * 1000) : undefined;
    return () => clearTimeout(timer);
  }, [loaded]);
  return loaded;
}
