/** Stages what happens at a table: the race, each build, the money, and the end. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Box } from "../box";
import type { Piece, PlayerView, View } from "../types";
import { useBox } from "../useBox";
import { progress, raceCue } from "./changes";
import { type Cue, play } from "./cues";
import { onScreen, pay, sparkle, startUp } from "./effects";
import { useOnChange } from "./useAnswers";

const FLOURISH_DELAY_MS = 200;
// The money has left by then, so that neither number hides the other.
const BONUS_DELAY_MS = 450;
const MS_A_MACHINE = 130;

/** For a player's own screen. It outlives the rounds, whose screens come and go. */
export function useOwnStaging(view: View): void {
  const box = useBox();
  useOnChange(view, (was) => {
    const { seat } = view;
    // A shared device has passed to another player.
    if (typeof seat !== "number" || seat !== was.seat) return;
    const floor = document.querySelector<SVGSVGElement>(".stage-floor .floor");
    const [before, me] = [was.players[seat], view.players[seat]] as [PlayerView, PlayerView];
    const { cues, causes } = stageBuild(box, was, view, seat, floor);
    for (const name of ["money", "bonus"] as const) {
      const total = document.querySelector(`.status [data-${name}]`);
      const delay = name === "bonus" ? BONUS_DELAY_MS : 0;
      if (total && me[name] !== before[name])
        pay(total, before[name], me[name], causes[name], delay);
    }
    const gain = scoreOf(me) - scoreOf(before);
    playEach([raceCue(was, view), ...cues, gain ? (gain > 0 ? "earn" : "lose") : undefined]);
  });
}

/** For a screen with every player's board. */
export function useSharedStaging(view: View): void {
  const box = useBox();
  useOnChange(view, (was) => {
    const boards = document.querySelectorAll(".boards .player-board");
    const cues = view.players.flatMap((player, seat) => {
      const [board, before] = [boards[seat], was.players[seat]];
      if (!board || !before) return [];
      const { cues, causes } = stageBuild(box, was, view, seat, board.querySelector(".floor"));
      const total = board.querySelector(".score");
      if (total && scoreOf(player) !== scoreOf(before))
        pay(total, scoreOf(before), scoreOf(player), causes.money);
      return cues;
    });
    playEach([raceCue(was, view), ...cues]);
  });
}

/** Starts the machines of a finished factory one by one. `shown` names the factory. */
export function useFinale(floor: RefObject<SVGSVGElement | null>, pieces: Piece[], shown: number) {
  const box = useBox();
  const machines = pieces.filter((piece) => piece.kind === "machine");
  useLayoutEffect(() => {
    if (machines.length) play("ending");
  }, []);
  useLayoutEffect(() => {
    const svg = floor.current;
    if (!svg) return;
    machines.forEach((machine, order) => {
      startUp(svg, machine, order * MS_A_MACHINE);
      sparkle(onScreen(svg, box.middle(machine)), order * MS_A_MACHINE + FLOURISH_DELAY_MS);
    });
  }, [shown]);
}

const scoreOf = ({ money, bonus }: PlayerView): number => money + bonus;

function playEach(cues: (Cue | undefined)[]): void {
  for (const cue of new Set(cues)) if (cue) play(cue);
}

/** Returns its sounds, and where on the screen the money and the bonus come from. */
function stageBuild(box: Box, was: View, view: View, seat: number, floor: SVGSVGElement | null) {
  const { machine, chained } = progress(was, view, seat);
  if (!machine || !floor) return { cues: [], causes: {} };
  startUp(floor, machine);
  const links = chained.map((edge) => onScreen(floor, box.grid.edgePoint(edge)));
  for (const link of links) sparkle(link, FLOURISH_DELAY_MS);
  const cues: Cue[] = links.length ? ["start", "chain"] : ["start"];
  return { cues, causes: { money: onScreen(floor, box.middle(machine)), bonus: links[0] } };
}
