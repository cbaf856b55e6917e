/** Every puzzle by grade, with a tick on those that are solved. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { MachinePicture } from "../table/MachineCard";
import { GRADES, hrefOf, nextAfter, PUZZLES, type Puzzle, solvedIds } from "./puzzles";

export function PuzzleList({ isUnknown }: { isUnknown: boolean }): JSX.Element {
  const solved = solvedIds();
  const next = nextAfter();
  return (
    <article class="sheet puzzle-list">
      <h1>{t("page-puzzles")}</h1>
      {isUnknown && <p role="alert">{t("puzzle-unknown")}</p>}
      <p>{t("puzzle-about")}</p>
      {next ? (
        <a class="button primary" href={hrefOf(next)}>
          {solved.length ? t("puzzle-continue") : t("puzzle-start")}
        </a>
      ) : (
        <p class="is-solved">{t("puzzle-all-solved")}</p>
      )}
      {GRADES.map((grade) => {
        const puzzles = PUZZLES.filter((puzzle) => puzzle.grade === grade);
        const count = puzzles.filter(({ id }) => solved.includes(id)).length;
        return (
          <section key={grade} data-grade={grade}>
            <h2>
              {t(`grade-${grade}`)}
              <small>{t("puzzle-progress", { count, total: puzzles.length })}</small>
            </h2>
            <p class="quiet">{t(`grade-${grade}-text`)}</p>
            <div class="puzzle-tiles">
              {puzzles.map((puzzle) => (
                <Tile key={puzzle.id} puzzle={puzzle} isSolved={solved.includes(puzzle.id)} />
              ))}
            </div>
          </section>
        );
      })}
    </article>
  );
}

function Tile({ puzzle, isSolved }: { puzzle: Puzzle; isSolved: boolean }): JSX.Element {
  const { grade, number, position } = puzzle;
  const args = { name: t("puzzle-name", { grade, number }), gain: signed(puzzle.gain) };
  return (
    <a
      class={`button${isSolved ? " is-solved" : ""}`}
      href={hrefOf(puzzle)}
      aria-label={isSolved ? t("puzzle-tile-solved", args) : t("puzzle-tile", args)}
    >
      <MachinePicture id={position.machine} />
      {isSolved ? `✓ ${number}` : number}
    </a>
  );
}
