/** The office with no hand in sight: for spectators, the big screen, and a device being passed on. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAnnouncement } from "../../shell/announcer";
import type { OverviewProps } from "../../shell/game";
import { Loading } from "../../shell/Loading";
import { t } from "../../shell/language";
import { Pane } from "../../shell/Pane";
import { useTold } from "../../shell/table/telling";
import { type Book, useBook } from "../book";
import { fullName, officeOf } from "../cast";
import { Floor } from "../office/Floor";
import { useLog } from "../story/log";
import { Stage } from "../story/Stage";
import { useTeller } from "../story/useTeller";
import type { View } from "../types";
import { Face } from "./Face";
import { headline } from "./Outcome";
import { Consultant, Projects } from "./Projects";
import { Tools } from "./Tools";
import { Track } from "./Track";
import { Waiting } from "./Waiting";

export function Overview(props: OverviewProps): JSX.Element {
  const book = useBook(props.table);
  return book.value ? <Shown {...props} book={book.value} /> : <Loading error={book.error} />;
}

function Shown({ table, book, children }: OverviewProps & { book: Book }): JSX.Element {
  const log = useLog(table);
  // A device that is being passed on is nobody's, so it calls nobody "you".
  const view = useMemo(() => ({ ...(table.view as View), seat: null, hand: [] }), [table.view]);
  const story = useTeller({ ...officeOf(table, book), view }, log);
  const { office, isTold } = story;
  // Nor must it hold up the handover, or the last player's hand would show again.
  useTold(table.seat === null ? table : undefined, isTold);
  useAnnouncement(Boolean(table.result) && isTold && headline(office));
  return (
    <div class="desk is-overview">
      <h1 class="spoken">{t("title-dilbert")}</h1>
      <Track office={office} />
      <Floor story={story} />
      <Consultant office={office} />
      <Pane class="page-now" title={t("happening")}>
        <Stage story={story}>
          {table.status === "playing" && <Waiting office={office} table={table} />}
        </Stage>
      </Pane>
      <Pane class="desk-side" title={t("tab-people")}>
        {children}
        <ul class="cast">
          {office.players.map((_, who) => (
            <li key={who}>
              <Face office={office} who={who} /> <bdi>{fullName(office, who)}</bdi>
            </li>
          ))}
        </ul>
        <div>
          <Tools story={story} log={log} />
        </div>
      </Pane>
      <Pane class="page-projects" title={t("tab-projects")}>
        <Projects office={office} />
      </Pane>
    </div>
  );
}
