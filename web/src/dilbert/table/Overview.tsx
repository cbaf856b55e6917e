/** The office with no hand in sight: for spectators, the big screen, and a device being passed on. */

import type { JSX } from "preact";
import { useAnnouncement } from "../../shell/announcer";
import type { OverviewProps } from "../../shell/game";
import { Loading } from "../../shell/Loading";
import { t } from "../../shell/language";
import { Pane } from "../../shell/Pane";
import { Figure } from "../art/Figure";
import { type Scene, sceneOf, useBook } from "../book";
import { FloorPlan } from "../office/FloorPlan";
import { Pawns } from "../office/Pawns";
import { Happening } from "./Decision";
import { reviewedNow, Ticker, usePlayback } from "./Log";
import { Projects } from "./Projects";
import { Track } from "./Track";

export function Overview(props: OverviewProps): JSX.Element {
  const book = useBook(props.table);
  return book.value ? (
    <Shown {...props} scene={sceneOf(props.table, book.value)} />
  ) : (
    <Loading error={book.error} />
  );
}

function Shown({ table, scene, children }: OverviewProps & { scene: Scene }): JSX.Element {
  const { book, view, names } = scene;
  const event = usePlayback(view.events);
  const winner = names[table.result?.winners[0] ?? -1];
  const result = winner && t("ending-winners", { names: winner, count: 1 });
  useAnnouncement(result);
  return (
    <div class="desk is-overview">
      <h1 class="spoken">{t("title-dilbert")}</h1>
      <Pane class="desk-side" title={t("happening")}>
        {result && <h2 class="result">★ {result}</h2>}
        <Happening scene={scene} table={table} />
        {children}
        <ul class="cast">
          {names.map((name, who) => (
            <li key={who}>
              <Figure character={view.employees[who]?.character} /> <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </Pane>
      <Track scene={scene} />
      <div class="desk-plan">
        <FloorPlan book={book} scene={scene}>
          <Pawns scene={scene} event={event} />
        </FloorPlan>
      </div>
      <Ticker scene={scene} event={event} />
      <Pane class="desk-projects" title={t("tab-projects")}>
        <Projects scene={scene} reviewed={reviewedNow(view.events, event)} />
      </Pane>
    </div>
  );
}
