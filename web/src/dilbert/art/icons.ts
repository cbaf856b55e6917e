import { type Drawing, flat, INK, WHITE } from "./drawing";
import { lookUp } from "./ids";

interface Icon {
  /** Path data in a 24 by 24 box, filled (even-odd) with ink. */
  ink: string;
  /** Path data filled (even-odd) with white, under the ink. */
  light?: string;
}

/** Pictograms for rooms and tokens, legible at 20 px. */
const ICONS: Record<string, Icon> = {
  desk: {
    ink: "M1 13h10v-2h-5v-8h12v8h-5v2h10v9h-9v-6.5h-10v6.5h-3zM7.7 4.7v4.6h8.6v-4.6zM16 17h5v1.6h-5z",
    light: "M7 4h10v6h-10zM15 16h7v4h-7z",
  },
  smile: {
    ink: "M1 12a1 1 0 0 0 22 0 1 1 0 0 0-22 0zM3.2 12a1 1 0 0 1 17.6 0 1 1 0 0 1-17.6 0zM7 9.5a1 1 0 0 0 3.4 0 1 1 0 0 0-3.4 0zM13.6 9.5a1 1 0 0 0 3.4 0 1 1 0 0 0-3.4 0zM6.5 13.5h11a5.7 6 0 0 1-11 0z",
  },
  calendar: {
    ink: "M2.5 4h3.5v-2.5h3v2.5h6v-2.5h3v2.5h3.5v18h-19zM4.5 9v11h15v-11zM6.5 11h2.6v2.6h-2.6zM10.7 11h2.6v2.6h-2.6zM14.9 11h2.6v2.6h-2.6zM6.5 15.4h2.6v2.6h-2.6zM10.7 15.4h2.6v2.6h-2.6z",
    light: "M4 8h16v13h-16z",
  },
  chart: {
    ink: "M2 2h2v18h18v2h-20zM6 13h4v5.5h-4zM11.5 8.5h4v10h-4zM17 3.5h4v15h-4z",
  },
  megaphone: {
    ink: "M1.5 8.5h6l11-5.5v17l-9.2-4.6 1.7 6.1h-4l-2-7h-3.5zM20 8a3 3.5 0 0 1 0 7zM9 9.8v3.4l7.7 3.9v-11.2z",
    light: "M8 9l9.5-4.5v14l-9.5-4.5z",
  },
  calculator: {
    ink: "M4 1.5h16v21h-16zM6.5 4h11v4.5h-11zM6.5 11h2.6v3h-2.6zM10.7 11h2.6v3h-2.6zM14.9 11h2.6v3h-2.6zM6.5 16.5h2.6v3h-2.6zM10.7 16.5h2.6v3h-2.6zM14.9 16.5h2.6v3h-2.6z",
    light: "M5 3h14v18h-14z",
  },
  scales: {
    ink: "M11 2h2v2h7.5l3 10a4.5 4 0 0 1-9 0l2.6-8h-4.1v13.5h4.5v2.5h-11v-2.5h4.5v-13.5h-4.1l2.6 8a4.5 4 0 0 1-9 0l3-10h7.5zM5 6.5l-2.4 7h4.8zM19 6.5l-2.4 7h4.8z",
  },
  clipboard: {
    ink: "M4 3.5h4v-2h8v2h4v19h-16zM6 5.5v15h12v-15h-2v2h-8v-2zM8 10.5h8v2h-8zM8 15h6v2h-6z",
    light: "M5 5h14v16h-14z",
  },
  gear: {
    ink: "M9.3 5 9.9 1.2 14.1 1.2 14.7 5 16.7 6.2 20.3 4.8 22.4 8.4 19.4 10.8 19.4 13.2 22.4 15.6 20.3 19.2 16.7 17.8 14.7 19 14.1 22.8 9.9 22.8 9.3 19 7.3 17.8 3.7 19.2 1.6 15.6 4.6 13.2 4.6 10.8 1.6 8.4 3.7 4.8 7.3 6.2zM8.5 12a1 1 0 0 0 7 0 1 1 0 0 0-7 0z",
  },
  man: {
    ink: "M9.2 4a1 1 0 0 0 5.6 0 1 1 0 0 0-5.6 0zM6.5 10q0-2 2-2h7q2 0 2 2v5.5h-2v7.5h-2.7v-7h-1.6v7h-2.7v-7.5h-2z",
  },
  woman: {
    ink: "M9.2 4a1 1 0 0 0 5.6 0 1 1 0 0 0-5.6 0zM9.5 8h5l4.5 10.5h-3.7v4.5h-2.5v-4.5h-1.6v4.5h-2.5v-4.5h-3.7z",
  },
  flame: {
    ink: "M11 1q7 4 6 10l2-2c4 8-1 13.5-7 13.5s-11-6-5.5-15l2 3q3.5-4 2.5-9.5zM12 13c-5 4.5-3 7.5 0 7.5s5-3 0-7.5z",
    light: "M12 12l5 6-3 3h-4l-3-3z",
  },
  mug: {
    ink: "M3 8h14v2h1a4.5 4.5 0 0 1 0 9h-1q0 3-3 3h-8q-3 0-3-3zM17 12v5h1a2.5 2.5 0 0 0 0-5zM7 1.5h2l-1 5h-2zM12 1.5h2l-1 5h-2z",
  },
  server: {
    ink: "M3 2h18v5.5h-18zM5 3.7h2.2v2h-2.2zM11 3.9h8v1.6h-8zM3 9.2h18v5.5h-18zM5 10.9h2.2v2h-2.2zM11 11.1h8v1.6h-8zM3 16.4h18v5.5h-18zM5 18.1h2.2v2h-2.2zM11 18.3h8v1.6h-8z",
    light: "M4 3h16v4h-16zM4 10h16v4h-16zM4 17h16v4h-16z",
  },
  door: {
    ink: "M5 1.5h14v19h3v2h-20v-2h3zM7 3.5v17h10v-17zM12.5 12.5a1 1 0 0 0 3 0 1 1 0 0 0-3 0z",
    light: "M6 3h12v18h-12z",
  },
  donut: {
    ink: "M1.5 12a1 1 0 0 0 21 0 1 1 0 0 0-21 0zM3.3 12a1 1 0 0 1 17.4 0q-.7 4-3.7 3-1 4.5-5 2.5-4 2-5-2.5-3 1-3.7-3zM8.4 11.5a1 1 0 0 0 7.2 0 1 1 0 0 0-7.2 0zM10 11.5a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM6 9l1.5-2.2 1.3.9-1.5 2.2zM13 4.8l2.6.8-.5 1.5-2.6-.8zM17 9.5h1.6v2.7h-1.6z",
    light: "M2.5 12a1 1 0 0 0 19 0 1 1 0 0 0-19 0zM9.2 11.5a1 1 0 0 0 5.6 0 1 1 0 0 0-5.6 0z",
  },
  cone: {
    ink: "M10.3 1.5h3.4l5.3 18h3v3h-20v-3h3zM10.5 7l-.8 3h4.6l-.8-3zM8.8 13l-.9 3h8.2l-.9-3z",
    light: "M10 6h4l3 11h-10z",
  },
  chatter: {
    ink: "M6 2h12q4.5 0 4.5 4.5v7.5q0 4.5-4.5 4.5h-7l-6 4.5v-4.5q-3.5-.5-3.5-4.5v-7.5q0-4.5 4.5-4.5zM6.9 7.5a1 1 0 0 0 3.2 0 1 1 0 0 0-3.2 0zM13.9 7.5a1 1 0 0 0 3.2 0 1 1 0 0 0-3.2 0zM7.5 11.5h9a4.5 4.3 0 0 1-9 0z",
    light: "M5 4h14v13h-14z",
  },
  portrait: {
    ink: "M3 1.5h18v21h-18zM5.5 4h13v16h-13zM9 9.5a1 1 0 0 0 6 0 1 1 0 0 0-6 0zM7 20v-2a5 4.5 0 0 1 10 0v2z",
    light: "M4 3h16v18h-16z",
  },
  plant: {
    ink: "M6 15h5v-2q-8 0-9-8 6 0 9 5.5-4.5-5 1-9.5 5.5 4.5 1 9.5 3-5.5 9-5.5-1 8-9 8v2h5l-2 8h-8z",
  },
  briefcase: {
    ink: "M1.5 7h6v-4h9v4h6v14h-21zM9.5 5v2h5v-2zM3 12.5v1.5h7.5v2h3v-2h7.5v-1.5h-7.5v-1h-3v1z",
    light: "M2 10h20v8h-20z",
  },
  pen: {
    ink: "M2 22l2-7 10-10 5 5-10 10zM15.2 3.8l2.3-2.3 5 5-2.3 2.3zM5.5 16.2l-.9 3.2 3.2-.9z",
    light: "M5 15l4 4-5.5 1.5z",
  },
  memo: {
    ink: "M2.5 2.5h19v12l-7 7h-12zM4.5 4.5v15h9v-6h6v-9zM7 7h10v2h-10zM7 11h5v2h-5z",
    light: "M3 3h18v11l-7 7h-11z",
  },
};

export function iconDrawing(name: string): Drawing {
  const { light = "", ink = "" } = lookUp(ICONS, name) ?? ICONS.door ?? {};
  return [flat(WHITE, light), flat(INK, ink)];
}
