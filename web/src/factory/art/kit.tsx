/** The measures and shapes that Python draws from too. Its drawing/kit.py explains the fields. */
import type { JSX } from "preact";
import fun from "../../../../src/dayjob/factory/data/art/factory-fun.json";
import funner from "../../../../src/dayjob/factory/data/art/factory-funner.json";
import parts from "../../../../src/dayjob/factory/data/art/parts.json";
import type { Color, GameId } from "../types";

type Stencil = { d: string }[];

export interface Look {
  paint: string;
  body: string;
  at: number[];
  size: number;
  figure: string;
  backing?: string;
  bonus?: number[];
}

interface Kit {
  port_scale: number;
  stencils: Record<"trim" | "pillar", Stencil>;
  bodies: Record<string, string>;
  machines: Record<string, Look>;
}

export const KITS: Record<GameId, Kit> = { "factory-funner": funner, "factory-fun": fun };
export const MEASURES = parts.measures;
export const SHAPES: Record<Color, string> = parts.shapes;
export const STENCILS: Record<string, Stencil> = parts.stencils;

export function stamp(stencil: Stencil = [], transform?: string): JSX.Element[] {
  return stencil.map((layer, index) => <path key={index} {...layer} transform={transform} />);
}
