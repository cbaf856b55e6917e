/** Which page is showing. Paths are relative to the site's root, wherever that is mounted. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { onTravel, visit } from "./history";
import { withoutPunctuation } from "./pasted";

// The server's relative <base> is right only for the address that the page was loaded at.
const root = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", root.href);

const here = (): string => withoutPunctuation(location.pathname.slice(root.pathname.length));

export const path = signal(here());
onTravel(() => {
  path.value = here();
});

export function go(to: string, { replace = false } = {}): void {
  visit(new URL(to, root), {}, { replace });
  path.value = here();
  scrollTo(0, 0);
}

interface Props {
  to: string;
  class?: string;
  children: ComponentChildren;
}

export function Link({ to, class: look, children }: Props): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return (
    <a href={new URL(to, root).href} class={look} onClick={onClick}>
      {children}
    </a>
  );
}
