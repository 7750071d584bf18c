import type { Profile } from '../agents/profile.ts';
import type { Capsule, Hit, Probe } from '../probe.ts';
import { clone, copy, directionAcross, distance, distanceAcross, lerp, set, type Vec3, vec3 } from '../vec3.ts';
import { DAMAGING, NO_PASSAGE, type Passage, SLOW } from './graph.ts';
import { type Hazard, type OneWay, shareInside } from './zones.ts';

/** What a beam must know that Havok cannot tell it. */
export interface BeamRules {
  readonly hazards?: readonly Hazard[];
  readonly oneWays?: readonly OneWay[];
}

/** Metres between looks at the floor. */
const STRIDE = 0.25;
/** Wide enough to bridge the cracks between planks. */
const SOLE: Capsule = { radius: 0.1, bottom: 0, top: 0.2 };
/** How far each foot falls from the middle of the beam, as a share of the body's radius. */
const STANCE = 0.4;
/** Floors that differ by fewer metres are level with each other. */
const LEVEL = 0.02;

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
  private readonly body: Capsule;
  private readonly gradient: number;
  private wasLevel = false;

  constructor(
    private readonly probe: Probe,
    private readonly profile: Profile,
    private readonly rules: BeamRules = {},
  ) {
    this.body = { radius: profile.radius, bottom: profile.stepHeight, top: profile.height };
    this.gradient = Math.tan((profile.maxSlopeDegrees * Math.PI) / 180);
  }

  cast(from: Vec3, to: Vec3): Passage {
    this.casts++;
    this.wasLevel = false;
    if (this.isAgainstOneWay(from, to) || !this.isInSight(from, to)) return NO_PASSAGE;
    if (this.isBuried(from) || this.isBuried(to)) return NO_PASSAGE;
    const slowness = this.slownessAlong(from, to);
    if (slowness === undefined) return NO_PASSAGE;
    const cost = distance(from, to) * slowness;
    const seconds = cost / this.profile.runSpeed;
    let damage = 0;
    for (const { bounds, damagePerSecond } of this.rules.hazards ?? []) {
      damage += damagePerSecond * seconds * shareInside(bounds, from, to);
    }
    return { cost, damage, features: (slowness > 1 ? SLOW : 0) | (damage > 0 ? DAMAGING : 0) };
  }

  /** A level beam is the same from either end, and is cast once. A slope or a step may let a body pass one way only. */
  castBothWays(a: Vec3, b: Vec3): [there: Passage, back: Passage] {
    const there = this.cast(a, b);
    return [there, this.wasLevel && !this.isAgainstOneWay(b, a) ? there : this.cast(b, a)];
  }

  /** Whether nothing stands in the way, floor or no floor. */
  hasRoom(from: Vec3, to: Vec3): boolean {
    return this.probe.sweep(this.body, from, to) === undefined;
  }

  /** What kind of ground this is, as a link's features. */
  featuresAt(point: Vec3): number {
    const isSlow = (this.floorNear(point.x, point.y, point.z, 0)?.surface.speed ?? 1) < 1;
    const hurts = this.rules.hazards?.some(({ bounds }) => shareInside(bounds, point, point) > 0);
    return (isSlow ? SLOW : 0) | (hurts ? DAMAGING : 0);
  }

  /** Where the feet come to rest at a point near the floor. */
  standOn({ x, y, z }: Vec3): Vec3 | undefined {
    const hit = this.floorNear(x, y, z, STRIDE);
    return hit && vec3(x, start.y + (end.y - start.y) * hit.fraction, z);
  }

  hasFloorBeside({ x, y, z }: Vec3, direction: Vec3, metres: number): boolean {
    return this.floorNear(x + direction.x * metres, y, z + direction.z * metres, Math.abs(metres)) !== undefined;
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

  /** How many times longer the way takes than on plain ground; undefined where a foot would find no floor. */
  private slownessAlong(from: Vec3, to: Vec3): number | undefined {
    const { radius, height, stepHeight } = this.profile;
    const length = distanceAcross(from, to);
    const strides = Math.max(1, Math.ceil(length / STRIDE));
    const { x: aheadX, z: aheadZ } = directionAcross(from, to);
    const side = vec3(aheadZ, 0, -aheadX);
    let slowness = 0;
    let isLevel = true;
    copy(feet, from);
    for (let stride = 1; stride <= strides; stride++) {
      lerp(onLine, from, to, stride / strides);
      const floor = this.floorNear(onLine.x, feet.y, onLine.z, 0);
      if (!floor || floor.surface.drift) return undefined;
      slowness += 1 / floor.surface.speed;
      const before = clone(feet);
      set(feet, onLine.x, start.y + (end.y - start.y) * floor.fraction, onLine.z);
      if (!this.hasRoom(before, feet)) return undefined;
      // Zones are tested against the straight line, so the floor must not stray far from it.
      if (Math.abs(feet.y - onLine.y) > height / 2) return undefined;
      isLevel &&= Math.abs(feet.y - from.y) < LEVEL;
      // A body that finds itself at an edge must be able to get away from it.
      const isNearAnEnd = Math.min(stride, strides - stride) * STRIDE < radius;
      if (!isNearAnEnd && !this.hasFloorOnBothSides(side)) return undefined;
    }
    if (Math.abs(feet.y - to.y) > stepHeight) return undefined;
    this.wasLevel = isLevel;
    return slowness / strides;
  }

  private hasFloorOnBothSides(side: Vec3): boolean {
    const offset = STANCE * this.profile.radius;
    return this.hasFloorBeside(feet, side, offset) && this.hasFloorBeside(feet, side, -offset);
  }

  /** Looks as far up and down as a step and `metres` of slope could lead. */
  private floorNear(x: number, y: number, z: number, metres: number): Hit | undefined {
    const reach = this.profile.stepHeight + metres * this.gradient;
    return this.probe.sweep(SOLE, set(start, x, y + reach, z), set(end, x, y - reach, z));
  }
}
