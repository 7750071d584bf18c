import type { Triangles } from './triangles.ts';

/** Vertices closer than a millimetre count as one. */
const WELDS_PER_METRE = 1000;

export interface ClosedParts {
  /** Three a triangle. */
  indices: number[];
  /** For each triangle, a number that it shares with the rest of its part. */
  partOf: number[];
}

/** The triangles that form closed surfaces: connected parts with no free edge. */
export function closedPartsOf({ positions, indices }: Triangles): ClosedParts {
  const welded = weld(positions);
  const corners = Array.from(indices, (index) => welded[index]);
  const parts = new Parts(welded.length);
  // In a closed surface each edge is walked as often one way as the other.
  const edgeBalance = new Map<number, number>();
  corners.forEach((from, corner) => {
    const to = corners[corner % 3 === 2 ? corner - 2 : corner + 1];
    const edge = Math.min(from, to) * welded.length + Math.max(from, to);
    edgeBalance.set(edge, (edgeBalance.get(edge) ?? 0) + Math.sign(to - from));
    parts.join(from, to);
  });
  const openParts = new Set<number>();
  for (const [edge, balance] of edgeBalance) {
    if (balance !== 0) openParts.add(parts.of(edge % welded.length));
  }
  const closed = corners.filter((vertex) => !openParts.has(parts.of(vertex)));
  return { indices: closed, partOf: closed.filter((_, corner) => corner % 3 === 0).map((vertex) => parts.of(vertex)) };
}

/** For each vertex, the first one at the same spot. */
function weld(positions: ArrayLike<number>): Int32Array {
  const firstAt = new Map<string, number>();
  const rounded = (at: number): number => Math.round(positions[at] * WELDS_PER_METRE);
  return new Int32Array(positions.length / 3).map((_, vertex) => {
    const spot = `${rounded(3 * vertex)} ${rounded(3 * vertex + 1)} ${rounded(3 * vertex + 2)}`;
    const first = firstAt.get(spot) ?? vertex;
    firstAt.set(spot, first);
    return first;
  });
}

/** Union-find over vertices. */
class Parts {
  private readonly parent: Int32Array;

  constructor(count: number) {
    this.parent = new Int32Array(count).map((_, vertex) => vertex);
  }

  of(vertex: number): number {
    const { parent } = this;
    let root = vertex;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  join(a: number, b: number): void {
    this.parent[this.of(a)] = this.of(b);
  }
}
