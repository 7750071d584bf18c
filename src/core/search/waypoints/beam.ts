import { motorShapes, proofShapes } from '../../motor/body-shapes.ts';
import { FloorFinder } from '../../motor/floor-finder.ts';
import type { Profile } from '../../motor/profile.ts';
import { RunProof } from '../../motor/run-proof.ts';
import { copy, directionAcross, distance, distanceAcross, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import type { Capsule, Probe } from '../../world/probe.ts';
import { DAMAGING, NO_PASSAGE, type Passage, SLOW } from './graph.ts';
import { type Hazard, type OneWay, shareInside } from './zones.ts';

/** What a beam must know that Havok cannot tell it. */
export interface BeamRules {
  readonly hazards?: readonly Hazard[];
  readonly oneWays?: readonly OneWay[];
}

/** Metres between looks at the floor. */
const STRIDE = 0.5;
/** How far each foot falls from the middle of the beam, as a share of the body's radius. */
const STANCE = 0.4;
/** An overlap of more metres is no longer a brush with a wall. */
const BURIED = 0.05;

const start = vec3();
const end = vec3();
const feet = vec3();
const onLine = vec3();

/** Tells whether a body can run straight from one place to another, and what that takes. */
export class Beam {
  /** How many have been cast. */
  casts = 0;
  readonly proof: RunProof;
  private readonly body: Capsule;
  private readonly floor: FloorFinder;
  private readonly gradient: number;

  constructor(
    private readonly probe: Probe,
    readonly profile: Profile,
    private readonly rules: BeamRules = {},
  ) {
    this.proof = new RunProof(probe, profile);
    this.body = proofShapes(profile).standing;
    this.floor = new FloorFinder(probe, profile, motorShapes(profile).foot);
    this.gradient = Math.tan((profile.maxSlopeDegrees * Math.PI) / 180);
  }

  cast(from: Vec3, to: Vec3): Passage {
    return this.isAgainstOneWay(from, to) ? NO_PASSAGE : this.measure(from, to);
  }

  /** One beam serves both ways, since the run that it proves holds in either direction. One-ways are the exception. */
  castBothWays(a: Vec3, b: Vec3): [there: Passage, back: Passage] {
    const passage = this.measure(a, b);
    return [this.isAgainstOneWay(a, b) ? NO_PASSAGE : passage, this.isAgainstOneWay(b, a) ? NO_PASSAGE : passage];
  }

  /** Whether nothing stands in the way, floor or no floor. */
  hasRoom(from: Vec3, to: Vec3): boolean {
    return this.probe.sweep(this.body, from, to) === undefined;
  }

  /** What kind of ground this is, as a link's features. */
  featuresAt(point: Vec3): number {
    const isSlow = this.findFloor(point.x, point.y, point.z, 0) && this.floor.surface.speed < 1;
    const hurts = this.rules.hazards?.some(({ bounds }) => shareInside(bounds, point, point) > 0);
    return (isSlow ? SLOW : 0) | (hurts ? DAMAGING : 0);
  }

  /** Where the feet come to rest at a point near the floor. */
  standOn({ x, y, z }: Vec3): Vec3 | undefined {
    const reach = this.reachOver(STRIDE);
    return this.floor.find(set(start, x, y, z), reach, reach) ? vec3(x, this.floor.point.y, z) : undefined;
  }

  hasFloorBeside({ x, y, z }: Vec3, direction: Vec3, metres: number): boolean {
    return this.findFloor(x + direction.x * metres, y, z + direction.z * metres, Math.abs(metres));
  }

  private measure(from: Vec3, to: Vec3): Passage {
    // Always from the same end, so that rounding cannot make the two ways disagree.
    if (to.x < from.x || (to.x === from.x && to.z < from.z)) return this.measure(to, from);
    this.casts++;
    if (!this.isInSight(from, to) || this.isBuried(from) || this.isBuried(to)) return NO_PASSAGE;
    const slowness = this.proof.canRun(from, to) ? this.slownessAlong(from, to) : undefined;
    if (slowness === undefined) return NO_PASSAGE;
    const cost = distance(from, to) * slowness;
    const seconds = cost / this.profile.runSpeed;
    let damage = 0;
    for (const { bounds, damagePerSecond } of this.rules.hazards ?? []) {
      damage += damagePerSecond * seconds * shareInside(bounds, from, to);
    }
    return { cost, damage, features: (slowness > 1 ? SLOW : 0) | (damage > 0 ? DAMAGING : 0) };
  }

  private isAgainstOneWay(from: Vec3, to: Vec3): boolean {
    const opposes = ({ x, y, z }: Vec3): boolean => (to.x - from.x) * x + (to.y - from.y) * y + (to.z - from.z) * z < 0;
    return this.rules.oneWays?.some((way) => opposes(way.direction) && shareInside(way.bounds, from, to) > 0) ?? false;
  }

  /** Most beams end at a wall, which one ray finds. */
  private isInSight(from: Vec3, to: Vec3): boolean {
    const chest = this.profile.height / 2;
    return !this.probe.ray(set(start, from.x, from.y + chest, from.z), set(end, to.x, to.y + chest, to.z));
  }

  /** A sweep lets a body out of what it starts in, but a waypoint under a gate is of no use. */
  private isBuried(place: Vec3): boolean {
    return (this.probe.nearest(this.body, place, 0)?.gap ?? 0) < -BURIED;
  }

  /** How many times longer the way takes than on plain ground; undefined where a foot would find no firm floor. */
  private slownessAlong(from: Vec3, to: Vec3): number | undefined {
    const { floor, profile } = this;
    const strides = Math.max(1, Math.ceil(distanceAcross(from, to) / STRIDE));
    const ahead = directionAcross(from, to);
    const side = vec3(ahead.z, 0, -ahead.x);
    let slowness = 0;
    copy(feet, from);
    for (let stride = 0.5; stride < strides; stride++) {
      lerp(onLine, from, to, stride / strides);
      if (!this.findFloor(onLine.x, feet.y, onLine.z, STRIDE) || floor.surface.drift) return undefined;
      slowness += 1 / floor.surface.speed;
      set(feet, onLine.x, floor.point.y, onLine.z);
      // Zones are tested against the straight line, so the floor must not stray far from it.
      if (Math.abs(feet.y - onLine.y) > profile.height / 2) return undefined;
      // A body that finds itself at an edge must be able to get away from it.
      const isNearAnEnd = Math.min(stride, strides - stride) * STRIDE < profile.radius;
      if (!isNearAnEnd && !this.hasFloorOnBothSides(side)) return undefined;
    }
    return slowness / strides;
  }

  private hasFloorOnBothSides(side: Vec3): boolean {
    const offset = STANCE * this.profile.radius;
    return this.hasFloorBeside(feet, side, offset) && this.hasFloorBeside(feet, side, -offset);
  }

  private findFloor(x: number, y: number, z: number, metres: number): boolean {
    const reach = this.reachOver(metres);
    set(start, x, y, z);
    return this.floor.findStraightDown(start, reach, reach) || this.floor.findWithFoot(start, reach, reach);
  }

  /** How far up or down a step and `metres` of slope could lead. */
  private reachOver(metres: number): number {
    return this.profile.stepHeight + metres * this.gradient;
  }
}
