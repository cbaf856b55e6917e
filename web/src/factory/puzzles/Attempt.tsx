/** One puzzle in the editor. Any legal build that reaches the gain solves it. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useAnnouncement } from "../../shell/announcer";
import { Confirm, Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { signed, t } from "../../shell/language";
import { Link } from "../../shell/router";
import { recall, remember } from "../../shell/storage";
import { Answer } from "../board/Answer";
import { boardLink } from "../board/link";
import type { Box } from "../box";
import { Editor } from "../editor/Editor";
import { begin, edit } from "../editor/history";
import { Workbench } from "../editor/workbench";
import type { Inspection } from "../types";
import { useBox } from "../useBox";
import {
  hrefOf,
  markRevealed,
  markSolved,
  nextAfter,
  type Puzzle,
  type Standing,
  standingOf,
} from "./puzzles";

function benchFor(box: Box, { id, position }: Puzzle): Workbench {
  const key = `factory-puzzle/${id}`;
  const history = edit(begin(position.pieces), recall(key, position.pieces));
  return new Workbench(box, position, history, ({ present }) => remember(key, present));
}

export function Attempt({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const box = useBox();
  const bench = useMemo(() => benchFor(box, puzzle), []);
  const [legal, setLegal] = useState<Inspection | undefined>(undefined);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const { position } = puzzle;
  const isSolved = legal !== undefined && legal.gain >= puzzle.gain;
  const standing = standingOf(puzzle);
  const next = nextAfter(puzzle);

  function onLegal(verdict: Inspection | undefined): void {
    if (verdict && verdict.gain >= puzzle.gain) markSolved(puzzle);
    setLegal(verdict);
  }

  function reveal(): void {
    markRevealed(puzzle);
    setShowsAnswer(true);
  }

  return (
    <>
      <Editor
        bench={bench}
        status={<Task puzzle={puzzle} standing={standing} gain={legal?.gain} />}
        whenLegal={isSolved ? t("puzzle-solved-hint") : t("puzzle-short-hint")}
        onLegal={onLegal}
        actions={() => (
          <>
            <button
              type="button"
              onClick={() => (standing === "open" ? setAsking(true) : reveal())}
            >
              {t("puzzle-show-answer")}
            </button>
            <a class={`button${isSolved ? " primary" : ""}`} href={hrefOf(next)}>
              {next ? t("puzzle-next") : t("puzzle-all")}
            </a>
          </>
        )}
      />
      {isAsking && (
        <Confirm
          title={t("puzzle-show-answer")}
          text={t("puzzle-reveal-text")}
          yes={t("puzzle-show-answer")}
          onYes={reveal}
          onClose={() => setAsking(false)}
        />
      )}
      {showsAnswer && (
        <Dialog
          title={t("puzzle-answer", { gain: signed(puzzle.gain) })}
          onClose={() => setShowsAnswer(false)}
        >
          <Answer
            position={position}
            own={legal && { build: bench.pieces, gain: legal.gain }}
            best={{ build: puzzle.answer, gain: puzzle.gain }}
            isProven
          />
          <div class="buttons">
            <Link to={boardLink(box, position, puzzle.answer)} class="button">
              {t("puzzle-to-board")}
            </Link>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface TaskProps {
  puzzle: Puzzle;
  standing: Standing;
  /** That of the player's build, while it is legal. */
  gain: number | undefined;
}

function Task({ puzzle, standing, gain }: TaskProps): JSX.Element {
  const { grade, number, position } = puzzle;
  const reached = standing === "revealed" ? "copied" : "solved";
  const outcome = gain === undefined ? "open" : gain < puzzle.gain ? "short" : reached;
  const args = { target: signed(puzzle.gain), gain: signed(gain ?? 0), outcome };
  useAnnouncement(t("puzzle-task", args));
  return (
    <div class="puzzle-task" data-outcome={outcome}>
      <a class="button plain" href={hrefOf()} aria-label={t("puzzle-all")}>
        <Icon name="back" />
      </a>
      <div>
        <h1>
          {t("puzzle-name", { grade, number })}
          {standing === "solved" && " ✓"} · {t("money")} {position.money}
          {standing === "revealed" && ` · ${t("puzzle-revealed")}`}
        </h1>
        <b>{t("puzzle-task", args)}</b>
      </div>
    </div>
  );
}
