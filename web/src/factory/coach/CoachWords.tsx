/** The coach on the building screen: a line on what it did, and the machines' places on the floor. */

import { createPortal, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { Dialog } from "../../shell/Dialog";
import { signed, t } from "../../shell/language";
import { PieceArt } from "../art/PieceArt";
import { MoveArrow } from "../best/BuildPicture";
import { Judgement } from "../best/Judgement";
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

export function CoachWords({
  coach,
  isLegal,
  isMarked,
}: {
  coach: Coach;
  isLegal: boolean | undefined;
  isMarked: boolean;
}): JSX.Element {
  const { bench } = coach;
  const remark = coach.remark.value;
  const isEditing = bench.selected || bench.armed.value || bench.erasing.value;
  const marked = remark?.step === "place" ? unreached(coach) : [];
  const places = marked.map((machine) => heldWords(bench.box, machine, placeWords));
  // Once, and not again as the player follows it.
  useEffect(() => remark && announce(sentences([words(bench, remark), ...places])), [remark]);
  const hide = isMarked && unreached(coach).length > 0 && (
    <button type="button" onClick={() => (coach.hidesPlaces.value = true)}>
      {t("coach-hide")}
    </button>
  );
  const isPutAway = remark?.step === "place" && !isMarked;
  if (remark?.pieces !== bench.pieces || isEditing || isPutAway)
    return (
      <Hint bench={bench} isLegal={isLegal}>
        {hide}
      </Hint>
    );

  // All of them, so that one which the player has moved into the way goes back.
  function putMachines(): void {
    const machines = (remark?.build ?? []).filter((piece) => piece.kind === "machine");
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
      {remark.step === "place" && hide}
      {remark.step === "build" && <Why coach={coach} />}
    </div>
  );
}

/** Where a build would gain more now, this shows what is wrong with it. */
function Why({ coach }: { coach: Coach }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const advice = coach.advice.value;
  if (!advice?.greedy) return null;
  const title = t("coach-why-not", { gain: signed(advice.greedy.gain) });
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen &&
        createPortal(
          <Dialog title={title} onClose={() => setOpen(false)}>
            <Judgement position={coach.bench.position} advice={advice} />
          </Dialog>,
          document.body,
        )}
    </>
  );
}

function words({ box, position }: Workbench, { step, build, gain, dropped }: Remark): string {
  const args = { gain: signed(gain), movable: `${mayMove(box, position)}` };
  if (step === "place") {
    const moved = movedWords(box, position, build);
    return moved ? `${moved} ${t("coach-marked")}` : t("coach-placed");
  }
  if (step === "build")
    return dropped === undefined ? t("coach-kept", args) : t("coach-built", args);
  if (!build) return t("coach-stuck", args);
  return dropped === undefined
    ? t("coach-unchanged", args)
    : t("coach-finished", { ...args, dropped });
}

export function PlaceMark({ coach }: { coach: Coach }): JSX.Element {
  const { box, site, pieces } = coach.bench;
  const places = unreached(coach);
  const isTaken = (place: Machine) => under(site, pieces, place).length > 0;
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
