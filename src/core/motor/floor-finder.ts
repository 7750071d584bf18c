import { copy, length2d, set, type Vec3, vec3 } from '../vec3.ts';
import { type Capsule, type Hit, PLAIN_SURFACE, type Probe, type Surface } from '../world/probe.ts';
import { steepestNormalY } from './body-shapes.ts';
import type { Profile } from './profile.ts';

/** How far past an edge, and how far above and below it, a ray looks for the face that the edge belongs to. */
const PAST_EDGE = 0.015;
const AROUND_EDGE = 0.1;
/** How far ahead a wide body takes a step, as a share of its radius. */
const TOE = 0.3;
const TOE_CLEARANCE = 0.01;
/** In toe radii: more than a slope of 45° rises under the toe. */
const TALL_RISER = 0.75;

/** The most that the floor drops in one tick's run down a slope. */
const SLOPE_DIP = 0.12;

/** Finds the floor under a point, and leaves the details in its fields. */
export class FloorFinder {
  readonly point = vec3();
  readonly normal = vec3();
  surface: Surface = PLAIN_SURFACE;
  /** False on a face that is steeper than the profile allows. */
  isWalkable = false;
  private readonly steepestNormalY: number;
  /** Only a body much wider than its step is high has one. It holds the feet up to `toeLift` above the floor. */
  private readonly toe: Capsule | undefined;
  private readonly toeLift: number;
  private readonly top = vec3();
  private readonly bottom = vec3();
  private readonly pastEdge = vec3();

  constructor(
    private readonly probe: Probe,
    profile: Profile,
    private readonly foot: Capsule,
  ) {
    this.steepestNormalY = steepestNormalY(profile);
    const radius = TOE * profile.radius;
    this.toe = profile.radius > 2 * profile.stepHeight ? { radius, bottom: 0, top: 2 * radius } : undefined;
    this.toeLift = this.toe ? profile.stepHeight : 0;
  }

  /**
   * Looks from `above` the point to `below` it. A ray is enough where it finds good floor that is not much lower;
   * elsewhere the whole foot is tried, so that the body does not sink into a crack or slip off a ridge.
   */
  find(at: Vec3, above: number, below: number): boolean {
    const isFound = this.findUnder(at, above, below + this.toeLift);
    if (isFound && this.toe) this.takeStepEarly(this.toe, at.y + above);
    return isFound && (!this.toe || this.point.y >= at.y - below);
  }

  private findUnder(at: Vec3, above: number, below: number): boolean {
    const isUnderCentre = this.findStraightDown(at, above, below);
    if (!isUnderCentre) return this.findWithFoot(at, above, below);
    if (this.isWalkable && this.point.y > at.y - SLOPE_DIP) return true;
    const { isWalkable } = this;
    const { y } = this.point;
    const isBetter =
      this.findWithFoot(at, above, below) && this.isWalkable && (!isWalkable || this.point.y > y + SLOPE_DIP);
    return isBetter || this.findStraightDown(at, above, below);
  }

  findStraightDown(at: Vec3, above: number, below: number): boolean {
    const hit = this.probe.ray(set(this.top, at.x, at.y + above, at.z), set(this.bottom, at.x, at.y - below, at.z));
    if (hit) this.keep(hit);
    return hit !== undefined;
  }

  findWithFoot(at: Vec3, above: number, below: number): boolean {
    const { top, bottom, point } = this;
    const hit = this.probe.sweep(this.foot, set(top, at.x, at.y + above, at.z), set(bottom, at.x, at.y - below, at.z));
    if (!hit || hit.point.y > at.y + above) return false;
    this.keep(hit);
    // On an edge the normal points at the foot, whatever the slope of the floor behind it.
    const onwards = PAST_EDGE / (length2d(point.x - at.x, point.z - at.z) || 1);
    set(this.pastEdge, point.x + (point.x - at.x) * onwards, point.y, point.z + (point.z - at.z) * onwards);
    this.findStraightDown(this.pastEdge, AROUND_EDGE, AROUND_EDGE);
    return true;
  }

  /** On steep stairs a wide capsule would meet the second step before its middle reached the first. */
  private takeStepEarly(toe: Capsule, highest: number): void {
    const { top, bottom, point } = this;
    if (!this.probe.overlaps(set(top, point.x, point.y + toe.radius + TOE_CLEARANCE, point.z), toe.radius)) return;
    const stepY = this.probe.sweep(toe, set(top, point.x, highest, point.z), copy(bottom, point))?.point.y ?? point.y;
    if (stepY > point.y + TALL_RISER * toe.radius && stepY <= Math.min(highest, point.y + this.toeLift))
      point.y = stepY;
  }

  private keep(hit: Hit): void {
    copy(this.point, hit.point);
    copy(this.normal, hit.normal);
    this.surface = hit.surface;
    this.isWalkable = hit.normal.y >= this.steepestNormalY;
  }
}
