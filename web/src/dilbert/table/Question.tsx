import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { asSentences } from "../../shell/language";

interface Props {
  /** It is announced again whenever this changes. */
  occasion: string | undefined;
  /** To be said before and after it: what the eye gets from elsewhere on the screen. */
  before?: string | undefined;
  details?: string[];
  children: ComponentChildren;
}

/** What a seat is asked, which a screen reader says wherever the focus is. */
export function Question({ occasion, before, details = [], children }: Props): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const parts = [before, words.current?.textContent?.trim(), ...details];
    announce(asSentences(parts.flatMap((part) => part || [])));
  }, [occasion]);
  return (
    <p ref={words} class="question">
      {children}
    </p>
  );
}
