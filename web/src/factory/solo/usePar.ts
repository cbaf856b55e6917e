/** Asks for the bot's line and the best one on a deal. Nothing else waits for the answer. */

import { useEffect, useState } from "preact/hooks";
import type { Par } from "../../../generated/api";
import { mayPass, request } from "../../shell/api";
import { recall, remember } from "../../shell/storage";
import type { Box } from "../box";
import { useBox } from "../useBox";
import { type Deal, dealKey } from "./deal";

// It may wait behind others' deals.
const PATIENCE_SECONDS = 180;
const RETRIES_MS = [3000, 10_000, 30_000];
// An answer takes the server seconds, so a reload does not ask again.
const KEPT = 4;

const key = (box: Box): string => `${box.storagePrefix}pars`;
const kept = (box: Box): [string, Par][] => recall(key(box), []);

/** `deal` must stay the same for the life of the component. */
export function usePar(deal: Deal): { par: Par | undefined; error: unknown; retry: () => void } {
  const box = useBox();
  const [par, setPar] = useState(() => new Map(kept(box)).get(dealKey(deal)));
  const [error, setError] = useState<unknown>(undefined);
  const [failures, setFailures] = useState(0);

  function retry(): void {
    setError(undefined);
    setFailures(failures + 1);
  }

  useEffect(() => {
    if (par) return undefined;
    const asking = new AbortController();
    const { signal } = asking;
    let timer: number | undefined;
    const extras = { body: deal, seconds: PATIENCE_SECONDS, signal };
    request<Par>("POST", box.query("par"), extras).then(
      (answer) => {
        remember(key(box), [...kept(box), [dealKey(deal), answer]].slice(-KEPT));
        setPar(answer);
      },
      (failure) => {
        if (signal.aborted) return;
        setError(failure);
        const pause = RETRIES_MS[failures];
        if (pause && mayPass(failure)) timer = window.setTimeout(retry, pause);
      },
    );
    return () => {
      clearTimeout(timer);
      // Hanging up frees the server's worker.
      asking.abort();
    };
  }, [failures]);

  return { par, error, retry };
}
