/** The coach on the building screen: a line on what it did, and the machine's place on the floor. */

import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { PieceArt } from "../art/PieceArt";
import { Hint } from "../editor/Hint";
import { TILE } from "../floor/Outline";
import { translate } from "../grid";
import { pieceKey } from "../layout";
import type { Machine } from "../types";
import { useBox } from "../useBox";
import type { Coach, Remark } from "./coach";

export function Advice({ coach, isLegal }: { coach: Coach; isLegal: boolean }): JSX.Element {
  const { bench, place } = coach;
  const remark = coach.remark.value;
  const isEditing = bench.selected || bench.armed.value || bench.erasing.value;
  if (remark?.pieces !== bench.pieces || isEditing) return <Hint bench={bench} isLegal={isLegal} />;

  function put(machine: Machine): void {
    const rest = bench.pieces.filter((piece) => piece !== bench.machine && piece.at !== machine.at);
    bench.commit([...rest, machine]);
  }

  return (
    <div class="hint advice">
      <p role="status">{words(remark)}</p>
      {remark.step === "place" && place && !isThere(coach, place) && (
        <button type="button" onClick={() => put(place)}>
          {t("coach-put")}
        </button>
      )}
    </div>
  );
}

function words({ step, solution, dropped }: Remark): string {
  const args = { proven: `${solution.proven}`, gain: signed(solution.gain ?? 0) };
  if (step === "place") return t("coach-placed", args);
  if (step === "build") return t("coach-built", args);
  if (!solution.build) return t("coach-stuck", args);
  return dropped === undefined
    ? t("coach-unchanged", args)
    : t("coach-finished", { ...args, dropped });
}

export function PlaceMark({ coach }: { coach: Coach }): JSX.Element | null {
  const { grid } = useBox();
  const { place } = coach;
  if (!place || isThere(coach, place)) return null;
  return (
    <g class="place-mark" data-place={pieceKey(place)} transform={translate(grid.centre(place.at))}>
      <g class={coach.bench.machine.at === place.at ? "is-inset" : ""}>
        <PieceArt piece={place} />
      </g>
      <polygon points={grid.outline(TILE, coach.bench.box.reaches(place.turn))} />
    </g>
  );
}

const isThere = (coach: Coach, place: Machine): boolean =>
  pieceKey(coach.bench.machine) === pieceKey(place);
