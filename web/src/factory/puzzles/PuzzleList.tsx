/** The player's own costly rounds, and then every puzzle by grade, with a tick on the solved. */
import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { MachinePicture } from "../table/MachineCard";
import { useBox } from "../useBox";
import { MistakeList } from "./MistakeList";
import { OWN, useMistakes } from "./mistakes";
import { nextIn } from "./order";
import { GRADES, hrefOf, type Puzzle, puzzlesOf, standingOf } from "./puzzles";

/** `missing` is what the address names, if anything. */
export function PuzzleList({ missing }: { missing: string }): JSX.Element {
  const [box, mistakes] = [useBox(), useMistakes()];
  const [all, next] = [puzzlesOf(box), nextIn(box, [])];
  const isSolved = (puzzle: Puzzle) => standingOf(box, puzzle) === "solved";
  const open = all.filter((puzzle) => standingOf(box, puzzle) === "open");
  const pair = open.find(({ grade }) => grade === "judgement");
  const start = open.length === all.length ? t("puzzle-start") : t("puzzle-continue");
  return (
    <article class="sheet puzzle-list">
      <h1>
        {t("page-puzzles")} <small>{t(`title-${box.id}`)}</small>
      </h1>
      {missing && (
        <p role="alert">{missing.startsWith(OWN) ? t("practice-gone") : t("puzzle-unknown")}</p>
      )}
      <p>{t("puzzle-about")}</p>
      {next ? (
        <div class="buttons">
          <a class="button primary" href={hrefOf(next)}>
            {mistakes.length ? t("practise", { count: mistakes.length }) : start}
          </a>
          {pair && (
            <a class="button" href={hrefOf(pair)}>
              {t("pair-start")}
            </a>
          )}
        </div>
      ) : (
        <p class="is-solved">
          {all.every(isSolved) ? t("puzzle-all-solved") : t("puzzle-none-left")}
        </p>
      )}
      <MistakeList mistakes={mistakes} />
      {GRADES.map((grade) => {
        const puzzles = all.filter((puzzle) => puzzle.grade === grade);
        const count = puzzles.filter(isSolved).length;
        return (
          <section key={grade} data-grade={grade}>
            <h2>
              {t(`grade-${grade}`)}
              <small>{t("puzzle-progress", { count, total: puzzles.length })}</small>
            </h2>
            <p class="quiet">{t(`grade-${grade}-text`, { game: box.id })}</p>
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
  const standing = standingOf(useBox(), puzzle);
  const args = { name: t("puzzle-name", { grade, number }), standing };
  return (
    <a class={`button is-${standing}`} href={hrefOf(puzzle)}>
      <MachinePicture id={position.machine} />
      <span class="spoken">
        {puzzle.grade === "judgement"
          ? t("pair-tile", args)
          : t("puzzle-tile", { ...args, gain: signed(puzzle.gain) })}
      </span>
      <span aria-hidden="true">{standing === "solved" ? `✓ ${number}` : number}</span>
      {standing === "revealed" && <small aria-hidden="true">{t("puzzle-revealed")}</small>}
    </a>
  );
}
