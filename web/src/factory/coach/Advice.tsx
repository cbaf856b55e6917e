/** The coach on the building screen: a line on what it did, and the machines' places on the floor. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { signed, t } from "../../shell/language";
import { PieceArt } from "../art/PieceArt";
import { MoveArrow } from "../best/BuildPicture";
import { mayMove, movedWords, movesIn } from "../best/moves";
import { Hint } from "../editor/Hint";
import { under } from "../editor/machines";
import type { Workbench } from "../editor/workbench";
import { TILE } from "../floor/Outline";
import { heldWords, placeWords } from "../floor/spoken";
import { translate } from "../grid";
import { except, pieceKey } from "../layout";
import type { Machine } from "../types";
import { sentences } from "../words";
import type { Coach, Remark } from "./coach";

export function Advice({
  coach,
  isLegal,
}: {
  coach: Coach;
  isLegal: boolean | undefined;
}): JSX.Element {
  const { bench } = coach;
  const remark = coach.remark.value;
  const isEditing = bench.selected || bench.armed.value || bench.erasing.value;
  const marked = remark?.step === "place" ? unreached(coach) : [];
  const places = marked.map((machine) => heldWords(bench.box, machine, placeWords));
  // Once, and not again as the player follows it.
  useEffect(() => remark && announce(sentences([words(bench, remark), ...places])), [remark]);
  if (remark?.pieces !== bench.pieces || isEditing) return <Hint bench={bench} isLegal={isLegal} />;

  // All of them, so that one which the player has moved into the way goes back.
  function putMachines(): void {
    const machines = (remark?.solution.build ?? []).filter((piece) => piece.kind === "machine");
    const others = bench.pieces.filter((piece) => piece.kind !== "machine");
    const covered = machines.flatMap((machine) => under(bench.site, others, machine));
    bench.commit([...except(others, covered), ...machines]);
  }

  return (
    <div class="hint advice">
      <p>{words(bench, remark)}</p>
      {remark.step === "place" && unreached(coach).length > 0 && (
        <button type="button" onClick={putMachines}>
          {t("coach-put", { count: coach.places.length })}
        </button>
      )}
    </div>
  );
}

function words({ box, position }: Workbench, { step, solution, dropped }: Remark): string {
  const args = {
    proven: `${solution.proven}`,
    gain: signed(solution.gain ?? 0),
    // Finishing moves no machine, so its "best" is only the best of such builds.
    scope: mayMove(box, position) ? t("coach-scope-machines") : t("coach-scope-spot"),
  };
  if (step === "place") {
    const moved = movedWords(box, position, solution);
    return moved ? `${moved} ${t("coach-marked")}` : t("coach-placed", args);
  }
  if (step === "build")
    return dropped === undefined ? t("coach-kept", args) : t("coach-built", args);
  if (!solution.build)
    return mayMove(box, position) ? t("coach-stuck-machines", args) : t("coach-stuck", args);
  return dropped === undefined
    ? t("coach-unchanged", args)
    : t("coach-finished", { ...args, dropped });
}

export function PlaceMark({ coach }: { coach: Coach }): JSX.Element {
  const { box, site, pieces } = coach.bench;
  const places = unreached(coach);
  const isTaken = (place: Machine) =>
    under(site, pieces, place).some(({ kind }) => kind === "machine");
  const moves = movesIn(pieces, places).filter(({ to }) => to.id !== site.machine);
  return (
    <>
      {places.map((place) => (
        <g
          key={place.id}
          class="place-mark"
          data-place={pieceKey(place)}
          transform={translate(box.grid.centre(place.at))}
        >
          <g class={isTaken(place) ? "is-inset" : ""}>
            <PieceArt piece={place} />
          </g>
          <polygon points={box.grid.outline(TILE, box.reaches(place.turn))} />
        </g>
      ))}
      {moves.map((move) => (
        <MoveArrow key={move.to.id} {...move} />
      ))}
    </>
  );
}

const unreached = ({ places, bench }: Coach): Machine[] =>
  places.filter((place) => except([place], bench.pieces).length);
