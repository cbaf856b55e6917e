/** The editor at a table: it keeps the draft, and hands in the build. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Confirm } from "../../shell/Dialog";
import type { Session } from "../../shell/game";
import { t } from "../../shell/language";
import { Hindsight } from "../best/Hindsight";
import { keepPosition, lastPlayed } from "../best/rounds";
import { CoachWords, PlaceMark } from "../coach/CoachWords";
import { Hints } from "../coach/Hints";
import { useCoach } from "../coach/useCoach";
import { Editor } from "../editor/Editor";
import type { Position, View } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { Status } from "./Status";
import { useBench } from "./useBench";

interface Props {
  session: Session;
  view: View;
  position: Position;
}

export function Building({ session, view, position }: Props): JSX.Element {
  const box = useBox();
  const [isAsking, setAsking] = useState(false);
  const bench = useBench(session, position);
  const coach = useCoach(session, view, bench);
  const isMarked = Boolean(view.hints?.includes("place")) && !coach?.hidesPlaces.value;
  const penalty = view.players[session.table.seat ?? 0]?.hand?.penalty ?? 0;
  const soloist = view.players.length === 1 ? view.players[0] : undefined;
  const played = useMemo(() => soloist && lastPlayed(session.table.id, soloist, view.rounds), []);
  useLayoutEffect(() => soloist && keepPosition(session.table.id, view.round, position), []);

  return (
    <>
      <Editor
        bench={bench}
        status={
          <Status table={session.table} view={view}>
            {soloist && <Hindsight played={played} isOwn />}
          </Status>
        }
        coach={
          coach &&
          ((isLegal) => ({
            words: <CoachWords coach={coach} isLegal={isLegal} isMarked={isMarked} />,
            marks: isMarked && <PlaceMark coach={coach} />,
          }))
        }
        actions={(isLegal) => (
          <>
            {coach && <Hints coach={coach} view={view} isPaused={session.table.paused} />}
            <button type="button" disabled={session.isBusy} onClick={() => setAsking(true)}>
              {t("abandon")}
            </button>
            <button
              type="button"
              class="primary"
              disabled={!isLegal || session.isBusy}
              onClick={() => session.act({ type: "build", pieces: bench.pieces })}
            >
              {t("build")}
            </button>
          </>
        )}
      />
      {isAsking && (
        <Confirm
          title={t("abandon-title", { name: machineName(box, position.machine) })}
          text={t("abandon-text", { penalty })}
          yes={t("abandon")}
          onYes={() => session.act({ type: "abandon" })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
