/** Carrying out a manual card, one logged adjustment at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import type { Session } from "../../shell/game";
import { signed, t } from "../../shell/language";
import { nameOf, type Scene } from "../book";
import { type Adjust, ofType } from "../types";
import { Note } from "./Memos";
import { Question } from "./Question";

export function Adjusting({ scene, session }: { scene: Scene; session: Session }): JSX.Element {
  const { book, view } = scene;
  const listed = ofType(session.table.prompt?.actions, "adjust");
  const [what, setWhat] = useState<Adjust["what"]>("happiness");
  const [wanted, setWanted] = useState("");
  const describe = ({ target, amount, project, room }: Adjust) =>
    [
      nameOf(scene, target),
      amount && signed(amount),
      book.name(view.projects[project ?? -1]?.card),
      book.name(room),
    ]
      .filter(Boolean)
      .join(" · ");
  const kinds = [...new Set(listed.map((each) => each.what))];
  const details = listed.filter((each) => each.what === (kinds.includes(what) ? what : kinds[0]));
  const chosen = details.find((each) => describe(each) === wanted) ?? details[0];
  return (
    <>
      <Question occasion={view.pending?.source ?? ""}>{t("adjust-prompt")}</Question>
      <div class="note">
        <Note book={book} card={view.pending?.source ?? ""} />
      </div>
      {chosen && (
        <div class="choices">
          <Choice
            label={t("adjust-what")}
            value={chosen.what}
            choices={kinds.map((kind): [Adjust["what"], string] => [kind, t(`adjust-${kind}`)])}
            onChange={setWhat}
          />
          <Choice
            label={t("adjust-how")}
            value={describe(chosen)}
            choices={details.map((each): [string, string] => [describe(each), describe(each)])}
            onChange={setWanted}
          />
        </div>
      )}
      <div class="buttons">
        <button
          type="button"
          disabled={!chosen || session.isBusy}
          onClick={() => session.act({ ...chosen })}
        >
          {t("adjust-apply")}
        </button>
        <button
          type="button"
          class="primary"
          disabled={session.isBusy}
          onClick={() => session.act({ type: "pass" })}
        >
          {t("adjust-done")}
        </button>
      </div>
    </>
  );
}
