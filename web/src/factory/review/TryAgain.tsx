/** Opens a solo game on the same machines, played as before up to a round. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/language";
import { myName, openTable } from "../../shell/myTables";
import { complain, notify } from "../../shell/Notice";
import type { Box } from "../box";
import { optionsFor } from "../own/ground";
import type { SeatStory } from "../types";
import { useBox } from "../useBox";

/** A solo deal has a different machine for every round, so a gap gets one that nobody saw. */
function dealOf(box: Box, told: SeatStory, rounds: number, retried: number): number[] {
  const had = told.rounds.map(({ line }) => line.machine);
  // An abandoned machine can come round again. It stays where it matters most.
  const placeOf = (machine: number) =>
    had[retried - 1] === machine ? retried - 1 : had.lastIndexOf(machine);
  const seen = new Set(told.rounds.flatMap(({ task }) => task?.seen ?? []));
  const others = box.machines.map(({ id }) => id).filter((machine) => !had.includes(machine));
  const spares = others.sort((a, b) => +seen.has(a) - +seen.has(b));
  return Array.from({ length: rounds }, (_, index) => {
    const machine = had[index];
    return machine && placeOf(machine) === index ? machine : (spares.shift() as number);
  });
}

export function TryAgain({ told, round }: { told: SeatStory; round: number }): JSX.Element {
  const box = useBox();
  const [isOpening, setOpening] = useState(false);

  async function open(): Promise<void> {
    const edition = told.rounds[round - 1]?.task?.position.edition;
    const options = {
      edition,
      ...optionsFor({ floor: told.floor, name: told.floor_name ?? undefined }),
      deal: dealOf(box, told, box.edition(edition).rounds, round),
    };
    const moves = told.rounds
      .slice(0, round - 1)
      .map(({ line, pieces }) => (line.built ? { type: "build", pieces } : { type: "abandon" }));
    setOpening(true);
    // A build that a token paid for may be too dear in a solo game.
    const onStuck = () => notify(t("review-retry-short"));
    const name = myName.value || t("player");
    await openTable(box.id, name, options, [], { moves, onStuck }).catch(complain);
    setOpening(false);
  }

  return (
    <button type="button" class="primary" disabled={isOpening} onClick={open}>
      {t("review-retry", { round })}
    </button>
  );
}
