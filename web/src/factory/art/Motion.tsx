import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Point, translate } from "../grid";

const UNITS_A_STEP = 20;
// Product is slow, so this looks smooth, and a floor that flows all evening spares the battery.
const FRAMES_A_SECOND = 30;
const courses = new Map<string, Point[]>();

/** Evenly spaced points of a path. A floor has few different ones. */
function pointsOf(path: string): Point[] {
  const known = courses.get(path);
  if (known) return known;
  const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
  line.setAttribute("d", path);
  const length = line.getTotalLength();
  const steps = 2 * Math.ceil(length / UNITS_A_STEP / 2) || 1;
  const points = Array.from({ length: steps + 1 }, (_, step) =>
    line.getPointAtLength((length * step) / steps),
  );
  courses.set(path, points);
  return points;
}

/**
 * Moves its parent along a path, over and over, in step with all others. Times are as "1.6s".
 * SMIL would paint the page in every frame, where a browser can run this off its main thread.
 */
export function Motion(props: { path: string; dur: string; begin?: string }): JSX.Element {
  const { path, dur, begin = "0s" } = props;
  const mark = useRef<SVGDescElement>(null);
  useLayoutEffect(() => {
    const parent = mark.current?.parentElement;
    if (!parent) return;
    const points = pointsOf(path);
    const [seconds, lead] = [Number.parseFloat(dur), -Number.parseFloat(begin)];
    // Where it stands in a saved picture.
    const start = points[Math.round(((points.length - 1) * lead) / seconds)];
    if (start) parent.setAttribute("transform", translate(start));
    const animation = parent.animate(
      { transform: points.map(({ x, y }) => `translate(${x}px, ${y}px)`) },
      {
        duration: 1000 * seconds,
        delay: -1000 * lead,
        iterations: Number.POSITIVE_INFINITY,
        easing: `steps(${Math.round(FRAMES_A_SECOND * seconds)})`,
      },
    );
    animation.startTime = 0;
    return () => animation.cancel();
  }, [path, dur, begin]);
  return <desc ref={mark} data-motion />;
}
