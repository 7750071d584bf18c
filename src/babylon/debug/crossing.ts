import { PROOF_MARGIN } from '../../core/motor/body-shapes.ts';
import { launchSpeed, type Profile } from '../../core/motor/profile.ts';
import { reachAcross, secondsToDescend } from '../../core/moves/parts/arc.ts';
import { along, clone, directionAcross, directionOf, distanceAcross, lerp, type Vec3, vec3 } from '../../core/vec3.ts';
import type { Probe } from '../../core/world/probe.ts';

/** The limits of a body that can be measured against the level. */
export type BodyLimit =
  'too-high' | 'too-far' | 'too-long-a-drop' | 'too-steep' | 'too-narrow' | 'too-low' | 'too-long-a-slide';

/** What the level has at one spot, against what the body can manage. `blocked` has no figures. */
export interface Shortfall {
  readonly reason: BodyLimit | 'blocked';
  readonly measured: number;
  readonly limit: number;
  readonly at: Vec3;
}

/** The floor under a straight line, up to where it ends or meets a wall. */
interface Walk {
  readonly ending: 'arrived' | 'wall' | 'edge';
  readonly points: Vec3[];
  readonly end: Vec3;
  readonly steepest: { degrees: number; at: Vec3 };
}

const UP = vec3(0, 1, 0);
/** Metres between the samples of a walk, and so about the error of a gap's width. */
const STRIDE = 0.04;
/** Rays keep this far from the surfaces that they run along. */
const CLEAR = 0.02;
/** An opening may lie between two rows of standing points, so a blocked line is tried this far to the sides. */
const SIDESTEPS = [-0.08, 0.08, -0.17, 0.17, -0.25, 0.25];
/** The width of an opening is the shortest of this many lines through a point. */
const WIDTH_DIRECTIONS = 12;
/** A jump must peak this far above its landing. */
const OVERSHOOT = 0.05;

/** How badly a limit is missed, from 0 to 1, so that limits of different kinds can be compared. */
export function severityOf({ measured, limit }: Pick<Shortfall, 'measured' | 'limit'>): number {
  return Math.abs(measured - limit) / Math.max(measured, limit);
}

/** Measures what keeps a body from crossing between two standing points that no link joins. */
export class CrossingGauge {
  constructor(
    private readonly probe: Probe,
    private readonly profile: Profile,
  ) {}

  /** The tallest ledge that a step, a jump or a jump and a climb gets on to. */
  get highestLedge(): number {
    const { stepHeight, jumpHeight, reach } = this.profile;
    return Math.max(stepHeight, jumpHeight - OVERSHOOT, reach > 0 ? reach + jumpHeight : 0);
  }

  get longestDrop(): number {
    return Math.max(this.profile.maxDrop, this.profile.stepHeight);
  }

  measure(from: Vec3, to: Vec3): Shortfall {
    const out = this.walk(from, to);
    const rise = to.y - from.y;
    const onFoot = out.ending === 'arrived' ? out : out.ending === 'wall' && this.walkThroughOpening(from, to);
    const shortfall = onFoot ? this.measureWalk(onFoot) : this.measureLeap(out, from, to, rise);
    return shortfall ?? { reason: 'blocked', measured: 0, limit: 0, at: out.end };
  }

  /** Why a body cannot stand at a point of a floor. */
  measureSpot(point: Vec3, floorNormal: Vec3): Shortfall | undefined {
    const { maxSlopeDegrees, height } = this.profile;
    const degrees = slopeOf(floorNormal);
    if (degrees > maxSlopeDegrees) return { reason: 'too-steep', measured: degrees, limit: maxSlopeDegrees, at: point };
    const headroom = this.headroomAt(point);
    if (headroom < height) return { reason: 'too-low', measured: headroom, limit: height, at: point };
    return this.narrowestOf([point]);
  }

  private measureWalk({ points, steepest }: Walk): Shortfall | undefined {
    const limit = this.profile.maxSlopeDegrees;
    if (steepest.degrees > limit) return { reason: 'too-steep', measured: steepest.degrees, limit, at: steepest.at };
    const [lowest, narrowest] = [this.lowestOf(points), this.narrowestOf(points)];
    return lowest && narrowest && severityOf(narrowest) > severityOf(lowest) ? narrowest : (lowest ?? narrowest);
  }

  private measureLeap(out: Walk, from: Vec3, to: Vec3, rise: number): Shortfall | undefined {
    if (!this.isOpenOverhead(from, to)) return undefined;
    const back = this.walk(to, from);
    const [near, far] = [out.end, back.end];
    // A floor that runs on under the other one leaves no gap, and is measured where it passes the other's edge.
    const gap = distanceAcross(from, to) - distanceAcross(from, near) - distanceAcross(to, far) - STRIDE;
    const height = gap > -2 * STRIDE ? far.y - near.y : rise;
    if (height > this.highestLedge) return { reason: 'too-high', measured: height, limit: this.highestLedge, at: far };
    if (-height > this.longestDrop) {
      return { reason: 'too-long-a-drop', measured: -height, limit: this.longestDrop, at: near };
    }
    const limit = this.widestGap(height);
    const isGap = out.ending === 'edge' && gap > limit;
    return isGap ? { reason: 'too-far', measured: gap, limit, at: near } : undefined;
  }

