import type { Task } from '../task.ts';
import { BestFirstSearch, NO_NODE, type SearchSpace } from './best-first.ts';

const LANDMARK_COUNT = 8;
/** For each landmark, the cost from it and then the negated cost to it. Either difference is a lower bound. */
const BOUNDS_A_NODE = 2 * LANDMARK_COUNT;
/** Stands in for "no way", which must survive subtraction. */
const FAR = 1e6;
/** Keeps a bound a bound in spite of 32-bit rounding. */
const ROUNDING = 1 - 1e-5;
const EXPANSIONS_A_PAUSE = 10_000;

/** Lower bounds from the exact costs to and from a few far-flung nodes. They hold until an edge gets cheaper. */
export class Landmarks {
  /** About how many times the whole graph is searched to build them. */
  static readonly FLOODS = BOUNDS_A_NODE;

  private constructor(private readonly table: Float32Array) {}

  /** `backward` is `forward` with every edge turned round. The landmarks spread over what `seed` can reach. */
  static *build(forward: SearchSpace, backward: SearchSpace, seed: number): Task<Landmarks> {
    const { nodeCount } = forward;
    const search = new BestFirstSearch();
    const table = new Float32Array(nodeCount * BOUNDS_A_NODE);
    yield* flood(search, forward, seed, 0);
    const remoteness = new Float32Array(nodeCount).map((_, node) => (search.isClosed(node) ? search.costOf(node) : -1));
    for (let index = 0; index < LANDMARK_COUNT; index++) {
      const landmark = remoteness.reduce((best, value, node) => (value > remoteness[best] ? node : best), seed);
      yield* flood(search, forward, landmark, index / LANDMARK_COUNT);
      for (let node = 0; node < nodeCount; node++)
        table[node * BOUNDS_A_NODE + 2 * index] = Math.min(FAR, search.costOf(node));
      yield* flood(search, backward, landmark, index / LANDMARK_COUNT);
      for (let node = 0; node < nodeCount; node++) {
        const at = node * BOUNDS_A_NODE + 2 * index;
        table[at + 1] = -Math.min(FAR, search.costOf(node));
        const apart = Math.min(table[at], -table[at + 1]);
        if (remoteness[node] >= 0) remoteness[node] = index === 0 ? apart : Math.min(remoteness[node], apart);
      }
    }
    return new Landmarks(table);
  }

  get bytes(): number {
    return this.table.byteLength;
  }

  lowerBound(node: number, goal: number): number {
    const { table } = this;
    const [atNode, atGoal] = [node * BOUNDS_A_NODE, goal * BOUNDS_A_NODE];
    let bound = 0;
    for (let i = 0; i < BOUNDS_A_NODE; i++) {
      const difference = table[atGoal + i] - table[atNode + i];
      if (difference > bound) bound = difference;
    }
    return bound * ROUNDING;
  }
}

function* flood(search: BestFirstSearch, space: SearchSpace, start: number, progress: number): Task<void> {
  search.begin(space, start, NO_NODE, { heuristicWeight: 0 });
  while (search.step(EXPANSIONS_A_PAUSE) === 'searching') yield progress;
}
