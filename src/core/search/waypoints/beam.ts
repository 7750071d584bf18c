import { motorShapes, proofShapes } from '../../motor/body-shapes.ts';
import { FloorFinder } from '../../motor/floor-finder.ts';
import type { Profile } from '../../motor/profile.ts';
import { RunProof } from '../../motor/run-proof.ts';
import { copy, directionAcross, distance, distanceAcross, lerp, set, type Vec3, vec3 } from '../../vec3.ts';
import type { Capsule, Probe } from '../../world/probe.ts';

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
  ) {
    this.proof = new RunProof(probe, profile);
    this.body = proofShapes(profile).standing;
    this.floor = new FloorFinder(probe, profile, motorShapes(profile).foot);
    this.gradient = Math.tan((profile.maxSlopeDegrees * Math.PI) / 180);
  }

  /** What the run costs, in metres of plain ground; Infinity if it cannot be run. It holds in either direction. */
  cast(from: Vec3, to: Vec3): number {
    // Always from the same end, so that rounding cannot make the two ways disagree.
    if (to.x < from.x || (to.x === from.x && to.z < from.z)) return this.cast(to, from);
    this.casts++;
    if (!this.isInSight(from, to) || this.isBuried(from) || this.isBuried(to)) return Infinity;
    const slowness = this.proof.canRun(from, to) ? this.slownessAlong(from, to) : undefined;
    return slowness === undefined ? Infinity : distance(from, to) * slowness;
  }

  isSlowAt({ x, y, z }: Vec3): boolean {
    return this.findFloor(x, y, z, 0) && this.floor.surface.speed < 1;
  }

  /** Where the feet come to rest at a point near the floor. */
  standOn({ x, y, z }: Vec3): Vec3 | undefined {
    const reach = this.reachOver(STRIDE);
    return this.floor.find(set(start, x, y, z), reach, reach) ? vec3(x, this.floor.point.y, z) : undefined;
  }

  hasFloorBeside({ x, y, z }: Vec3, direction: Vec3, metres: number): boolean {
    return this.findFloor(x + direction.x * metres, y, z + direction.z * metres, Math.abs(metres));
  }

  /** Most beams end at a wall, which one ray finds. */
  private isInSight(from: Vec3, to: Vec3): boolean {
    const chest = this.profile.height / 2;
    return !this.probe.ray(set(start, from.x, from.y + chest, from.z), set(end, to.x, to.y + chest, to.z));
  }

  /** A sweep lets a body out of what it starts in, but a waypoint inside an obstacle is of no use. */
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
      // Areas and doors are tested against the straight line, so the floor must not stray far from it.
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
