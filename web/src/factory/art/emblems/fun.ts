import type { Emblem } from "./emblem";

export const FUN_EMBLEMS: Record<number, Emblem> = {
  // Bag Packer C: a shopping bag
  1: {
    tint: "#f5c9ae",
    ink: "M4 8h3a5 6 0 0 1 10 0h3l1 14H3zM9 8h6a3 4 0 0 0-6 0zM7 13a5 5 0 0 0 10 0h-2a3 3 0 0 1-6 0z",
    light: "M6 11h12v9h-12z",
  },
  // Finalizer: a chequered flag
  2: {
    tint: "#d6d2c8",
    ink: "M3 2h19v15H5v6H3zM5 3.5h5v4h-5zM15 3.5h5v4h-5zM10 7.5h5v4h-5zM5 11.5h5v4h-5zM15 11.5h5v4h-5z",
    light: "M4 3h17v13h-17z",
  },
  // Blue Rinser: a shower
  3: {
    tint: "#bfdcee",
    ink: "M2 22V7q0-6 7-6 6 0 7 5 5 1 6 6H7q1-5 6-6-1-2-4-2-4 0-4 3v15zM9 14h2l-1 7H8zM13.5 14h2v8h-2zM18 14h2l1 7h-2z",
  },
  // Minifreezer: an ice lolly
  4: {
    tint: "#b0d8d8",
    ink: "M6 7a6 6 0 0 1 12 0v10h-4v6h-4v-6H6zM9 6h2v8h-2zM13 6h2v8h-2z",
    light: "M8 5h8v10h-8z",
  },
  // Pack-O-1000: a stack of boxes
  5: {
    tint: "#dbbfae",
    ink: "M7 2h10v9h-10zM1 12h10v9h-10zM13 12h10v9h-10zM10 3h4v4h-4zM4 13h4v4h-4zM16 13h4v4h-4z",
    light: "M8 2.5h8V8H8zM2 12.5h8V18H2zM14 12.5h8V18h-8z",
  },
  // Triple Blender: a blender
  6: {
    tint: "#d5c6ea",
    ink: "M4 2h14v2h4v8h-6v3l3 7H5l3-7zM7 5l2 8h5l1-8zM18 6l-1 4h3V6zM10 18.5a1 1 0 0 0 4 0 1 1 0 0 0-4 0z",
    light: "M6 4h10l-1 17H9z",
  },
  // Basic Boom: a blast
  7: {
    tint: "#ead9b0",
    ink: "M12 0l3 6 7-3-3 7 5 4-6 2 1 7-7-4-6 4v-7l-6-3 6-3-3-7 6 3zM10 7h4l-1 7h-2zM11 15h2v2h-2z",
    light: "M6 12a1 1 0 0 0 12 0 1 1 0 0 0-12 0z",
  },
  // Flexfixer: a sticking plaster
  8: {
    tint: "#eec2cb",
    ink: "M3 14 14 3a1 1 0 0 1 7 7L10 21a1 1 0 0 1-7-7zM12 7l-5 5 5 5 5-5zM11 12a1 1 0 0 0 2 0 1 1 0 0 0-2 0z",
    light: "M7 12a1 1 0 0 0 10 0 1 1 0 0 0-10 0z",
  },
  // Minigiga-Bot: a robot
  9: {
    tint: "#bcc9d8",
    ink: "M4 7h7V5a2 2 0 1 1 2 0v2h7v4h3v6h-3v4H4v-4H1v-6h3zM6 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM14 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM8 16h8v3h-8z",
    light: "M5 9h14v11h-14z",
  },
  // Kermit: a frog
  10: {
    tint: "#cfd8b0",
    ink: "M3 10a4.5 4.5 0 1 1 8-3h2a4.5 4.5 0 1 1 8 3c7 14-25 14-18 0zM5 14q7 3 14 0-7 8-14 0zM4 7a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM15 7a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM5.5 7a1 1 0 0 0 2 0 1 1 0 0 0-2 0zM16.5 7a1 1 0 0 0 2 0 1 1 0 0 0-2 0z",
    light: "M3.5 7a1 1 0 0 0 6 0 1 1 0 0 0-6 0zM14.5 7a1 1 0 0 0 6 0 1 1 0 0 0-6 0zM5 13h14v6h-14z",
  },
  // Pack-O-Matic: a suitcase
  11: {
    tint: "#c3c8ee",
    ink: "M2 7h6V3h8v4h6v13H2zM10 5h4v2h-4zM5 8h2v11h-2zM17 8h2v11h-2z",
    light: "M3 7.5h18v12h-18z",
  },
  // Ruby Press: a jewelled ring
  12: {
    tint: "#eec2cb",
    ink: "M8 1h8l3 4-4 4a7 7 0 1 1-6 0L5 5zM9 3 8 5l4 3 4-3-1-2zM7.5 15.5a1 1 0 0 0 9 0 1 1 0 0 0-9 0z",
    light: "M8 2h8l1 3-5 4-5-4z",
  },
  // Beta Boiler: a boiler
  13: {
    tint: "#f5c9ae",
    ink: "M4 8q0-4 6-4V1h4v3q6 0 6 4v14h-3v-2H7v2H4zM8 10a1 1 0 0 0 8 0 1 1 0 0 0-8 0zM10 11l5-4-3 5zM8 16h8v2h-8z",
    light: "M7 5.5h10v13h-10z",
  },
  // Gift Wrapper: a present
  14: {
    tint: "#d6d2c8",
    ink: "M2 8h7C0 5 7-2 12 6c5-8 12-1 3 2h7v5h-2v9H4v-9H2zM10 9h4v12h-4zM5 12h5v2h-5zM14 12h5v2h-5z",
    light: "M4.5 8.5h15v13h-15z",
  },
  // Cherry Pitter: cherries
  15: {
    tint: "#eec2cb",
    ink: "M7 12q2-7 8-11l7 2-6 2 2 8a5 5 0 1 1-2 0l-2-8q-4 3-5 8a5 5 0 1 1-2-1zM3.5 16a1 1 0 0 0 3 0 1 1 0 0 0-3 0zM14 17a1 1 0 0 0 3 0 1 1 0 0 0-3 0z",
    light: "M3 14h4v4h-4zM13.5 15h4v4h-4z",
  },
  // Minimega: a megaphone
  16: {
    tint: "#b0d8d8",
    ink: "M2 8h6l11-6v7q5 2 0 5v6l-9-5 1 7H7l-2-7H2zM10 9v4l7 4V5z",
    light: "M9 8l9-5v16l-9-5z",
  },
  // Reactor 4.6: a radiation sign
  17: {
    tint: "#ead9b0",
    ink: "M1 12a1 1 0 0 0 22 0 1 1 0 0 0-22 0zM2.5 12a1 1 0 0 0 19 0 1 1 0 0 0-19 0zM10 12a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM9 12H4q0-5 4-7l2.5 4zM15 12h5q0-5-4-7l-2.5 4zM10.5 15 8 19q4 2 8 0l-2.5-4z",
    light: "M2 12a1 1 0 0 0 20 0 1 1 0 0 0-20 0z",
  },
  // Marmalader: a jam jar
  18: {
    tint: "#f5c9ae",
    ink: "M5 2h14v4h-14zM6 7h12l2 3v10l-2 2H6l-2-2V10zM6 11h12v8h-12zM9.5 15a1 1 0 0 0 5 0 1 1 0 0 0-5 0z",
    light: "M5 10h14v10h-14z",
  },
  // CB Melting Pot: a cauldron
  19: {
    tint: "#ead9b0",
    ink: "M2 8h20v3h-2q3 5-1 9l1 3h-3l-1-2H8l-1 2H4l1-3q-4-4-1-9H2zM6.5 4a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM13 3a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM6 13q0 6 6 6-4-2-4-6z",
    light: "M5 12h8v8h-8z",
  },
  // Giga Fixer: a screw
  20: {
    tint: "#eec2cb",
    ink: "M4 7q1-5 6-5v3h4V2q5 0 6 5zM8 8h8v2l-8 2zM7 14l10-3v3L7 17zM8 18l8-2-4 8z",
  },
  // Maximixer: a whisk
  21: {
    tint: "#bcc9d8",
    ink: "M1 20l7-7C7-3 27-3 22 10q-3 6-11 6l-7 7zM10 11q0-7 7-8zM12 13q9-7 8-9-2-1-8 9zM14 14q6-1 7-7z",
    light: "M9 14Q9 1 19 2q8 11-10 12z",
  },
  // Minimizer: a mouse
  22: {
    tint: "#cfd8b0",
    ink: "M1 17l6-7a4 4 0 1 1 5-1q9-2 9 6 4 7-4 7H9v-2h8q3 0 2-2H2zM7 7a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM6 14a1 1 0 0 0 2 0 1 1 0 0 0-2 0z",
    light: "M6 7a1 1 0 0 0 6 0 1 1 0 0 0-6 0zM5.5 12.5h3v3h-3z",
  },
  // Superpruttel: a coffee pot
  23: {
    tint: "#c3c8ee",
    ink: "M2 5h4l5-2V1h2v2l4 2h5v9h-2V7h-2l-2 7 3 8H5l3-8-2-5zM9 13h6v2h-6zM8 7h3v4H9z",
    light: "M7 6h9l-1 10H9z",
  },
  // Red Counter: tally marks
  24: {
    tint: "#eec2cb",
    ink: "M3 3h3v10l2-1V3h3v8l2-1V3h3v6l2-1V3h3v4l2-1 1 3-3 1v11h-3V11l-2 1v9h-3v-8l-2 1v7H8v-6l-2 1v5H3v-4l-2 1-1-3 3-1z",
  },
  // Compactor: a squeezed slab
  25: {
    tint: "#f5c9ae",
    ink: "M10 0h4v3h4l-6 5-6-5h4zM10 24h4v-3h4l-6-5-6 5h4zM2 9h20v6h-20zM4 11h16v2h-16z",
    light: "M3 10h18v4h-18z",
  },
  // Crate Nailer: a hammer and nail
  26: {
    tint: "#d6d2c8",
    ink: "M1 8q2-6 9-6h4v1h2V2h4v7h-4V8h-3v15H8V7Q4 6 1 8zM15 13h7v2h-2v5l-1.5 3-1.5-3v-5h-2z",
  },
  // Megabrowner: a slice of toast
  27: {
    tint: "#dbbfae",
    ink: "M4 11C-3-1 27-1 20 11v11H4zM6 10v10h12V10C23 2 1 2 6 10zM8 11l6-4 1 2-6 4zM8 16l7-5 1 2-7 5z",
    light: "M5 21V10C-1 1 25 1 19 10v11z",
  },
  // Mix-Mach: a jet
  28: {
    tint: "#b0d8d8",
    ink: "M12 0l3 9 8 7v2l-8-2v3l3 4-6-1-6 1 3-4v-3l-8 2v-2l8-7zM12 6l-2 6h4z",
    light: "M12 3 9 13h6z",
  },
  // Superseal: a sealed letter
  29: {
    tint: "#dbbfae",
    ink: "M1 4h22v16h-22zM5 6h14l-5 4h-4zM3 7l6 5c-2 6 8 6 6 0l6-5v11H3z",
    light: "M2 5h20v14h-20z",
  },
  // Reducer: falling bars
  30: {
    tint: "#d5c6ea",
    ink: "M2 8h5v14h-5zM9 14h5v8h-5zM16 18h5v4h-5zM11 1l7 6 3-3v9h-9l3-3-6-6z",
  },
  // Condensor Kit: a rain cloud
  31: {
    tint: "#bfdcee",
    ink: "M6 14a4 4 0 0 1 0-8c2-6 10-6 12 0a4 4 0 0 1 0 8zM6 16h3l-2 6H4zM11 16h3l-2 6H9zM16 16h3l-2 6h-3z",
  },
  // Heidelberger: a castle
  32: {
    tint: "#eec2cb",
    ink: "M2 5h2v2h2V5h2v6h1V6l3-5 3 5v5h1V5h2v2h2V5h2v16H2zM9 20h6v-4a1 1 0 0 0-6 0z",
    light: "M8 12h8v8.5h-8z",
  },
  // Supershaker: a cocktail shaker
  33: {
    tint: "#bcc9d8",
    ink: "M10 1h4v3l4 4-2 15H8L6 8l4-4zM8 8h8v2h-8zM4 6q-2 6 0 12-7-6 0-12zM20 6q2 6 0 12 7-6 0-12z",
    light: "M7.5 7h9v4h-9z",
  },
  // Magnetizer: a compass
  34: {
    tint: "#cfd8b0",
    ink: "M1 12a1 1 0 0 0 22 0 1 1 0 0 0-22 0zM3 12a1 1 0 0 0 18 0 1 1 0 0 0-18 0zM18 6l-3 9-9 3 3-9zM10 11l-1 4 4-1z",
    light: "M2 12a1 1 0 0 0 20 0 1 1 0 0 0-20 0z",
  },
  // Retrochroma: a palette
  35: {
    tint: "#c3c8ee",
    ink: "M12 22a10 10 0 1 1 10-10c0 7-9 0-7 6q1 4-3 4zM5 15a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM5 9a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM10 6a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM15 9a1 1 0 0 0 4 0 1 1 0 0 0-4 0z",
    light: "M4 18V7l8-4 8 4v5z",
  },
  // Mix-2-Lite: a feather
  36: {
    tint: "#bfdccd",
    ink: "M2 22l3-5Q4 2 22 1l-2 8-4 2h3l-3 5h-4l2 1-7 2-3 4zM7 16l2-1 8-10q-7 4-10 11z",
    light: "M6 17Q7 6 19 3L9 16z",
  },
  // Cwality 06: a medal
  37: {
    tint: "#f5c9ae",
    ink: "M7 15a8 8 0 1 1 10 0l2 8-5-2-2-4-2 4-5 2zM12 3l2 4h4l-3 3 1 4-4-2-4 2 1-4-3-3h4z",
    light: "M5 9a1 1 0 0 0 14 0 1 1 0 0 0-14 0z",
  },
  // Vacuumfriend: a vacuum cleaner
  38: {
    tint: "#d6d2c8",
    ink: "M1 22v-3h3L6 6c1-7 12-6 11 1l-1 4q7 1 7 9H11v-8l3-1 1-4c0-4-6-4-7 0L6 19h3v3zM15 16a1 1 0 0 0 4 0 1 1 0 0 0-4 0z",
    light: "M14 16a1 1 0 0 0 6 0 1 1 0 0 0-6 0z",
  },
  // High Pressor: a flat iron
  39: {
    tint: "#bfdcee",
    ink: "M1 17Q3 9 13 9h5V6H8V3h13l1 14zM1 18h21v3h-21zM9 12h10v2h-10z",
    light: "M8 11h12v4h-12z",
  },
  // Multi-Fitter: a jigsaw piece
  40: {
    tint: "#b0d8d8",
    ink: "M2 7h6a3.5 3.5 0 1 1 4 0h5v5a3.5 3.5 0 1 1 0 4v6h-5a3 3 0 1 0-4 0H2v-6a3 3 0 1 0 0-4z",
  },
  // Blush-O-Mat: a lipstick
  41: {
    tint: "#eec2cb",
    ink: "M8 11V5l7-4 1 1v9h1v4h1v8H6v-8h1v-4zM9 11h6v4h-6z",
    light: "M8 10.5h8v5h-8z",
  },
  // Mastermover: a lorry
  42: {
    tint: "#d5c6ea",
    ink: "M1 4h14v4h5l3 5v5h-2a1 1 0 0 1-6 0H9a1 1 0 0 1-6 0H1zM16 10v3h5l-2-3zM3 9h5V6l5 4-5 4v-3H3z",
    light: "M2 5h12v4h5l3 5H2z",
  },
  // Juice Squeezer: a lemon slice
  43: {
    tint: "#ead9b0",
    ink: "M1 7h22a11 13 0 0 1-22 0zM3 9q0 3 2 5l5-5zM6 16l5 2v-8zM13 10v8l5-2zM14 9l5 5q2-2 2-5z",
    light: "M2 8h20a10 11 0 0 1-20 0z",
  },
  // Slow Distiller: a tortoise
  44: {
    tint: "#bfdccd",
    ink: "M0 16l2-2C2 2 16 2 17 12c0-6 9-4 6 1l-6 3v4h-4v-4H7v4H3v-4zM8 7h4l1 3-3 3-3-3zM4 14l2-3 2 3zM12 14l2-3 1 3zM20 10h1.5v1.5h-1.5z",
    light: "M3 15 7 6h6l3 9z",
  },
  // Pea Sheller: a pea pod
  45: {
    tint: "#cfd8b0",
    ink: "M1 22Q1 4 19 3l2-2 2 2-2 2Q21 22 1 22zM4.5 17a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM9 12.5a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM13.5 8a1 1 0 0 0 5 0 1 1 0 0 0-5 0z",
    light: "M2 21Q2 5 20 4q0 17-18 17z",
  },
  // Multiplier: a calculator
  46: {
    tint: "#b0d8d8",
    ink: "M4 1h16v22h-16zM6 3h12v5h-12zM6 10h3v2.5h-3zM6 14h3v2.5h-3zM6 18h3v2.5h-3zM10.5 10h3v2.5h-3zM10.5 14h3v2.5h-3zM10.5 18h3v2.5h-3zM15 10h3v2.5h-3zM15 14h3v2.5h-3zM15 18h3v2.5h-3z",
    light: "M5 2h14v20h-14z",
  },
  // Holl Boxer: an open box
  47: {
    tint: "#c3c8ee",
    ink: "M4 10 0 5l2-2 5 6h10l5-6 2 2-4 5v12H4zM6 11h12v9h-12zM9 13h6v2h-6zM10 0h4v3h2l-4 4-4-4h2z",
    light: "M5 10h14v11h-14z",
  },
  // Maxi-Boil: a thermometer
  48: {
    tint: "#bfdccd",
    ink: "M6 5a1 1 0 0 1 8 0v9a5.5 5.5 0 1 1-8 0zM8 5v5h4V5a1 1 0 0 0-4 0zM16 3h6v2h-6zM16 7h4v2h-4zM16 11h6v2h-6z",
    light: "M7 2.5h6v9h-6z",
  },
  // Demux-Splitter 2: a forked arrow
  49: {
    tint: "#f5c9ae",
    ink: "M10 23v-8L4 9l-3 3V3h9L7 6l5 5 5-5-3-3h9v9l-3-3-6 6v8z",
  },
  // Amber Churn: a milk churn
  50: {
    tint: "#ead9b0",
    ink: "M7 1h10v3h-1v2l3 3h4v7h-4v7H5v-7H1V9h4l3-3V4H7zM3 11h2v3h-2zM19 11h2v3h-2zM7 10h10v2h-10zM7 18h10v2h-10z",
    light: "M6 9h12v12h-12z",
  },
  // Bulk Canner: an oil drum
  51: {
    tint: "#bcc9d8",
    ink: "M3 2h18v2h-2v7h2v2h-2v7h2v2H3v-2h2v-7H3v-2h2V4H3zM12 6c-10 14 10 14 0 0z",
    light: "M6 5h12v14h-12z",
  },
  // Bubble Pump: bubbles
  52: {
    tint: "#bfdcee",
    ink: "M2 15a1 1 0 0 0 14 0 1 1 0 0 0-14 0zM4 15a1 1 0 0 0 10 0 1 1 0 0 0-10 0zM13.5 6a1 1 0 0 0 9 0 1 1 0 0 0-9 0zM15.5 6a1 1 0 0 0 5 0 1 1 0 0 0-5 0zM5 4a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM18 17a1 1 0 0 0 4 0 1 1 0 0 0-4 0z",
    light: "M3 15a1 1 0 0 0 12 0 1 1 0 0 0-12 0zM14.5 6a1 1 0 0 0 7 0 1 1 0 0 0-7 0z",
  },
  // Hyperlight: a lighthouse
  53: {
    tint: "#dbbfae",
    ink: "M8 4l4-4 4 4v5h-1l3 14H6L9 9H8zM0 2l7 3v2l-7 3zM24 2l-7 3v2l7 3zM10 4h4v4h-4zM10 13h4l1 4H9z",
    light: "M9 3.5h6L14 9l2 9H8l2-9z",
  },
  // Metamorphoser: a magic wand
  54: {
    tint: "#d5c6ea",
    ink: "M1 20l9-9-3-3 5-1 3-6 3 5 6 1-4 5v6l-5-3-2-1-9 9zM3 20l1 1 3-3-1-1zM2.5 4a1 1 0 0 0 3 0 1 1 0 0 0-3 0zM13.5 21a1 1 0 0 0 3 0 1 1 0 0 0-3 0z",
    light: "M2 20l2 2 4-4-2-2z",
  },
  // EH-Shredder: scissors
  55: {
    tint: "#ead9b0",
    ink: "M5 1l7 9 7-9q2 3-5 12l2 2a4 4 0 1 1-2 2l-2-2-2 2a4 4 0 1 1-2-2l2-2Q3 4 5 1zM4.5 18.6a1 1 0 0 0 4 0 1 1 0 0 0-4 0zM15.5 18.6a1 1 0 0 0 4 0 1 1 0 0 0-4 0z",
  },
};
