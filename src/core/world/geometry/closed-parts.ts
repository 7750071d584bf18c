import { inBatches, type Task } from '../../task.ts';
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
export function* closedPartsOf({ positions, indices }: Triangles): Task<ClosedParts> {
  const welded = yield* weld(positions);
  const parts = new Parts(welded.length);
  // In a closed surface each edge is walked as often one way as the other.
  const unbalanced = new Map<number, number>();
  yield* inBatches(indices.length, (corner) => {
    const from = welded[indices[corner]];
    const to = welded[indices[corner % 3 === 2 ? corner - 2 : corner + 1]];
    const edge = Math.min(from, to) * welded.length + Math.max(from, to);
    const balance = (unbalanced.get(edge) ?? 0) + Math.sign(to - from);
    if (balance === 0) unbalanced.delete(edge);
    else unbalanced.set(edge, balance);
    parts.join(from, to);
  });
  const openParts = new Set(Array.from(unbalanced.keys(), (edge) => parts.of(edge % welded.length)));
  const closed: ClosedParts = { indices: [], partOf: [] };
  yield* inBatches(indices.length / 3, (triangle) => {
    const part = parts.of(welded[indices[3 * triangle]]);
    if (openParts.has(part)) return;
    closed.indices.push(indices[3 * triangle], indices[3 * triangle + 1], indices[3 * triangle + 2]);
    closed.partOf.push(part);
  });
  return closed;
}

/** For each vertex, the first one at the same spot. */
function* weld(positions: ArrayLike<number>): Task<Int32Array> {
  const welded = new Int32Array(positions.length / 3);
  const firstAt = new Map<string, number>();
  const rounded = (at: number): number => Math.round(positions[at] * WELDS_PER_METRE);
  yield* inBatches(welded.length, (vertex) => {
    const spot = `${rounded(3 * vertex)} ${rounded(3 * vertex + 1)} ${rounded(3 * vertex + 2)}`;
    welded[vertex] = firstAt.get(spot) ?? vertex;
    firstAt.set(spot, welded[vertex]);
  });
  return welded;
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
