/** A machine in full: picture, name, revenue, and what it takes and makes. */

import type { JSX } from "preact";
import { PieceIcon } from "../art/PieceArt";
import { useBox } from "../useBox";
import { machineFacts, machineName, sentences } from "../words";

export function MachinePicture(props: {
  id: number;
  turn?: number;
  hasTag?: boolean;
}): JSX.Element {
  const { id, turn = 0, hasTag } = props;
  const box = useBox();
  return (
    <span class={`machine-picture${box.reaches(turn).length ? " is-long" : ""}`}>
      <PieceIcon piece={{ kind: "machine", at: "", id, turn }} />
      {hasTag && (
        <b class="revenue-tag" aria-hidden="true">
          ${box.blueprint(id).revenue}
        </b>
      )}
    </span>
  );
}

/** For a control: the picture and the name, and what the picture shows for those who listen. */
export function MachineLabel({ id }: { id: number }): JSX.Element {
  const box = useBox();
  return (
    <>
      <MachinePicture id={id} hasTag />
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
