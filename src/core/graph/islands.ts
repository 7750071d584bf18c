import { NONE } from './graph-fields.ts';
import { DIRECTIONS } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';

const MOST_REMEMBERED = 256;

/**
 * The stretches of ground that running joins, and the one-way links between them. This answers "can it be reached?"
 * without a search. It holds until the graph changes.
 */
export class Islands {
  /** For each place its island, or NONE for a row that is not in use. */
  readonly islandOf: Int32Array;
  /** For each island, how many places it has. */
  readonly sizes: number[] = [];
  /** For each island, those to which its links lead, and those from which links come. */
  readonly leadsTo: Array<Set<number>>;
  readonly comesFrom: Array<Set<number>>;
  private readonly reachable = new Map<number, Uint8Array>();

  constructor(graph: PlaceGraph) {
    this.islandOf = new Int32Array(graph.placeCount).fill(NONE);
    const stack = new Int32Array(graph.placeCount);
    for (let place = 0; place < graph.placeCount; place++) {
      if (this.islandOf[place] === NONE && graph.places.column[place] !== NONE) this.fill(graph, place, stack);
    }
    this.leadsTo = this.sizes.map(() => new Set());
    this.comesFrom = this.sizes.map(() => new Set());
    const { from, to } = graph.links;
    for (let link = 0; link < graph.linkCount; link++) {
      if (from[link] === NONE) continue;
      this.leadsTo[this.islandOf[from[link]]].add(this.islandOf[to[link]]);
      this.comesFrom[this.islandOf[to[link]]].add(this.islandOf[from[link]]);
    }
  }

  canReach(from: number, to: number): boolean {
    return this.reachableFrom(from)[this.islandOf[to]] === 1;
  }

  /** For each island, 1 if it can be reached from the place. */
  reachableFrom(place: number): Uint8Array {
    const island = this.islandOf[place];
    const reached = this.reachable.get(island) ?? spread(this.leadsTo, island);
    if (this.reachable.size === MOST_REMEMBERED) this.reachable.clear();
    this.reachable.set(island, reached);
    return reached;
  }

  /** For each island, 1 if the place can be reached from it. */
  leadingTo(place: number): Uint8Array {
    return spread(this.comesFrom, this.islandOf[place]);
  }

  private fill(graph: PlaceGraph, seed: number, stack: Int32Array): void {
    const { islandOf } = this;
    const { neighbours } = graph.places;
    const island = this.sizes.length;
    let size = 0;
    let depth = 0;
    stack[depth++] = seed;
    islandOf[seed] = island;
    for (; depth > 0; size++) {
      const first = stack[--depth] * DIRECTIONS;
      for (let at = first; at < first + DIRECTIONS; at++) {
        const neighbour = neighbours[at];
        if (neighbour === NONE || islandOf[neighbour] !== NONE) continue;
        islandOf[neighbour] = island;
        stack[depth++] = neighbour;
      }
    }
    this.sizes.push(size);
  }
}

function spread(edges: Array<Set<number>>, start: number): Uint8Array {
  const reached = new Uint8Array(edges.length);
  const queue = [start];
  reached[start] = 1;
  for (const island of queue) {
    for (const next of edges[island]) {
      if (reached[next] === 0) queue.push(next);
      reached[next] = 1;
    }
  }
  return reached;
}
