/** Keeps a pane from overflowing, by leaving out whole lines, the least important first. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Lines take part by having `data-rank`. Gives the number left out of `list`. */
export function useFitting(list: RefObject<HTMLElement | null>, content: string): number {
  const [leftOut, setLeftOut] = useState(0);
  useLayoutEffect(() => {
    const pane = list.current?.closest("section");
    if (!pane) return;
    const refit = () => {
      const lines = [...pane.querySelectorAll<HTMLElement>("[data-rank]")];
      const rankOf = ({ dataset }: HTMLElement) => Number(dataset.rank);
      for (const line of lines) line.hidden = true;
      for (const line of lines.sort((a, b) => rankOf(b) - rankOf(a))) {
        line.hidden = false;
        line.hidden = pane.scrollHeight > pane.clientHeight;
      }
      setLeftOut(list.current?.querySelectorAll("[hidden]").length ?? 0);
    };
    refit();
    const resizing = new ResizeObserver(refit);
    resizing.observe(pane);
    return () => {
      resizing.disconnect();
      for (const line of pane.querySelectorAll<HTMLElement>("[data-rank]")) line.hidden = false;
    };
  }, [content]);
  return leftOut;
}
