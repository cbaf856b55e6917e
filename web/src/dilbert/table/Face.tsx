import type { JSX } from "preact";
import { Figure } from "../art/Figure";
import type { Office } from "../cast";

/** An employee as they feel now. What nobody did is the Boss's doing. */
export function Face({
  office,
  who,
}: {
  office: Office;
  who: number | null | undefined;
}): JSX.Element {
  const { character = "boss", happiness, is_down } = office.view.employees[who ?? -1] ?? {};
  return <Figure character={character} happiness={happiness} isDown={is_down} />;
}
