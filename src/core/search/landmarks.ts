import type { Task } from '../task.ts';
import type { BucketSearch } from './bucket-search.ts';
import { NO_NODE, type SearchSpace } from './stepped-search.ts';

const LANDMARK_COUNT = 16;
const BOUNDS_A_TRIP = 8;
/** For each landmark, the cost from it and then `FAR` less the cost to it. Either difference is a lower bound. */
const BOUNDS_A_NODE = 2 * LANDMARK_COUNT;
/**
 * Costs are stored as 16-bit units, so that a node's bounds fill one cache line, and the largest can be found without
 * a branch. This stands in for "no way", and for any cost beyond the scale, which keeps the bounds true.
 */
const FAR = 2 ** 16 - 1;
/** No two nodes that are joined both ways are farther apart than about twice the way from one seed to the farthest. */
const SCALE_HEADROOM = 2;

/** Edges between a goal and some nodes. */
export interface Ways {
  readonly nodes: readonly number[];
  readonly costs: readonly number[];
}

/** Lower bounds from the exact costs to and from a few far-flung nodes. They hold until an edge gets cheaper. */
export class Landmarks {
  private constructor(
    private readonly table: Uint16Array,
    private readonly costOfUnit: number,
  ) {}

  /** `backward` is `forward` with every edge turned round. The landmarks spread over what `seed` can reach. */
  static *build(search: BucketSearch, forward: SearchSpace, backward: SearchSpace, seed: number): Task<Landmarks> {
    const { nodeCount } = forward;
    const table = new Uint16Array(nodeCount * BOUNDS_A_NODE);
    yield* flood(search, forward, seed);
    const remoteness = new Float32Array(nodeCount).map((_, node) => (search.isClosed(node) ? search.costOf(node) : -1));
    const costOfUnit = (SCALE_HEADROOM * search.ceiling) / FAR;
    const inUnits = (cost: number): number => Math.min(FAR, Math.floor(cost / costOfUnit));
    for (let index = 0; index < LANDMARK_COUNT; index++) {
      const landmark = remoteness.reduce((best, value, node) => (value > remoteness[best] ? node : best), seed);
      yield* flood(search, forward, landmark);
      for (let node = 0; node < nodeCount; node++)
        table[node * BOUNDS_A_NODE + 2 * index] = inUnits(search.costOf(node));
      yield* flood(search, backward, landmark);
      for (let node = 0; node < nodeCount; node++) {
        const at = node * BOUNDS_A_NODE + 2 * index;
        table[at + 1] = FAR - inUnits(search.costOf(node));
        const apart = Math.min(table[at], FAR - table[at + 1]);
        if (remoteness[node] >= 0) remoteness[node] = index === 0 ? apart : Math.min(remoteness[node], apart);
      }
    }
    return new Landmarks(table, costOfUnit);
  }

  /**
   * The bounds that say most about one trip. The others would cost time, and seldom add anything. The goal need be no
   * node: it is known by the ways into it and out of it. `nearStart` is any node by the start.
   */
  towards(nearStart: number, into: Ways, outOf: Ways): LandmarkBounds {
    const { table } = this;
    const atStart = nearStart * BOUNDS_A_NODE;
    const atGoal = (into.nodes[0] ?? nearStart) * BOUNDS_A_NODE;
    const bounds = new Array<number>(BOUNDS_A_TRIP).fill(0);
    const gains = new Array<number>(BOUNDS_A_TRIP).fill(-FAR);
    for (let bound = 0; bound < BOUNDS_A_NODE; bound++) {
      const gain = table[atGoal + bound] - table[atStart + bound];
      let rank = BOUNDS_A_TRIP - 1;
      if (gain <= gains[rank]) continue;
      for (; rank > 0 && gains[rank - 1] < gain; rank--) {
        gains[rank] = gains[rank - 1];
        bounds[rank] = bounds[rank - 1];
      }
      gains[rank] = gain;
      bounds[rank] = bound;
    }
    for (let rank = 0; rank < BOUNDS_A_TRIP; rank++) gains[rank] = this.boundAt(bounds[rank], into, outOf);
    return new LandmarkBounds(table, this.costOfUnit, bounds, gains);
  }

  /** What the table would hold for the goal. */
  private boundAt(bound: number, into: Ways, outOf: Ways): number {
    const { table } = this;
    const isFromLandmark = bound % 2 === 0;
    const { nodes, costs } = isFromLandmark ? into : outOf;
    const unitsPerCost = 1 / this.costOfUnit;
    let least = FAR;
    for (let way = 0; way < nodes.length; way++) {
      const stored = table[nodes[way] * BOUNDS_A_NODE + bound];
      const units = (isFromLandmark ? stored : FAR - stored) + costs[way] * unitsPerCost;
      if (units < least) least = units;
    }
    return (isFromLandmark ? least : FAR - least) | 0;
  }
}

/** Lower bounds on the cost to one goal. */
export class LandmarkBounds {
  constructor(
    private readonly table: Uint16Array,
    private readonly costOfUnit: number,
    private readonly bounds: number[],
    private readonly atGoal: number[],
  ) {}

  from(node: number): number {
    const { table, bounds, atGoal } = this;
    const row = node * BOUNDS_A_NODE;
    let units = 0;
    for (let i = 0; i < BOUNDS_A_TRIP; i++) units = larger(units, (atGoal[i] - table[row + bounds[i]]) | 0);
    // One unit less keeps it a lower bound in spite of rounding.
    return (units - 1) * this.costOfUnit;
  }
}

function larger(a: number, b: number): number {
  const excess = (a - b) | 0;
  return (a - (excess & (excess >> 31))) | 0;
}

function flood(search: BucketSearch, space: SearchSpace, start: number): Task<void> {
  search.begin(space, start, NO_NODE);
  return search.run();
}
