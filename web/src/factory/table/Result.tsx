/** A finished game as the whole room sees it: who won, and everyone's place. */
import type { JSX } from "preact";
import type { TableView } from "../../shell/api";
import { t } from "../../shell/language";
import { nameWithStrength, seatName } from "../../shell/table/names";
import { listed } from "../words";

interface Props {
  table: TableView;
  result: NonNullable<TableView["result"]>;
}

export function Winners({ table, result: { winners, scores } }: Props): JSX.Element {
  const names = listed(winners.map((seat) => seatName(table, seat)));
  return (
    <div class="winners" role="status">
      <p>{t("result-over")}</p>
      <h1>
        {scores.length === 1
          ? t("result-solo", { name: seatName(table, 0), score: scores[0] ?? 0 })
          : t("ending-winners", { names, count: winners.length })}
      </h1>
    </div>
  );
}

export function Ranking({ table, result: { winners, scores } }: Props): JSX.Element {
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  return (
    <ol class="ranking">
      {ranked.map(({ score, seat }, index) => (
        <li
          key={seat}
          class={winners.includes(seat) ? "has-won" : ""}
          style={{ "--behind": ranked.length - index }}
        >
          <span class="quiet">{1 + scores.filter((other) => other > score).length}</span>
          <bdi>{nameWithStrength(table, seat)}</bdi>
          <b class="score">{score}</b>
        </li>
      ))}
    </ol>
  );
}
