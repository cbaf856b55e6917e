/** Asks the solver while its dialog is open. Closing it hangs up, which cancels the search. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, request } from "../../shell/api";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { explain } from "../../shell/Notice";
import { moveNotes } from "../best/moves";
import type { Box } from "../box";
import { setupFaults } from "../editor/setupBench";
import { useVerdict } from "../editor/useVerdict";
import type { Piece, Position, Solution } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { Answer } from "./Answer";
import { strays } from "./shape";

const QUICK_SECONDS = 2;
const LONG_SECONDS = 10;
// It may wait behind others' searches.
const PATIENCE_SECONDS = 90;
const MOST_CELLS = 90;

interface Props {
  position: Position;
  /** The player's build, if it is legal. */
  own: Piece[] | undefined;
  onTake: (build: Piece[]) => void;
  onClose: () => void;
}

export function Solving({ position, own, onTake, onClose }: Props): JSX.Element {
  const box = useBox();
  const [asked, ask] = useState({ seconds: QUICK_SECONDS });
  const { solution, error } = useSearch(position, asked);
  const build = solution?.build;
  const setup = useVerdict({ ...position, pieces: [] }, position.pieces).judged?.verdict;
  const hasFaultySetup = setup && setupFaults(setup.faults).length > 0;
  const isHopeless = error instanceof ApiError && error.code === "unreadable";

  function take(pieces: Piece[]): void {
    onTake(pieces);
    onClose();
  }

  return (
    <Dialog title={machineName(box, position.machine)} onClose={onClose}>
      <p class="board-finding" role="status">
        {solution
          ? `${finding(solution)} ${moveNotes(box, position, solution)}`
          : error
            ? trouble(box, error, position)
            : t("board-searching")}
      </p>
      {hasFaultySetup && <p class="warning">{t("board-faulty-setup")}</p>}
      {build && <Answer position={position} own={own} best={build} isProven={solution.proven} />}
      <div class="buttons">
        {!solution && !error && (
          <button type="button" onClick={onClose}>
            {t("cancel")}
          </button>
        )}
        {error !== undefined && !isHopeless && (
          <button type="button" class="primary" onClick={() => ask({ ...asked })}>
            {t("board-try-again")}
          </button>
        )}
        {solution && !solution.proven && asked.seconds < LONG_SECONDS && (
          <button type="button" onClick={() => ask({ seconds: LONG_SECONDS })}>
            {t("board-search-longer")}
          </button>
        )}
        {build && (
          <button type="button" class="primary" onClick={() => take(build)}>
            {t("board-take")}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function useSearch(position: Position, terms: { seconds: number }) {
  const box = useBox();
  const [outcome, setOutcome] = useState<{ solution?: Solution; error?: unknown }>({});
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const extras = { body: { ...position, ...terms }, seconds: PATIENCE_SECONDS, signal };
    setOutcome({});
    request<Solution>("POST", box.query("solve"), extras).then(
      (solution) => setOutcome({ solution }),
      (error) => signal.aborted || setOutcome({ error }),
    );
    return () => asking.abort();
  }, [terms]);
  return outcome;
}

function finding({ gain, proven, bound }: Solution): string {
  const args = { gain: signed(gain ?? 0), bound: signed(bound ?? 0) };
  if (gain === null) return proven ? t("board-none") : t("board-none-found");
  return proven ? t("board-best", args) : t("board-best-found", args);
}

function trouble(box: Box, error: unknown, { floor, pieces }: Position): string {
  const code = error instanceof ApiError && error.code;
  if (code === "busy") return t("board-busy");
  if (code !== "unreadable") return explain(error);
  if (box.cellsOf(floor).length > MOST_CELLS)
    return t("board-too-large", { most: MOST_CELLS, sides: box.grid.sides.length });
  return strays(box, floor, pieces).length ? t("board-has-strays") : explain(error);
}
