/** Where the product runs on a floor, and which way. The server says which networks are whole. */
import { edgeKey } from "../grid";
import { type Layout, type Part, pieceKey } from "../layout";
import type { Edge, Side } from "../types";

/** By the pieces' keys, so that it still fits after an edit that the server has not seen yet. */
export interface Flow {
  /** The pipes, supplies and reservoirs of whole networks. */
  filled: Set<string>;
  /** The side at which the product comes into each pipe and reservoir. */
  inflows: Map<string, Side>;
  /** The edges of the machines' ports on those networks. */
  ports: Set<string>;
}

const isSource = ({ piece, port }: Part) => piece.kind === "supply" || port?.role === "output";

/** `whole` has an opening of each whole network. Without it, all are whole. */
export function flowOf(layout: Layout, whole?: Edge[]): Flow {
  const parts =
    whole?.flatMap((edge) => layout.partAt(edge) ?? []).flatMap((part) => layout.network(part)) ??
    layout.parts;
  const flow: Flow = { filled: new Set(), inflows: new Map(), ports: new Set() };
  for (const { piece, at, port } of parts) {
    if (port) flow.ports.add(edgeKey({ at, side: port.side }));
    else flow.filled.add(pieceKey(piece));
  }
  const reached = new Set(parts.filter(isSource));
  for (const part of reached) {
    for (const side of part.sides) {
      const next = layout.joined(part, side);
      if (next && !reached.has(next)) {
        reached.add(next);
        if (!next.port) flow.inflows.set(pieceKey(next.piece), layout.grid.opposite(side));
      }
    }
  }
  return flow;
}
