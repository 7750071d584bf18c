import { proofShapes, steepestNormalY } from '../../motor/body-shapes.ts';
import type { Profile } from '../../motor/profile.ts';
import { along, directionOf, distance, lerp, type Vec3, vec3 } from '../../vec3.ts';
import type { Area, Box } from '../../world/area.ts';
import { boundsOfArea, boxOf } from '../../world/area.ts';
import { movedWith, type Pose } from '../../world/geometry/pose.ts';
import type { Mover } from '../../world/mover.ts';
import { floorUnder } from './carry.ts';

/** The metres between the points at which a deck is looked at. A large deck has no more than so many from its middle. */
const SPACING = 0.17;
const MOST_FROM_MIDDLE = 20;
/** The floor is looked for from the bottom up, in layers of this many metres, so that a cabin's roof is passed over. */
const LAYER = 0.3;
const RIM_HEADINGS = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);
/** A body may overhang the deck by this share of its radius. */
const OVERHANG = 0.05;
/** The shaft is this much wider than the platform, and ends this far under its top, to spare the floors at that level. */
const SHAFT_MARGIN = 0.1;
const SHAFT_DROP = 0.2;
const DROP_RIM = 0.1;
/** A slanting shaft is made of boxes that each stray this many metres from it. */
const SHAFT_STRAY = 0.5;
const MOST_SHAFT_BOXES = 32;

/** The shape of a platform. Its points are where they were when it was added. */
export class Deck {
  private readonly start: Pose;
  private readonly spots = new Map<Profile, Vec3[]>();

  constructor(
    readonly mover: Mover,
    profiles: readonly Profile[],
  ) {
    this.start = mover.pose;
    for (const profile of profiles) this.spots.set(profile, this.findSpots(profile));
  }

  /** Where a body fits with all of it on the deck. */
  spotsFor(profile: Profile): readonly Vec3[] {
    return this.spots.get(profile) ?? [];
  }

  /** Where one of its points is now. */
  toWorld(point: Vec3): Vec3 {
    return movedWith(this.start, this.mover.pose, point);
  }

  fromWorld(point: Vec3): Vec3 {
    return movedWith(this.mover.pose, this.start, point);
  }

  /** Where one of its points is while the platform is at a stop. */
  toStop(stop: Vec3, point: Vec3): Vec3 {
    return movedWith(this.start, { ...this.start, position: stop }, point);
  }

  fromStop(stop: Vec3, point: Vec3): Vec3 {
    return movedWith({ ...this.start, position: stop }, this.start, point);
  }

  /** The ground on which the platform would run into a body, going straight from each stop to the next. */
  shaftThrough(stops: readonly Vec3[]): Area {
    const { min, max } = this.mover.bounds;
    const tallest = Math.max(...Array.from(this.spots.keys(), ({ height }) => height));
    const deckY = [...this.spots.values()].flat().reduce((lowest, { y }) => Math.min(lowest, y), max.y);
    const low = vec3(min.x - SHAFT_MARGIN, min.y - tallest, min.z - SHAFT_MARGIN);
    const high = vec3(max.x + SHAFT_MARGIN, deckY - SHAFT_DROP, max.z + SHAFT_MARGIN);
    const sweptBox = (a: Vec3, b: Vec3): Box =>
      boxOf({ min: this.toStop(eachAxis(Math.min, a, b), low), max: this.toStop(eachAxis(Math.max, a, b), high) });
    const boxes = stops.slice(1).flatMap((to, index) => {
      const from = stops[index];
      const longest = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z));
      const slant = Math.sqrt(Math.max(0, distance(from, to) ** 2 - longest ** 2));
      const count = Math.min(MOST_SHAFT_BOXES, Math.ceil(slant / SHAFT_STRAY) || 1);
      const at = (piece: number): Vec3 => lerp(vec3(), from, to, piece / count);
      return Array.from({ length: count }, (_, piece) => sweptBox(at(piece), at(piece + 1)));
    });
    // No user's area has an empty name, so no agent can be given a price for this one.
    return { name: '', boxes, cost: Infinity, speed: 1, damagePerSecond: 0, holdsInAir: true };
  }

  /** The part of its shaft that lies under it now, less a rim for those who drop from it to land in. */
  groundUnder(shaft: Area): Area {
    const { min, max } = this.mover.bounds;
    const rim = Math.min(DROP_RIM, (max.x - min.x) / 2, (max.z - min.z) / 2);
    const top = min.y - SHAFT_DROP;
    const low = vec3(min.x + rim, Math.min(top, boundsOfArea(shaft).min.y), min.z + rim);
    return { ...shaft, boxes: [boxOf({ min: low, max: vec3(max.x - rim, top, max.z - rim) })], holdsInAir: false };
  }

  private findSpots(profile: Profile): Vec3[] {
    const { probe, bounds } = this.mover;
    const { standing } = proofShapes(profile);
    const rim = profile.radius * (1 - OVERHANG);
    const hasFloor = (point: Vec3): boolean =>
      floorUnder(probe, point, profile.stepHeight, profile.stepHeight) !== undefined;
    const spotAt = (x: number, z: number): Vec3[] => {
      for (let y = bounds.min.y; y < bounds.max.y + LAYER; y += LAYER) {
        const top = vec3(x, y + LAYER, z);
        const hit = probe.isInsideSolid(top) ? undefined : probe.ray(top, vec3(x, y - LAYER, z));
        if (!hit || hit.normal.y < steepestNormalY(profile)) continue;
        const spot = vec3(x, hit.point.y, z);
        const isWhole = RIM_HEADINGS.every((heading) => hasFloor(along(spot, directionOf(heading), rim)));
        return isWhole && !probe.nearest(standing, spot, 0) ? [spot] : [];
      }
      return [];
    };
    const zs = spread(bounds.min.z + rim, bounds.max.z - rim);
    return spread(bounds.min.x + rim, bounds.max.x - rim).flatMap((x) => zs.flatMap((z) => spotAt(x, z)));
  }
}

/** Evenly spaced numbers from just above `low` to just below `high`, with the middle among them. */
function spread(low: number, high: number): number[] {
  const half = Math.max(0, (high - low) / 2 - SPACING / 10);
  const count = Math.min(MOST_FROM_MIDDLE, Math.ceil(half / SPACING));
  return Array.from({ length: 2 * count + 1 }, (_, at) => (low + high) / 2 + (half * (at - count)) / (count || 1));
}

function eachAxis(choose: (a: number, b: number) => number, a: Vec3, b: Vec3): Vec3 {
  return vec3(choose(a.x, b.x), choose(a.y, b.y), choose(a.z, b.z));
}
