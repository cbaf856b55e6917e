/** Joins the browser's keys to the editor. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { t } from "../../shell/language";
import { faultCells } from "../floor/spoken";
import { useCursor } from "../floor/useCursor";
import type { Fault } from "../types";
import { Keyboard, shortcut } from "./keyboard";
import { faultWords } from "./narration";
import type { Workbench } from "./workbench";

/** `commands` are further keys of the floor. */
export function useKeys(bench: Workbench, faults: Fault[], commands: Record<string, () => void>) {
  const keyboard = useMemo(() => new Keyboard(bench), [bench]);
  const [faultsSeen, setFaultsSeen] = useState(0);

  function visitFault(): void {
    const fault = faults[faultsSeen % faults.length];
    const [cell] = fault ? faultCells(fault) : [];
    if (cell) cursor.moveTo(cell);
    announce(fault ? faultWords(fault) : t("say-no-fault"));
    setFaultsSeen(faultsSeen + 1);
  }

  const cursor = useCursor(bench.site.floor, {
    onPress: keyboard.press,
    onMove: keyboard.move,
    onLeave: keyboard.liftPen,
    onKey(event, cell) {
      const own: typeof commands =
        event.ctrlKey || event.metaKey ? {} : { f: visitFault, ...commands };
      const command = own[event.key.toLowerCase()];
      if (keyboard.pressAt(event, cell) || command) event.preventDefault();
      command?.();
    },
  });

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
      if (!event.altKey && !isTyping && shortcut(bench, event)) event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [bench]);

  return { cursor, keyboard };
}
