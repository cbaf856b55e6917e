/** A machine in full: picture, name, revenue, and what it takes and makes. */

import type { ComponentChildren, JSX } from "preact";
import { PieceIcon } from "../art/PieceArt";
import { RevenueTag } from "../art/RevenueTag";
import { useBox } from "../useBox";
import { machineFacts, machineName, sentences } from "../words";

export function MachinePicture(props: {
  id: number;
  turn?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const { id, turn = 0, children } = props;
  const isLong = useBox().reaches(turn).length > 0;
  return (
    <span class={`machine-picture${isLong ? " is-long" : ""}`}>
      <PieceIcon piece={{ kind: "machine", at: "", id, turn }}>{children}</PieceIcon>
    </span>
  );
}

/** For a control: the picture and the name, and what the picture shows for those who listen. */
export function MachineLabel({ id }: { id: number }): JSX.Element {
  const box = useBox();
  return (
    <>
      <MachinePicture id={id}>
        <RevenueTag id={id} />
      </MachinePicture>
      <span>{machineName(box, id)}</span>
      <span class="spoken">{sentences(machineFacts(box, id))}</span>
    </>
  );
}

export function MachineCard({ id, turn = 0 }: { id: number; turn?: number }): JSX.Element {
  const box = useBox();
  const [revenue, ...facts] = machineFacts(box, id);
  return (
    <section class="machine-card" data-machine={id}>
      <MachinePicture id={id} turn={turn} />
      <div>
        <h2>{machineName(box, id)}</h2>
        <strong>{revenue}</strong>
        <ul>
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}
