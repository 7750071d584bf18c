import { along, clone, copy, distanceAcross, lerp, set, type Vec3, vec3 } from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import { proofShapes } from './body-shapes.ts';
import { FloorFinder } from './floor-finder.ts';
import type { Profile } from './profile.ts';

/** Less than the foot is wide, so that a gap which slips between two samples is one that the foot bridges. */
const SAMPLE_SPACING = 0.26;
const SAME_HEIGHT = 0.005;
/** How far the floor at the end may be from the height that was asked for. */
const END_TOLERANCE = 0.15;
const BRINK_HALVINGS = 4;
const RISER_HALVINGS = 3;

/** Proves that the motor can cross from one point to another in a straight line, in either direction. */
export class RunProof {
  private readonly shape: Capsule;
  private readonly stepHeight: number;
  private readonly floor: FloorFinder;
  private readonly here = vec3();
  private readonly next = vec3();
  /** Where the level stretch that has not been swept yet began. */
  private readonly unswept = vec3();
  private readonly low = vec3();
  private readonly high = vec3();
  private readonly middle = vec3();
  private isOnFooting = true;
  private readonly raisedFrom = vec3();
  private readonly raisedTo = vec3();

  constructor(
    private readonly probe: Probe,
    profile: Profile,
    stance: 'standing' | 'sliding' = 'standing',
  ) {
    const shapes = proofShapes(profile);
    this.shape = shapes[stance];
    this.stepHeight = Math.min(profile.stepHeight + SAME_HEIGHT, this.shape.bottom);
    this.floor = new FloorFinder(probe, profile, shapes.foot);
  }

  /** There is floor all the way, with no step or slope beyond the profile, and the body touches nothing. */
  canRun(from: Vec3, to: Vec3): boolean {
    return this.follow(from, to, true) && Math.abs(this.here.y - to.y) <= END_TOLERANCE;
  }

  /** The same without the sweeps, for when the room around the line is known. */
  hasFloor(from: Vec3, to: Vec3): boolean {
    return this.follow(from, to, false);
  }

  /** The last good footing on the way from a point along a level direction, looking at most `metres` ahead. */
  brink(from: Vec3, direction: Vec3, metres: number): Vec3 {
    const brink = clone(from);
    for (let halving = 1; halving <= BRINK_HALVINGS; halving++) {
      if (this.follow(brink, along(brink, direction, metres / 2 ** halving), true) && this.isOnFooting)
        copy(brink, this.here);
    }
    return brink;
  }

  private follow(from: Vec3, to: Vec3, sweeps: boolean): boolean {
    const { here, next, floor, stepHeight } = this;
    const samples = Math.max(1, Math.ceil(distanceAcross(from, to) / SAMPLE_SPACING));
    let footingY = from.y;
    copy(here, from);
    copy(this.unswept, from);
    for (let sample = 1; sample <= samples; sample++) {
      lerp(next, from, to, sample / samples);
      if (sample < samples || sweeps) {
        next.y = here.y;
        if (!floor.find(next, stepHeight, stepHeight)) return false;
        next.y = floor.point.y;
      }
      if (Math.abs(next.y - footingY) > stepHeight) return false;
      this.isOnFooting = floor.isWalkable;
      if (floor.isWalkable) footingY = next.y;
      if (Math.abs(next.y - here.y) > stepHeight / 2 && this.riserHeight() > stepHeight) return false;
      if (sweeps && Math.abs(next.y - this.unswept.y) > SAME_HEIGHT && !this.sweepChangeOfLevel()) return false;
      copy(here, next);
    }
    return !sweeps || this.isFree(this.unswept, here);
  }

  /** Where the floors slope, a step is taller at its very edge than two samples around it show. */
  private riserHeight(): number {
    const { here, next, floor, stepHeight, low, high, middle } = this;
    copy(low, here.y < next.y ? here : next);
    copy(high, here.y < next.y ? next : here);
    for (let halving = 0; halving < RISER_HALVINGS; halving++) {
      lerp(middle, low, high, 0.5);
      if (!floor.findStraightDown(middle, stepHeight, middle.y - low.y + stepHeight / 4) || !floor.isWalkable) break;
      copy(floor.point.y > middle.y ? high : low, floor.point);
    }
    return high.y - low.y;
  }

  /** The motor may change level anywhere between two samples, so the higher level must be free all the way too. */
  private sweepChangeOfLevel(): boolean {
    const { here, next, unswept } = this;
    if (!this.isFree(unswept, here) || !this.isFree(here, next)) return false;
    copy(unswept, next);
    const higher = Math.max(here.y, next.y);
    return this.isFree(set(this.raisedFrom, here.x, higher, here.z), set(this.raisedTo, next.x, higher, next.z));
  }

  private isFree(from: Vec3, to: Vec3): boolean {
    return (from.x === to.x && from.z === to.z) || this.probe.sweep(this.shape, from, to) === undefined;
  }
}
