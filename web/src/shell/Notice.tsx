/** A short message that goes away by itself, mostly for refusals. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "./announcer";
import { ApiError } from "./api";
import { hasMessage, inLanguage, t } from "./language";

const SHOWN_MS = 4500;
const notice = signal<{ text: string } | undefined>(undefined);

export function notify(text: string): void {
  if (notice.peek()?.text !== text) announce(text);
  notice.value = { text };
}

export function explain(error: unknown): string {
  const { code, message, findings } =
    error instanceof ApiError ? error : new ApiError("", String(error));
  if (code === "unreadable" && findings[0])
    return t("unreadable-because", { message: inLanguage(findings[0]) });
  return t(hasMessage(`error-${code}`) ? `error-${code}` : "error-other", { message });
}

export const complain = (error: unknown): void => notify(explain(error));

export function Notice(): JSX.Element | null {
  const element = useRef<HTMLParagraphElement>(null);
  const shown = notice.value;
  useEffect(() => {
    // As a popover it shows above an open dialog, where the browser has popovers.
    element.current?.showPopover?.();
    const timer = setTimeout(() => (notice.value = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown ? (
    <p key={shown.text} class="notice" aria-hidden="true" popover="manual" ref={element}>
      {shown.text}
    </p>
  ) : null;
}
