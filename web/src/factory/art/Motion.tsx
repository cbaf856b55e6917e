import { h, type JSX } from "preact";

/** Moves its parent along a path, over and over. Preact's JSX types lack the `path` attribute. */
export function Motion(props: { path: string; dur: string; begin?: string }): JSX.Element {
  return h("animateMotion", { ...props, repeatCount: "indefinite" });
}
