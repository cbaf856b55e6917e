/** Every puzzle by grade, with a tick on those that are solved. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { MachinePicture } from "../table/MachineCard";
import { GRADES, hrefOf, nextAfter, PUZZLES, type Puzzle, standingOf } from "./puzzles";

const isSolved = (puzzle: Puzzle): boolean => standingOf(puzzle) === "solved";

export function PuzzleList({ isUnknown }: { isUnknown: boolean }): JSX.Element {
  const next = nextAfter();
  return (
    <article class="sheet puzzle-list">
      <h1>{t("page-puzzles")}</h1>
      {isUnknown && <p role="alert">{t("puzzle-unknown")}</p>}
      <p>{t("puzzle-about")}</p>
      {next ? (
        <a class="button primary" href={hrefOf(next)}>
          {PUZZLES.every((puzzle) => standingOf(puzzle) === "open")
            ? t("puzzle-start")
            : t("puzzle-continue")}
        </a>
      ) : (
        <p class="is-solved">
          {PUZZLES.every(isSolved) ? t("puzzle-all-solved") : t("puzzle-none-left")}
        </p>
      )}
      {GRADES.map((grade) => {
        const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
        const count = puzzles.filter(isSolved).length;
        return (
          <section key={grade} data-grade={grade}>
            <h2>
              {t(`grade-${grade}`)}
              <small>{t("puzzle-progress", { count, total: puzzles.length })}</small>
            </h2>
            <p class="quiet">{t(`grade-${grade}-text`)}</p>
            <div class="puzzle-tiles">
              {puzzles.map((puzzle) => (
                <Tile key={puzzle.id} puzzle={puzzle} />
              ))}
            </div>
          </section>
        );
      })}
    </article>
  );
}

function Tile({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const { grade, number, position } = puzzle;
  const standing = standingOf(puzzle);
  const args = { name: t("puzzle-name", { grade, number }), gain: signed(puzzle.gain), standing };
  return (
    <a class={`button is-${standing}`} href={hrefOf(puzzle)}>
      <MachinePicture id={position.machine} />
      <span class="spoken">{t("puzzle-tile", args)}</span>
      <span aria-hidden="true">{standing === "solved" ? `✓ ${number}` : number}</span>
      {standing === "revealed" && <small aria-hidden="true">{t("puzzle-revealed")}</small>}
    </a>
  );
}
