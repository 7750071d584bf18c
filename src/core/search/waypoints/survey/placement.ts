import { stage, type Task } from '../../../task.ts';
import { distance, type Vec3 } from '../../../vec3.ts';
import type { Beam } from '../beam.ts';
import type { GroundSamples } from './ground-samples.ts';

/** Tells kinds of ground apart. No waypoint stands for two kinds, so there is always a way round the worse. */
export type KindOf = (feet: Vec3) => number;

// In body radii.
const NEIGHBOUR_REACH = 1.9;
const TERRITORY_REACH = 4;
/** Waypoints whose territories touch are at most this many body radii apart. */
export const WIDEST_SPACING = 2 * TERRITORY_REACH + NEIGHBOUR_REACH;

const NOBODY = -1;
const SAMPLES_PER_PAUSE = 16;

/**
 * Picks waypoints among the samples. Each claims the ground around it that it can see, the most open ground first.
 * Where the body can step from one territory into the next but their waypoints cannot see each other, more are added
 * on the border. So every sample sees a waypoint, and the waypoints are connected wherever the samples are.
 */
export function* placeWaypoints(samples: GroundSamples, beam: Beam, radius: number, kindOf: KindOf): Task<Vec3[]> {
  const placement = new Placement(samples, beam, radius, kindOf);
  yield* stage(0, 0.6, placement.claimTerritories());
  yield* stage(0.6, 1, placement.joinTerritories());
  return Array.from(placement.chosen, (sample) => samples.spots[sample].feet);
}

class Placement {
  readonly chosen = new Set<number>();
  private readonly points: readonly Vec3[];
  private readonly kinds: number[] = [];
  private readonly neighbours: number[][] = [];
  private readonly owners: Int32Array;

  constructor(
    private readonly samples: GroundSamples,
    private readonly beam: Beam,
    private readonly radius: number,
    private readonly kindOf: KindOf,
  ) {
    this.points = samples.index.points;
    this.owners = new Int32Array(this.points.length).fill(NOBODY);
  }

  *claimTerritories(): Task<void> {
    for (const [sample, point] of this.points.entries()) {
      this.kinds.push(this.kindOf(point));
      this.neighbours.push(this.samples.index.within(point, NEIGHBOUR_REACH * this.radius));
      if (sample % SAMPLES_PER_PAUSE === 0) yield 0;
    }
    for (const [rank, sample] of this.mostOpenFirst().entries()) {
      if (this.owners[sample] !== NOBODY) continue;
      this.claimAround(sample);
      yield rank / this.points.length;
    }
  }

  *joinTerritories(): Task<void> {
    const { owners } = this;
    const borders = new Map<number, Array<[number, number]>>();
    for (const [a, neighbours] of this.neighbours.entries()) {
      for (const b of neighbours.filter((b) => owners[a] < owners[b])) {
        const pair = owners[a] * owners.length + owners[b];
        if (!borders.get(pair)?.push([a, b])) borders.set(pair, [[a, b]]);
      }
      if (a % SAMPLES_PER_PAUSE === 0) yield 0;
    }
    let joined = 0;
    for (const crossings of borders.values()) {
      this.join(crossings);
      yield joined++ / borders.size;
    }
  }

  /** A flood from the borders reaches the most open ground last. */
  private mostOpenFirst(): number[] {
    const all = [...this.points.keys()];
    const isAtBorder = (sample: number): boolean =>
      this.samples.spots[sample].isAtBorder ||
      this.neighbours[sample].some((b) => this.kinds[b] !== this.kinds[sample]);
    const flooded = new Set(all.filter(isAtBorder));
    for (const sample of flooded) for (const neighbour of this.neighbours[sample]) flooded.add(neighbour);
    return [...new Set([...flooded, ...all])].reverse();
  }

  private claimAround(waypoint: number): void {
    this.chosen.add(waypoint);
    this.owners[waypoint] = waypoint;
    for (const sample of this.samples.index.within(this.points[waypoint], TERRITORY_REACH * this.radius)) {
      if (this.owners[sample] !== NOBODY || this.kinds[sample] !== this.kinds[waypoint]) continue;
      if (this.sees(waypoint, sample)) this.owners[sample] = waypoint;
    }
  }

  /** Takes the pairs of neighbouring samples along the border between two territories. */
  private join(crossings: Array<[number, number]>): void {
    const [first, second] = crossings[0].map((sample) => this.owners[sample]);
    if (this.sees(first, second)) return;
    const detour = (sample: number): number =>
      distance(this.points[first], this.points[sample]) + distance(this.points[sample], this.points[second]);
    const seesBoth = (sample: number): boolean => this.sees(sample, first) && this.sees(sample, second);
    const nearby = this.samples.index.within(this.points[crossings[0][0]], TERRITORY_REACH * this.radius);
    if (nearby.some((sample) => this.chosen.has(sample) && seesBoth(sample))) return;

    const open = crossings.filter(([a, b]) => this.sees(a, b));
    open.sort(([a], [b]) => detour(a) - detour(b));
    const corner = [...new Set(open.flat())].find(seesBoth);
    for (const sample of corner === undefined ? (open[0] ?? []) : [corner]) this.chosen.add(sample);
  }

  /** Whether the body can run between two samples, on no worse ground than that of its ends. */
  private sees(a: number, b: number): boolean {
    const { features } = this.beam.cast(this.points[a], this.points[b]);
    return (features & ~(this.kinds[a] | this.kinds[b])) === 0;
  }
}
