import { type Profile, SAND_CREATURE } from '../../../motor/profile.ts';
import { stage, type Task } from '../../../task.ts';
import { type Bounds, type Vec3, vec3 } from '../../../vec3.ts';
import type { Probe } from '../../../world/probe.ts';
import { Beam, type BeamRules } from '../beam.ts';
import { CLOSED, createGraph, type WaypointGraph } from '../graph.ts';
import { PointIndex } from '../point-index.ts';
import { contains, shareInside } from '../zones.ts';
import { sampleGround } from './ground-samples.ts';
import { addRide, linkWaypoints, type Ride, type SurveyPair } from './linking.ts';
import { placeWaypoints, WIDEST_SPACING } from './placement.ts';
import { StandingRoom } from './standing-room.ts';

/** The gates, blocks and platforms of a level. */
export interface Movers {
  /** For each, all the space that it can ever take up. */
  readonly zones: readonly Bounds[];
  /** Sees the level without them, by a layer mask. */
  readonly fixedProbe: Probe;
}

export interface SurveyOptions extends BeamRules {
  /** Its layer mask decides what breaks a beam. */
  readonly probe: Probe;
  /** The body whose width and height a beam has: the sand creature by default. */
  readonly profile?: Profile;
  /** Where to place waypoints automatically. Without it there are only those of `waypoints`. */
  readonly bounds?: Bounds;
  /** The level's own, each on the floor or up to 2 m above it. They keep their numbers. */
  readonly waypoints?: readonly Vec3[];
  /** The longest link, in metres. There is no limit by default where all waypoints are given by hand. */
  readonly range?: number;
  readonly rides?: readonly Ride[];
  readonly movers?: Movers;
}

export interface Survey {
  readonly graph: WaypointGraph;
  readonly index: PointIndex;
  readonly range: number;
}

/** In body radii. */
const USUAL_RANGE = 12;
/** A kind of ground beyond a link's features: that in the zone of a mover or a one-way. */
const IN_ZONE = 2 ** 8;

/** Places waypoints and links them. */
export function* survey(options: SurveyOptions): Task<Survey> {
  const { probe, profile = SAND_CREATURE, bounds, hazards, movers } = options;
  const range = options.range ?? (bounds ? USUAL_RANGE * profile.radius : Number.POSITIVE_INFINITY);
  const leastRange = bounds ? WIDEST_SPACING * profile.radius : 0;
  if (!(range > leastRange)) throw new RangeError(`The waypoints' range must be above ${leastRange} m, not ${range}.`);

  const fixedProbe = movers?.fixedProbe ?? probe;
  const fixedBeam = new Beam(fixedProbe, profile, { hazards });
  const room = new StandingRoom(fixedProbe, fixedBeam, profile);
  const moverZones = movers?.zones.map((zone) => reachOf(zone, profile)) ?? [];
  const index = new PointIndex(USUAL_RANGE * profile.radius);
  for (const point of options.waypoints ?? []) index.add(standingPlace(room, point, 'waypoint'));
  const rides = (options.rides ?? []).map(({ from, to, seconds }) => {
    const ride = { from: standingPlace(room, from, 'ride'), to: standingPlace(room, to, 'ride'), seconds };
    return addRide(index, ride, profile.runSpeed);
  });

  if (bounds) {
    const zones = [...moverZones, ...(options.oneWays ?? []).map((way) => way.bounds)];
    const kindOf = (feet: Vec3): number =>
      fixedBeam.featuresAt(feet) | (zones.some((zone) => contains(zone, feet)) ? IN_ZONE : 0);
    const samples = yield* stage(0, 0.3, sampleGround(fixedProbe, room, profile, bounds));
    const placed = yield* stage(0.3, 0.7, placeWaypoints(samples, fixedBeam, profile.radius, kindOf));
    for (const point of placed) index.add(point);
  }
  const surveyPair = pairSurveyor(new Beam(probe, profile, options), fixedBeam, moverZones);
  const links = yield* stage(0.7, 1, linkWaypoints(index, range, surveyPair));
  return { graph: createGraph(index.points, [...links, ...rides]), index, range };
}

/** Where the feet of a beam can be while the beam touches the zone. */
export function reachOf({ min, max }: Bounds, { radius, height }: Profile): Bounds {
  const stray = height / 2;
  return {
    min: vec3(min.x - radius, min.y - height - stray, min.z - radius),
    max: vec3(max.x + radius, max.y + stray, max.z + radius),
  };
}

/** Keeps a closed link wherever a mover could open it: by getting out of the way, or by bringing a floor. */
function pairSurveyor(beam: Beam, fixedBeam: Beam, moverZones: readonly Bounds[]): SurveyPair {
  return (a: Vec3, b: Vec3): ReturnType<SurveyPair> => {
    const passages = beam.castBothWays(a, b);
    const couldOpen =
      moverZones.some((zone) => shareInside(zone, a, b) > 0) &&
      (fixedBeam.hasRoom(a, b) || !(fixedBeam.cast(a, b).features & CLOSED));
    return passages.map((passage) => (couldOpen || !(passage.features & CLOSED) ? passage : undefined));
  };
}

function standingPlace(room: StandingRoom, point: Vec3, what: string): Vec3 {
  const place = [point.x, point.y, point.z].every(Number.isFinite) ? room.below(point) : undefined;
  if (place) return place;
  throw new RangeError(`The ${what} at ${point.x}, ${point.y}, ${point.z} has no floor with room for the body.`);
}
