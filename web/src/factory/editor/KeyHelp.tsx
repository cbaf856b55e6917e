/** The floor's keys: a line under it for whoever uses them, and the whole list. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../shell/language";
import type { Cursor } from "../floor/useCursor";
import { useBox } from "../useBox";

/** Each is explained by the message `key-NAME`. */
const KEYS = {
  arrows: "← ↑ → ↓",
  slants: "Q W A S",
  press: "Enter",
  tray: "1 … 7",
  turn: "R, Shift+R",
  draw: "D",
  move: "M",
  remove: "Delete, Shift+Delete",
  undo: "Ctrl+Z, Ctrl+Y",
  fault: "F",
  verdict: "V",
  buttons: "B",
  zoom: "Z",
  cancel: "Esc",
};

/** Once shown it stays, so that the floor keeps its size as the focus comes and goes. */
export function KeyLine({ cursor, text }: { cursor: Cursor; text: string }): JSX.Element {
  const last = useRef(cursor.at);
  last.current = cursor.at ?? last.current;
  return (
    <p class="key-line" hidden={!last.current}>
      <b>{last.current}</b> <span id={cursor.idOf("keys")}>{text}</span>
    </p>
  );
}

export function KeyList(): JSX.Element {
  const isHex = useBox().grid.sides.length === 6;
  return (
    <dl class="key-list">
      {Object.entries(KEYS).map(
        ([name, keys]) =>
          (isHex || name !== "slants") && (
            <div key={name}>
              <dt>{keys}</dt>
              <dd>{t(`key-${name}`)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
