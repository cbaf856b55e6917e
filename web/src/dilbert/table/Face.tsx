import type { JSX } from "preact";
import { Figure } from "../art/Figure";
import { isMe, type Office } from "../cast";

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

/** The person behind a character, for a scene's heading. */
export function Friend({
  office,
  who,
}: {
  office: Office;
  who: number | null | undefined;
}): JSX.Element | null {
  const name = office.friends?.[who ?? -1];
  return name && !isMe(office, who) ? <bdi class="friend">{name}</bdi> : null;
}
