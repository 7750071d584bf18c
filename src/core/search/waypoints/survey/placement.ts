import { stage, type Task } from '../../../task.ts';
import { distance, type Vec3 } from '../../../vec3.ts';
import type { Beam } from '../beam.ts';
import type { GroundSamples } from './ground-samples.ts';

/**
 * The kinds of ground on a straight run, as bits, below `SLOW`. No waypoint stands for two kinds, so there is always a
 * way round the worse.
 */
export type KindAlong = (from: Vec3, to: Vec3) => number;

const SLOW = 2 ** 8;

// In body radii.
const NEIGHBOUR_REACH = 1.9;
export const TERRITORY_REACH = 4;
/** Waypoints whose territories touch are at most this many body radii apart. */
export const WIDEST_SPACING = 2 * TERRITORY_REACH + NEIGHBOUR_REACH;

const NOBODY = -1;
const SAMPLES_PER_PAUSE = 16;

/**
 * Picks waypoints among the samples. Each claims the ground around it that it can see, the most open ground first.
 * Where the body can step from one territory into the next but their waypoints cannot see each other, more are added
 * on the border. So every sample sees a waypoint, and the waypoints are connected wherever the samples are.
 * `seeds` are waypoints that are there already. They claim first, and are not returned.
 */
export function* placeWaypoints(
  samples: GroundSamples,
  seeds: readonly Vec3[],
  beam: Beam,
  kindAlong: KindAlong,
): Task<Vec3[]> {
  const firstSeed = samples.spots.length;
  const seeded = seeds.map((seed) => samples.index.add(seed));
  const placement = new Placement(samples, beam, beam.profile.radius, kindAlong);
  yield* stage(0, 0.6, placement.claimTerritories(seeded));
  yield* stage(0.6, 1, placement.joinTerritories());
  return [...placement.chosen].filter((sample) => sample < firstSeed).map((sample) => samples.spots[sample].feet);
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
    private readonly kindAlong: KindAlong,
  ) {
    this.points = samples.index.points;
    this.owners = new Int32Array(this.points.length).fill(NOBODY);
  }

  *claimTerritories(seeds: readonly number[]): Task<void> {
    for (const [sample, point] of this.points.entries()) {
      this.kinds.push(this.kindAlong(point, point) | (this.beam.isSlowAt(point) ? SLOW : 0));
      this.neighbours.push(this.samples.index.within(point, NEIGHBOUR_REACH * this.radius));
      if (sample % SAMPLES_PER_PAUSE === 0) yield 0;
    }
    for (const seed of seeds) this.chosen.add(seed);
    for (const [rank, sample] of [...seeds, ...this.mostOpenFirst()].entries()) {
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
      this.samples.spots[sample]?.isAtBorder ||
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
    const [from, to] = [this.points[a], this.points[b]];
    const metres = this.beam.cast(from, to);
    if (metres === Infinity) return false;
    const kinds = this.kindAlong(from, to) | (metres > distance(from, to) ? SLOW : 0);
    return (kinds & ~(this.kinds[a] | this.kinds[b])) === 0;
  }
}
