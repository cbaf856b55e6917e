/** The front page's picture: some colleagues, and some of their memos. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Figure } from "../art/Figure";

const CAST = ["dilbert", "alice", "wally", "boss", "tina", "asok", "ratbert"];

export function Cover(): JSX.Element {
  return (
    <div class="office-cover">
      <div>
        {CAST.map((character) => (
          <Figure key={character} character={character} />
        ))}
      </div>
      <div>
        {[1, 2, 3].map((number) => (
          <p key={number}>{t(`cover-memo-${number}`)}</p>
        ))}
      </div>
    </div>
  );
}
