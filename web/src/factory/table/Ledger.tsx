/** One player's score, round by round. A tap on a round shows its build. */

import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import type { SeatStory } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";

interface Props {
  told: SeatStory;
  round: number | undefined;
  onStep: (round: number) => void;
}

export function Ledger({ told, round, onStep }: Props): JSX.Element {
  const box = useBox();
  const lines = told.rounds.map((chapter) => chapter.line);
  const hasExtras = lines.some((line) => line.token || line.penalty);
  const amount = (value: number) => <td>{value ? signed(value) : "·"}</td>;
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>{t("ledger-start", { money: told.starting_money })}</th>
          <th>{t("bill-revenue")}</th>
          <th>{t("bill-cost")}</th>
          {hasExtras && <th>{t("ledger-extras")}</th>}
          <th>{t("ledger-chain")}</th>
          <th>{t("ledger-score")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(
          (
            { machine, built, revenue = 0, cost = 0, token = 0, penalty = 0, money, bonus },
            index,
          ) => (
            <tr key={index} class={round === index + 1 ? "is-shown" : ""}>
              <th scope="row">
                <button
                  type="button"
                  aria-current={round === index + 1}
                  onClick={({ currentTarget }) => {
                    onStep(index + 1);
                    // On a phone the floor now comes to the top, where it could cover this row.
                    requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
                  }}
                >
                  <span class="round-number">{index + 1}</span>
                  {machine === null ? (
                    t("last-nothing")
                  ) : built ? (
                    machineName(box, machine)
                  ) : (
                    <>
                      <s>{machineName(box, machine)}</s>
                      <span class="spoken">{t("compare-abandoned")}</span>
                    </>
                  )}
                  {lines[index]?.late && <small class="hinted">{t("ledger-late")}</small>}
                  {Boolean(told.rounds[index]?.task?.hints.length) && (
                    <small class="hinted">{t("ledger-hinted")}</small>
                  )}
                </button>
              </th>
              {amount(revenue)}
              {amount(-cost)}
              {hasExtras && amount(token - penalty)}
              {amount(bonus - (lines[index - 1]?.bonus ?? 0))}
              <td>
                <b>{money + bonus}</b>
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
