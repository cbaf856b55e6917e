/** Says what the solver is doing, and why it is late. */
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/language";
import type { Delay } from "./solver";

export type SolverState = "thinking" | Delay | "failed" | undefined;

interface Props {
  state: SolverState;
  /** Shown while the solver rests. */
  children?: ComponentChildren;
}

export function Progress({ state, children }: Props): JSX.Element {
  return (
    <p class="solver-progress" role="status" data-state={state}>
      {state ? t("solver-progress", { state }) : children}
    </p>
  );
}
