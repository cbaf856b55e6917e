/** The workbench for a floor before a build: any machine may be put down, moved or taken away. */
import type { Box } from "../box";
import type { Cell, Fault, Position } from "../types";
import type { History } from "./history";
import { turnedBy } from "./placing";
import { Workbench } from "./workbench";

// These are about a round's build, and no round is being played.
const OF_A_BUILD: Fault["code"][] = ["wrong-machine", "funds"];

export const setupFaults = (faults: Fault[]): Fault[] =>
  faults.filter((fault) => !OF_A_BUILD.includes(fault.code));

export class SetupBench extends Workbench {
  constructor(box: Box, position: Position, history: History, onEdit: (history: History) => void) {
    super(box, { ...position, pieces: [] }, history, onEdit);
    this.site.isSetup = true;
  }

  /** No machine is waiting for the next tap, unless one is armed. */
  override get isMachinePlaced(): boolean {
    return true;
  }

  protected override turnsAtOnce(): boolean {
    return false;
  }

  override concerns(faults: Fault[]): Fault[] {
    return setupFaults(faults);
  }

  override turn(direction: 1 | -1, pivot?: Cell): void {
    const armed = this.armed.value;
    if (armed) this.armed.value = turnedBy(this.box, armed, direction);
    else if (this.selected && this.selected.kind !== "supply") super.turn(direction, pivot);
  }
}
