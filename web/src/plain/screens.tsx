/** A seat's screen, a spectator's, and the ending. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { GameDetails, Prompt, Result } from "../../generated/api";
import { useAnnouncement } from "../shell/announcer";
import type { Json, TableView } from "../shell/api";
import { EndedTable, SaveRecord } from "../shell/ending";
import type { EndingProps, OverviewProps, Session } from "../shell/game";
import { numeral, t } from "../shell/language";
import { tokensAt } from "../shell/myTables";
import { Clock } from "../shell/table/Clock";
import { recordNames, seatName, waitingFor } from "../shell/table/names";
import { Board } from "./Board";
import { actionInWords, nameOf } from "./words";

type OfGame<Props> = Props & { game: GameDetails };

export function Play({ game, session }: OfGame<{ session: Session }>): JSX.Element {
  const { table, isBusy } = session;
  const buttons = (prompt: Prompt | null, act: (action: Json) => void, look: string) =>
    prompt && (
      <div class="plain-actions" data-occasion={prompt.id}>
        {(prompt.actions as Json[]).map((action, index) => (
          <button
            key={index}
            type="button"
            class={look}
            disabled={isBusy}
            onClick={() => act(action)}
          >
            {actionInWords(game, action)}
          </button>
        ))}
      </div>
    );
  return (
    <div class="plain-table">
      <Status game={game} table={table} />
      <Board game={game} table={table} token={tokensAt(table.id)[0]} />
      <div class="plain-moves">
        {buttons(table.prompt, session.act, "primary")}
        {table.prompt?.lists_all === false && <p class="quiet">{t("plain-some-moves")}</p>}
        {buttons(table.aside, session.actAside, "")}
      </div>
    </div>
  );
}

export function Overview({ game, table, children }: OfGame<OverviewProps>): JSX.Element {
  const names = table.seats.map((_, seat) => seatName(table, seat));
  return (
    <div class="plain-table is-overview">
      {table.result ? (
        <Scores result={table.result} names={names} />
      ) : (
        <Status game={game} table={table} />
      )}
      <Board game={game} table={table} />
      <div class="stack plain-beside">{children}</div>
    </div>
  );
}

export function Ending({ game, record, children }: OfGame<EndingProps>): JSX.Element {
  const table = useContext(EndedTable);
  return (
    <div class="plain-table">
      {record.result ? (
        <Scores result={record.result} names={recordNames(record)} />
      ) : (
        <h1>{t("ending-unfinished")}</h1>
      )}
      {children}
      <SaveRecord record={record} />
      {table && <Board game={game} table={table} />}
    </div>
  );
}

function Status({ game, table }: OfGame<{ table: TableView }>): JSX.Element {
  const whose = table.prompt ? t("your-move") : waitingFor(table);
  const round = t("status-playing", { round: table.round ?? 0 });
  useAnnouncement(whose, table.prompt?.id);
  return (
    <header class="plain-status">
      <h1 data-focus-home class={table.prompt ? "is-yours" : ""}>
        {whose || round}
      </h1>
      <Clock table={table} />
      <p class="quiet">
        {t(`title-${table.game}`)} · {round}
      </p>
      <ul>
        {table.seats.map(({ id, awaited, role }, seat) => (
          <li key={id} class={awaited ? "is-awaited" : ""}>
            <bdi>{seatName(table, seat)}</bdi>
            {seat === table.seat && <small> · {t("you")}</small>}
            {role && table.seating.roles.length > 1 && <small> · {nameOf(game, role)}</small>}
          </li>
        ))}
      </ul>
    </header>
  );
}

function Scores({ result, names }: { result: Result; names: string[] }): JSX.Element {
  const winners = result.winners.map((seat) => names[seat]);
  const headline = winners.length
    ? t("ending-winners", { names: winners.join(t("list-separator")), count: winners.length })
    : t("plain-no-winner");
  useAnnouncement(headline);
  const hasWon = (seat: number) => Number(result.winners.includes(seat));
  const ranked = [...result.scores.entries()].sort(
    ([a, first], [b, second]) => hasWon(b) - hasWon(a) || second - first,
  );
  return (
    <section class="plain-scores">
      <h1 data-focus-home>{headline}</h1>
      <ol aria-label={t("ledger-score")}>
        {ranked.map(([seat, score]) => (
          <li key={seat}>
            <bdi>
              {hasWon(seat) ? "★ " : ""}
              {names[seat]}
            </bdi>
            <b class="score">{numeral(score)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
