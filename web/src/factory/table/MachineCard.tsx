/** A machine in full: picture, name, revenue, and what it takes and makes. */

import type { JSX } from "preact";
import { t } from "../../shell/language";
import { PieceIcon } from "../art/PieceArt";
import type { Port } from "../box";
import { useBox } from "../useBox";
import { machineName } from "../words";

export function MachinePicture({ id, turn = 0 }: { id: number; turn?: number }): JSX.Element {
  const isLong = useBox().reaches(turn).length > 0;
  return (
    <span class={`machine-picture${isLong ? " is-long" : ""}`}>
      <PieceIcon piece={{ kind: "machine", at: "", id, turn }} />
    </span>
  );
}

export function MachineCard({ id, turn = 0 }: { id: number; turn?: number }): JSX.Element {
  const box = useBox();
  const { revenue, bonus_supply } = box.blueprint(id);
  const ports = box.portsOf(id, turn);
  const list = (role: Port["role"]) =>
    ports
      .filter((port) => port.role === role)
      .map(describe)
      .join(t("list-separator"));
  return (
    <section class="machine-card" data-machine={id}>
      <MachinePicture id={id} turn={turn} />
      <div>
        <h2>{machineName(box, id)}</h2>
        <strong>{t("machine-revenue", { revenue })}</strong>
        <ul>
          <li>{t("machine-takes", { list: list("input") })}</li>
          <li>{t("machine-makes", { list: list("output") })}</li>
          {bonus_supply && <li>{t("machine-bonus-supply", { color: bonus_supply })}</li>}
        </ul>
      </div>
    </section>
  );
}

function describe({ colors, amount }: Port): string {
  if (colors.includes("black")) return t("port-end-product");
  return t("port-amount", {
    amount,
    color: colors.length > 2 ? "any" : colors.toSorted().join("-"),
  });
}
