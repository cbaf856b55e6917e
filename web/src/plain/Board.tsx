/** The game's picture, or else its view, field by field. */
import type { JSX } from "preact";
import type { GameDetails, Picture } from "../../generated/api";
import { request, type TableView } from "../shell/api";
import { Loading, useLoaded } from "../shell/Loading";
import { language } from "../shell/language";
import { seatName } from "../shell/table/names";
import { inWords, isNested, nameOf } from "./words";

const BY_SEAT = /_by_seat$/;

interface Props {
  game: GameDetails;
  table: TableView;
  /** Without it, only what all may see is shown, even if `table` is a seat's. */
  token?: string | undefined;
}

export function Board({ game, table, token }: Props): JSX.Element | null {
  const path = `api/tables/${table.id}`;
  const picture = useLoaded(
    async () =>
      game.pictures && request<Picture>("GET", `${path}/picture/${language.value}`, { token }),
    [table.version, language.value],
  );
  const isAnothers = table.seat !== null && !token;
  const spectators = useLoaded(
    async () => (isAnothers ? request<TableView>("GET", path) : undefined),
    [table.version],
  );
  if (game.pictures && !picture.error) {
    if (!picture.value) return <Loading />;
    // As an image, an SVG can run no script and fetch nothing.
    const source = `data:image/svg+xml,${encodeURIComponent(picture.value.svg)}`;
    return <img class="plain-picture" src={source} alt={picture.value.text} />;
  }
  const shown = isAnothers ? spectators.value : table;
  return shown ? (
    <div class="plain-view">
      <Value game={game} table={table} value={shown.view} />
    </div>
  ) : null;
}

function Value(props: Props & { value: unknown; isBySeat?: boolean }): JSX.Element {
  const { game, table, value, isBySeat } = props;
  const isList = Array.isArray(value);
  if (!isNested(value) || (isList && !isBySeat && !value.some(isNested))) {
    return <>{inWords(game, value)}</>;
  }
  const label = (key: string) => {
    if (!isList) return nameOf(game, key.replace(BY_SEAT, ""));
    return isBySeat ? seatName(table, Number(key)) : Number(key) + 1;
  };
  // A field that is null says nothing, but a list would lose its order.
  const entries = Object.entries(value).filter(([, each]) => isList || each !== null);
  return (
    <dl>
      {entries.map(([key, each]) => (
        <div key={key}>
          <dt>{label(key)}</dt>
          {/* A new key lights it up, to show what has just changed. */}
          <dd key={isNested(each) ? key : String(each)}>
            <Value game={game} table={table} value={each} isBySeat={BY_SEAT.test(key)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
