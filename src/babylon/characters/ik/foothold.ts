import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { set, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { Probe } from '../../../core/world/probe.ts';

/** A surface whose normal rises less than this is a wall. */
const LEAST_RISE = 0.6;
/** Bodies and the seams of floors both lie on round numbers, and a ray down a seam hits neither side. */
const OFF_SEAM = 0.001;
/** The heel, the tip and the sides of a foot, from its ball, in lengths from the ankle to the ball. */
const SOLE = { heel: -1.2, tip: 0.35, side: 0.3 };
/** In metres. Two points that are further than this from one plane are on different stairs. */
const UNEVEN = 0.02;
const EDGE_BISECTIONS = 4;

const from = vec3();
const to = vec3();
const forward = new Vector3();

/** Finds where a foot can stand flat: on a slope as it is, and on stairs wholly on one tread. */
export class Foothold {
  /** Where the ball of the foot goes. */
  readonly point = new Vector3();
  readonly normal = Vector3.Up();
  /** The level direction in which the floor is being felt. */
  private readonly axis = new Vector3();
  private readonly lastNormal = Vector3.Up();

  /** `footLength` is from the ankle to the ball. A floor counts within `range` of the height that is asked for. */
  constructor(
    private readonly probe: Probe,
    private readonly footLength: number,
    private readonly range: number,
  ) {}

  /** `direction` is the way that the foot points. With no floor there, the foothold is the point itself. */
  find({ x, y, z }: Vec3, direction: Vec3): void {
    const { point, normal, footLength, axis } = this;
    const heel = SOLE.heel * footLength;
    const tip = SOLE.tip * footLength;
    const side = SOLE.side * footLength;
    const middle = (heel + tip) / 2;
    forward.set(direction.x, 0, direction.z).normalize();
    point.set(x + forward.x * middle, y, z + forward.z * middle);
    axis.set(forward.z, 0, -forward.x);
    this.moveBy(this.shiftOffEdge(-side, side));
    axis.copyFrom(forward);
    this.moveBy(this.shiftOffEdge(heel - middle, tip - middle) - middle);
    const floor = this.floorAlong(0);
    point.y = floor ?? y;
    normal.copyFrom(floor === undefined ? Vector3.UpReadOnly : this.lastNormal);
  }

  floorAt(x: number, y: number, z: number): number | undefined {
    set(from, x + OFF_SEAM, y + this.range, z + OFF_SEAM);
    const hit = this.probe.ray(from, set(to, from.x, y - this.range, from.z));
    if (!hit || hit.normal.y < LEAST_RISE || hit.fraction === 0) return undefined;
    this.lastNormal.set(hit.normal.x, hit.normal.y, hit.normal.z);
    return hit.point.y;
  }

  private floorAlong(metres: number): number | undefined {
    const { point, axis } = this;
    return this.floorAt(point.x + axis.x * metres, point.y, point.z + axis.z * metres);
  }

  private moveBy(metres: number): void {
    this.point.addInPlaceFromFloats(this.axis.x * metres, 0, this.axis.z * metres);
  }

  /** How far the foot must go along the axis, either way, so that no edge lies between these two points of it. */
  private shiftOffEdge(first: number, last: number): number {
    const atLast = this.floorAlong(last);
    const atFirst = this.floorAlong(first);
    // The rise along the axis of the plane under the first point.
    const slope = -this.lastNormal.dot(this.axis) / this.lastNormal.y;
    if (this.isOnPlane(atLast, atFirst, slope * (last - first))) return 0;
    let [behind, beyond] = [first, last];
    for (let round = 0; round < EDGE_BISECTIONS; round++) {
      const middle = (behind + beyond) / 2;
      if (this.isOnPlane(this.floorAlong(middle), atFirst, slope * (middle - first))) behind = middle;
      else beyond = middle;
    }
    const goesBack = atLast === undefined || (atFirst !== undefined && last - behind < beyond - first);
    return goesBack ? behind - last : beyond - first;
  }

  private isOnPlane(floor: number | undefined, atFirst: number | undefined, rise: number): boolean {
    return floor === undefined || atFirst === undefined ? floor === atFirst : Math.abs(floor - atFirst - rise) < UNEVEN;
  }
}
