/** One puzzle in the editor. Any legal build that reaches the gain solves it. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { signed, t } from "../../shell/language";
import { Link } from "../../shell/router";
import { recall, remember } from "../../shell/storage";
import { Answer } from "../board/Answer";
import { boardLink } from "../board/link";
import { Editor } from "../editor/Editor";
import { begin, edit } from "../editor/history";
import { Workbench } from "../editor/workbench";
import type { Inspection } from "../types";
import { hrefOf, markSolved, nextAfter, type Puzzle, solvedIds } from "./puzzles";

function benchFor({ id, position }: Puzzle): Workbench {
  const key = `factory-puzzle/${id}`;
  const history = edit(begin(position.pieces), recall(key, position.pieces));
  return new Workbench(position, history, ({ present }) => remember(key, present));
}

export function Attempt({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const bench = useMemo(() => benchFor(puzzle), []);
  const [legal, setLegal] = useState<Inspection | undefined>(undefined);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const { position } = puzzle;
  const isSolved = legal !== undefined && legal.gain >= puzzle.gain;
  const next = nextAfter(puzzle);

  function onLegal(verdict: Inspection | undefined): void {
    if (verdict && verdict.gain >= puzzle.gain) markSolved(puzzle);
    setLegal(verdict);
  }

  return (
    <>
      <Editor
        bench={bench}
        status={<Task puzzle={puzzle} gain={legal?.gain} />}
        whenLegal={isSolved ? t("puzzle-solved-hint") : t("puzzle-short-hint")}
        onLegal={onLegal}
        actions={() => (
          <>
            <button type="button" onClick={() => setShowsAnswer(true)}>
              {t("puzzle-show-answer")}
            </button>
            <a class={`button${isSolved ? " primary" : ""}`} href={hrefOf(next)}>
              {next ? t("puzzle-next") : t("puzzle-all")}
            </a>
          </>
        )}
      />
      {showsAnswer && (
        <Dialog
          title={t("puzzle-answer", { gain: signed(puzzle.gain) })}
          onClose={() => setShowsAnswer(false)}
        >
          <Answer position={position} own={legal && bench.pieces} best={puzzle.answer} isProven />
          <div class="buttons">
            <Link to={boardLink(position, puzzle.answer)} class="button">
              {t("puzzle-to-board")}
            </Link>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** `gain` is that of the player's build, while it is legal. */
function Task({ puzzle, gain }: { puzzle: Puzzle; gain: number | undefined }): JSX.Element {
  const { id, grade, number, position } = puzzle;
  const outcome = gain === undefined ? "open" : gain < puzzle.gain ? "short" : "solved";
  const args = { target: signed(puzzle.gain), gain: signed(gain ?? 0), outcome };
  return (
    <div class="puzzle-task" data-outcome={outcome}>
      <a class="button plain" href={hrefOf()} aria-label={t("puzzle-all")}>
        <Icon name="back" />
      </a>
      <div>
        <small>
          {t("puzzle-name", { grade, number })}
          {solvedIds().includes(id) && " ✓"} · {t("money")} {position.money}
        </small>
        <b role="status">{t("puzzle-task", args)}</b>
      </div>
    </div>
  );
}
