/** Says to a screen reader what the others see happen. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { activeLayer } from "./focus";

// What happens together is said together, and after a dialog that is closing has gone.
const GATHER_MS = 150;
const KEPT_MS = 5000;

const waiting = new Set<string>();

export function announce(text: string): void {
  if (!text) return;
  if (!waiting.size) setTimeout(speak, GATHER_MS);
  waiting.add(text);
}

function speak(): void {
  const region = [...activeLayer().querySelectorAll(".announcer")].at(-1);
  for (const text of waiting) {
    const line = Object.assign(document.createElement("p"), { textContent: text });
    region?.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }
  waiting.clear();
}

/** Announces the text when it first shows, and whenever it or `occasion` changes. */
export function useAnnouncement(text: string | false | undefined, occasion?: unknown): void {
  useEffect(() => announce(text || ""), [text, occasion]);
}

/** The page has one, and so has each dialog, since all that is behind a dialog is silent. */
export function Announcer(): JSX.Element {
  return <div class="announcer spoken" aria-live="polite" />;
}
