/** What the server says of the build: its faults, and its bill. */

import type { JSX } from "preact";
import { signed, t } from "../../shell/language";
import { faultCells } from "../floor/spoken";
import type { Fault, Inspection } from "../types";
import { useBox } from "../useBox";
import { listed } from "../words";

interface FaultsProps {
  faults: Fault[] | undefined;
  isWaiting: boolean;
}

export function Faults({ faults, isWaiting }: FaultsProps): JSX.Element {
  return (
    // It scrolls, so the keyboard must reach it.
    <section class="faults" aria-label={t("verdict")} tabindex={0}>
      {isWaiting && <p class="is-waiting">{t("verdict-waiting")}</p>}
      {faults?.length === 0 && <p class="is-legal">✓ {t("verdict-legal")}</p>}
      {faults && faults.length > 1 && (
        <b class="fault-count">{t("fault-count", { count: faults.length })}</b>
      )}
      <ol>
        {faults?.map((fault, index) => (
          <li
            key={`${fault.reason} ${index}`}
            class={fault.cells.length ? "" : "is-to-do"}
            data-cells={listed(faultCells(fault))}
          >
            {t(fault.reason, fault.args)}
          </li>
        ))}
      </ol>
    </section>
  );
}

type Sums = Omit<Inspection, "faults" | "paint" | "whole" | "moved"> &
  Partial<Pick<Inspection, "moved">>;

type Row = [name: string, label: string, amount: number | undefined];

export function Bill({ verdict }: { verdict: Sums | undefined }): JSX.Element {
  const box = useBox();
  const { movable_machines, move_cost } = box.edition();
  const moving = move_cost * (verdict?.moved?.length ?? 0);
  const costs: Row[] = movable_machines
    ? [
        ["pieces", t("bill-pieces"), verdict && moving - verdict.cost],
        ["moves", t("bill-moves"), verdict && -moving],
      ]
    : [["cost", t("bill-cost"), verdict && -verdict.cost]];
  const rows: Row[] = [
    ["revenue", t("bill-revenue"), verdict?.revenue],
    ...costs,
    ["bonus", t("bill-bonus"), verdict && verdict.bonus - verdict.bonus_before],
    ["gain", t("bill-gain"), verdict?.gain],
  ];
  return (
    <dl class="bill">
      {rows.map(([name, label, amount]) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd data-bill={name}>{amount === undefined ? "…" : signed(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}
