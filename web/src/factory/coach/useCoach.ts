/** Ties a coach to the table, which must log each hint before it is shown. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../shell/game";
import type { Workbench } from "../editor/workbench";
import type { View } from "../types";
import { Coach } from "./coach";

/** Undefined at a table without hints. */
export function useCoach(session: Session, view: View, bench: Workbench): Coach | undefined {
  const coach = useMemo(() => new Coach(bench), []);
  const taken = view.hints ?? [];
  const answer = coach.unlogged.value;
  const isLogged = answer && taken.includes(answer.step);
  const sent = useRef(answer);

  useEffect(() => {
    if (!answer) return;
    if (isLogged) coach.tell(answer);
    else if (!session.isBusy && sent.current !== answer) {
      sent.current = answer;
      session.actAside({ type: "hint", step: answer.step });
    }
  }, [answer, isLogged, session.isBusy]);

  const knowsPlace = taken.includes("place");
  const needsBest = knowsPlace || (coach.isOpen.value && taken.includes("gain"));
  useEffect(() => void (needsBest && coach.recall()), [needsBest, coach.isOpen.value]);
  useEffect(() => coach.close, []);

  return session.table.aside?.kind === "hint" || taken.length ? coach : undefined;
}
