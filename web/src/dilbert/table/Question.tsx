import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announcer";

interface Props {
  /** It is announced again whenever this changes. */
  occasion: string | undefined;
  children: ComponentChildren;
}

/** What a seat is asked, which a screen reader says wherever the focus is. */
export function Question({ occasion, children }: Props): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => announce(words.current?.textContent?.trim() ?? ""), [occasion]);
  return <p ref={words}>{children}</p>;
}