  /** How far the body gets through the air to a floor `rise` metres higher. */
  private widestGap(rise: number): number {
    const { profile } = this;
    if (profile.jumpHeight === 0) return profile.runSpeed * secondsToDescend(profile, 0, rise);
    if (rise <= profile.jumpHeight - OVERSHOOT) return reachAcross(profile, rise);
    const toCatchLedge = profile.runSpeed * secondsToDescend(profile, launchSpeed(profile), rise - profile.reach);
    return Math.min(toCatchLedge, reachAcross(profile, 0));
  }

  /** No wall or ceiling lies on the way up from the lower point and over to the higher. */
  private isOpenOverhead(from: Vec3, to: Vec3): boolean {
    const y = Math.max(from.y, to.y) + this.profile.stepHeight + CLEAR;
    const line = [along(from, UP, CLEAR), vec3(from.x, y, from.z), vec3(to.x, y, to.z), along(to, UP, CLEAR)];
    return line.every((point, index) => index === 0 || !this.probe.ray(line[index - 1], point));
  }

  private walkThroughOpening(from: Vec3, to: Vec3): Walk | undefined {
    const ahead = directionAcross(from, to);
    const side = vec3(ahead.z, 0, -ahead.x);
    const lift = this.profile.stepHeight + CLEAR;
    for (const metres of SIDESTEPS) {
      const [start, end] = [along(from, side, metres), along(to, side, metres)];
      if (this.probe.ray(along(start, UP, lift), along(end, UP, lift))) continue;
      const walk = this.walk(start, end);
      if (walk.ending === 'arrived') return walk;
    }
    return undefined;
  }

  private walk(from: Vec3, to: Vec3): Walk {
    const { probe } = this;
    const lift = this.profile.stepHeight + CLEAR;
    const strides = Math.ceil(distanceAcross(from, to) / STRIDE);
    const points = [from];
    const steepest = { degrees: 0, at: from };
    let end = from;
    for (let stride = 1; stride <= strides; stride++) {
      const next = lerp(vec3(), from, to, stride / strides);
      next.y = end.y + lift;
      if (probe.ray(along(end, UP, lift), next)) return { ending: 'wall', points, end, steepest };
      const floor = probe.ray(next, along(next, UP, -2 * lift));
      if (!floor) return { ending: 'edge', points, end, steepest };
      end = clone(floor.point);
      points.push(end);
      if (slopeOf(floor.normal) > steepest.degrees)
        Object.assign(steepest, { degrees: slopeOf(floor.normal), at: end });
    }
    // On another storey, it has passed under the point and not reached it.
    return { ending: Math.abs(end.y - to.y) <= lift ? 'arrived' : 'wall', points, end, steepest };
  }

  private lowestOf(points: readonly Vec3[]): Shortfall | undefined {
    const { height, slideHeight, slideLength } = this.profile;
    const covered = points.map((at) => ({ at, room: this.headroomAt(at) })).filter(({ room }) => room < height);
    if (covered.length === 0) return undefined;
    const { at, room } = covered.reduce((lowest, spot) => (spot.room < lowest.room ? spot : lowest));
    const limit = slideLength > 0 ? slideHeight : height;
    if (room < limit) return { reason: 'too-low', measured: room, limit, at };
    const cover = distanceAcross(covered[0].at, covered[covered.length - 1].at) + STRIDE;
    if (cover <= slideLength) return undefined;
    return { reason: 'too-long-a-slide', measured: cover, limit: slideLength, at: covered[0].at };
  }

  private narrowestOf(points: readonly Vec3[]): Shortfall | undefined {
    const { radius, stepHeight } = this.profile;
    const limit = 2 * (radius + PROOF_MARGIN);
    let narrowest: Shortfall | undefined;
    for (const at of points) {
      const [knees, head] = [stepHeight + CLEAR, this.headroomAt(at) - radius];
      for (const height of head > knees ? [knees, (knees + head) / 2, head] : [knees]) {
        const measured = this.widthAt(along(at, UP, height), limit);
        if (measured < (narrowest?.measured ?? limit) - CLEAR / 10)
          narrowest = { reason: 'too-narrow', measured, limit, at };
      }
    }
    return narrowest;
  }

  /** At most the body's height. */
  private headroomAt(point: Vec3): number {
    const ceiling = this.probe.ray(along(point, UP, CLEAR), along(point, UP, this.profile.height));
    return ceiling ? ceiling.point.y - point.y : this.profile.height;
  }

  /** The shortest level line through a point from wall to wall, or `most` if there is none shorter. */
  private widthAt(point: Vec3, most: number): number {
    if (!this.probe.overlaps(point, most / 2)) return most;
    const roomTowards = (direction: Vec3, sign: number): number =>
      most * (this.probe.ray(point, along(point, direction, sign * most))?.fraction ?? 1);
    let width = most;
    for (let turn = 0; turn < WIDTH_DIRECTIONS; turn++) {
      const direction = directionOf((Math.PI * turn) / WIDTH_DIRECTIONS);
      const oneWay = roomTowards(direction, 1);
      if (oneWay < width) width = Math.min(width, oneWay + roomTowards(direction, -1));
    }
    return width;
  }
}

function slopeOf(normal: Vec3): number {
  return (Math.acos(Math.min(1, Math.abs(normal.y))) * 180) / Math.PI;
}
