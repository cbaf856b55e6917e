import { useRef } from "preact/hooks";

const FAR_ENOUGH = 40;

/** Handlers that call `onSwipe` with 1 for a swipe to the left, and −1 for one to the right. */
export function useSwipe(onSwipe: (way: number) => void) {
  const start = useRef<Touch | undefined>(undefined);
  return {
    onTouchStart(event: TouchEvent): void {
      start.current = event.touches.length === 1 ? event.touches[0] : undefined;
    },
    onTouchEnd(event: TouchEvent): void {
      const [from, to] = [start.current, event.changedTouches[0]];
      if (!from || !to) return;
      const [across, down] = [from.clientX - to.clientX, from.clientY - to.clientY];
      if (Math.abs(across) > Math.max(FAR_ENOUGH, 1.5 * Math.abs(down))) onSwipe(Math.sign(across));
    },
  };
}
