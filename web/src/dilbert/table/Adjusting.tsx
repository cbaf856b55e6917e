/** Carrying out a manual card, one logged adjustment at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { signed, t } from "../../shell/language";
import { labelOf, type Office } from "../cast";
import { type Adjust, ofType, type Seat } from "../types";
import { Note, noteLook } from "./Memos";
import { Question } from "./Question";

export function Adjusting({ office, seat }: { office: Office; seat: Seat }): JSX.Element {
  const { book, view } = office;
  const listed = ofType(seat.prompt?.actions, "adjust");
  const [what, setWhat] = useState<Adjust["what"]>("happiness");
  const [wanted, setWanted] = useState("");
  const describe = ({ target, amount, project, room }: Adjust) =>
    [
      labelOf(office, target),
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
      <div class="asked">
        <Question occasion={view.pending?.source ?? ""}>{t("adjust-prompt")}</Question>
        <div class={noteLook(book, view.pending?.source ?? "")}>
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
      </div>
      <div class="buttons">
        <button
          type="button"
          disabled={!chosen || seat.isBusy}
          onClick={() => seat.act({ ...chosen })}
        >
          {t("adjust-apply")}
        </button>
        <button
          type="button"
          class="primary"
          disabled={seat.isBusy}
          onClick={() => seat.act({ type: "pass" })}
        >
          {t("adjust-done")}
        </button>
      </div>
    </>
  );
}
