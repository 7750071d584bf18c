import type { Profile } from '../../../motor/profile.ts';
import { stage, type Task } from '../../../task.ts';
import { type Bounds, distanceAcross, type Vec3, vec3 } from '../../../vec3.ts';
import { boxCrosses, boxOf } from '../../../world/area.ts';
import type { Probe } from '../../../world/probe.ts';
import { Beam } from '../beam.ts';
import { PointIndex } from '../point-index.ts';
import { sampleGround } from './ground-samples.ts';
import { type KindAlong, placeWaypoints, TERRITORY_REACH, WIDEST_SPACING } from './placement.ts';
import { StandingRoom } from './standing-room.ts';

export interface SurveyOptions {
  /** The level without its doors and other movers. */
  readonly probe: Probe;
  /** The body whose width and height a beam has. */
  readonly profile: Profile;
  /** Where to place waypoints automatically. Without it there are only those of `waypoints`. */
  readonly bounds?: Bounds;
  /** The level's own, each on the floor or up to 2 m above it. They keep their numbers. */
  readonly waypoints?: readonly Vec3[];
  /** The longest link, in metres. There is no limit by default where all waypoints are given by hand. */
  readonly range?: number;
  readonly kindAlong?: KindAlong;
}

/** Two waypoints between which the body can run straight, either way. */
export interface Run {
  readonly a: number;
  readonly b: number;
  /** Of plain ground. */
  readonly metres: number;
}

export interface Survey {
  readonly index: PointIndex;
  readonly runs: readonly Run[];
  readonly range: number;
  /** The first survey's waypoints. One that an edit buries has no runs until it is free again. */
  readonly lasting: readonly Vec3[];
  /** Those that edits have called for. They are placed anew after each edit near them, so they do not pile up. */
  readonly patches: readonly Vec3[];
}

/** The longest link, in body radii. */
export const USUAL_RANGE = 12;
/** How many body radii around an edit the ground is sampled again. */
const EDIT_MARGIN = 2;
/** In metres. A waypoint that has to move farther for the body to fit is buried. */
const SAME_SPOT = 0.05;
const WAYPOINTS_PER_PAUSE = 16;

/** Places waypoints and links them. */
export function* survey(options: SurveyOptions): Task<Survey> {
  const { probe, profile, bounds, waypoints = [] } = options;
  const range = options.range ?? (bounds ? USUAL_RANGE * profile.radius : Infinity);
  const leastRange = bounds ? WIDEST_SPACING * profile.radius : 0;
  if (!(range > leastRange)) throw new RangeError(`The waypoints' range must be above ${leastRange} m, not ${range}.`);
  const beam = new Beam(probe, profile);
  const room = new StandingRoom(probe, beam, profile);
  const given = waypoints.map((point) => standingPlace(room, point));
  const lasting = [...given, ...(yield* stage(0, 0.7, place(options, beam, room, [])))];
  const index = new PointIndex(USUAL_RANGE * profile.radius, lasting);
  const runs = yield* stage(
    0.7,
    1,
    castRuns(index, range, beam, () => true),
  );
  return { index, runs, range, lasting, patches: [] };
}

/**
 * Brings a survey up to date around one change, within the options' `bounds`. `ends` are points that must be
 * waypoints, and come last in the new one.
 */
export function* resurvey(old: Survey, options: SurveyOptions, changed: Bounds, ends: readonly Vec3[]): Task<Survey> {
  const { probe, profile } = options;
  const { radius, height } = profile;
  const { lasting, range } = old;
  const beam = new Beam(probe, profile);
  const room = new StandingRoom(probe, beam, profile);
  const sampled = grown(changed, EDIT_MARGIN * radius, height);
  const [sampledBox, seedBox] = [sampled, grown(sampled, TERRITORY_REACH * radius, 0)].map(boxOf);
  const kept = old.patches.filter((point) => !boxCrosses(sampledBox, point, point));
  const stands = (point: Vec3): boolean => distanceAcross(room.nearest(point) ?? vec3(Infinity), point) < SAME_SPOT;
  const seeds = [...lasting, ...kept].filter((point) => boxCrosses(seedBox, point, point) && stands(point));
  const bounds = options.bounds && overlapOf(options.bounds, sampled);
  const patches = [...kept, ...(yield* place({ ...options, bounds }, beam, room, seeds))];

  const index = new PointIndex(USUAL_RANGE * radius, [...lasting, ...patches, ...ends]);
  const { points } = index;
  const numbers = new Map(points.map((point, number) => [point, number]));
  const renumbered = old.index.points.map((point) => numbers.get(point) ?? -1);
  const survivors = new Set(renumbered);
  // The floor under a run may be up to half the body's height off its straight line.
  const reach = boxOf(grown(changed, radius, 1.5 * height));
  const needsBeam = (a: number, b: number): boolean =>
    !survivors.has(a) || !survivors.has(b) || boxCrosses(reach, points[a], points[b]);
  const keptRuns = old.runs
    .map(({ a, b, metres }) => ({ a: renumbered[a], b: renumbered[b], metres }))
    .filter(({ a, b }) => a >= 0 && b >= 0 && !needsBeam(a, b));
  return { index, runs: [...keptRuns, ...(yield* castRuns(index, range, beam, needsBeam))], range, lasting, patches };
}

function* place(options: SurveyOptions, beam: Beam, room: StandingRoom, seeds: readonly Vec3[]): Task<Vec3[]> {
  const { probe, profile, bounds, kindAlong = (): number => 0 } = options;
  if (!bounds) return [];
  const samples = yield* stage(0, 0.4, sampleGround(probe, room, profile, bounds));
  return yield* stage(0.4, 1, placeWaypoints(samples, seeds, beam, kindAlong));
}

function* castRuns(
  index: PointIndex,
  range: number,
  beam: Beam,
  needsBeam: (a: number, b: number) => boolean,
): Task<Run[]> {
  const { points } = index;
  const runs: Run[] = [];
  for (const [a, point] of points.entries()) {
    for (const b of index.within(point, range)) {
      if (b <= a || !needsBeam(a, b)) continue;
      const metres = beam.cast(point, points[b]);
      if (metres < Infinity) runs.push({ a, b, metres });
      yield a / points.length;
    }
    if (a % WAYPOINTS_PER_PAUSE === 0) yield a / points.length;
  }
  return runs;
}

function standingPlace(room: StandingRoom, point: Vec3): Vec3 {
  const place = [point.x, point.y, point.z].every(Number.isFinite) ? room.below(point) : undefined;
  if (place) return place;
  throw new RangeError(`The waypoint at ${point.x}, ${point.y}, ${point.z} has no floor with room for the body.`);
}

export function grown({ min, max }: Bounds, across: number, upAndDown: number): Bounds {
  return {
    min: vec3(min.x - across, min.y - upAndDown, min.z - across),
    max: vec3(max.x + across, max.y + upAndDown, max.z + across),
  };
}

export function overlapOf(a: Bounds, b: Bounds): Bounds | undefined {
  const min = vec3(Math.max(a.min.x, b.min.x), Math.max(a.min.y, b.min.y), Math.max(a.min.z, b.min.z));
  const max = vec3(Math.min(a.max.x, b.max.x), Math.min(a.max.y, b.max.y), Math.min(a.max.z, b.max.z));
  return min.x < max.x && min.y <= max.y && min.z < max.z ? { min, max } : undefined;
}
