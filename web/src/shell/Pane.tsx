import type { ComponentChildren, JSX } from "preact";

interface Props {
  class: string;
  /** Only spoken. */
  title: string;
  /** Whether the focus comes here when its control goes. */
  isHome?: boolean;
  /** What it is asking, for `taps.ts`. */
  occasion?: string | undefined;
  children: ComponentChildren;
}

/** A named part of a screen, which may scroll. It is a stop for Tab, so that keys can scroll it. */
export function Pane({ class: look, title, isHome, occasion, children }: Props): JSX.Element {
  return (
    <section
      class={look}
      aria-label={title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
      tabIndex={0}
      data-focus-home={isHome}
      data-occasion={occasion}
    >
      <h2 class="spoken">{title}</h2>
      {children}
    </section>
  );
}
