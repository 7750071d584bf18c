import { type Bounds, union, type Vec3, vec3 } from '../vec3.ts';

/** A box at any angle. */
export interface Box {
  readonly centre: Vec3;
  /** Three unit directions, and half of the box's size along each. */
  readonly axes: readonly Vec3[];
  readonly halves: readonly number[];
}

/** A named volume that changes what it costs, how fast it is and how much it hurts to have one's feet there. */
export interface Area {
  readonly name: string;
  boxes: readonly Box[];
  /** Multiplies the cost of the time spent in it. Infinity forbids it. */
  cost: number;
  /** Multiplies the speed of running. */
  speed: number;
  damagePerSecond: number;
  /** Jumps and falls through it count too, as in a lift's shaft. */
  readonly holdsInAir?: boolean;
}

/** The room that a run keeps from an area that it is to stay out of. A body strays this far from its line. */
export const AREA_MARGIN = 0.15;

/** Feet this far above or below a box are still in it, so that a flat patch on the floor is an area too. */
const HEIGHT_TOLERANCE = 0.15;
const WORLD_AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];

export function boxOf({ min, max }: Bounds): Box {
  return {
    centre: vec3((min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2),
    axes: WORLD_AXES,
    halves: [(max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2],
  };
}

export function boundsOfArea({ boxes }: Pick<Area, 'boxes'>): Bounds {
  return boxes.map(boundsOfBox).reduce(union);
}

/** `margin` widens the area sideways, by that many metres. */
export function areaContains(area: Pick<Area, 'boxes'>, feet: Vec3, margin = 0): boolean {
  return areaCrosses(area, feet, feet, margin);
}

/** Whether feet that go straight from one point to another are ever in the area. */
export function areaCrosses({ boxes }: Pick<Area, 'boxes'>, from: Vec3, to: Vec3, margin = 0): boolean {
  for (let index = 0; index < boxes.length; index++) if (boxCrosses(boxes[index], from, to, margin)) return true;
  return false;
}

/** Where the line that `boxCrosses` last accepted enters the box and leaves it. */
const lastSpan = new Float64Array(2);

/** The shares of a straight line at which it enters a box and leaves it; undefined if it misses. */
export function spanInBox(box: Box, from: Vec3, to: Vec3): number[] | undefined {
  return boxCrosses(box, from, to) ? [...lastSpan] : undefined;
}

export function boxCrosses({ centre, axes, halves }: Box, from: Vec3, to: Vec3, margin = 0): boolean {
  let enters = 0;
  let leaves = 1;
  for (let index = 0; index < axes.length; index++) {
    const { x, y, z } = axes[index];
    const half = halves[index] + HEIGHT_TOLERANCE * Math.abs(y) + margin * Math.sqrt(x * x + z * z);
    const start = (from.x - centre.x) * x + (from.y - centre.y) * y + (from.z - centre.z) * z;
    const span = (to.x - from.x) * x + (to.y - from.y) * y + (to.z - from.z) * z;
    if (span === 0) {
      if (Math.abs(start) > half) return false;
      continue;
    }
    const atLow = (-half - start) / span;
    const atHigh = (half - start) / span;
    enters = Math.max(enters, Math.min(atLow, atHigh));
    leaves = Math.min(leaves, Math.max(atLow, atHigh));
  }
  lastSpan[0] = enters;
  lastSpan[1] = leaves;
  return enters <= leaves;
}

function boundsOfBox({ centre, axes, halves }: Box): Bounds {
  const extent = (name: keyof Vec3): number =>
    axes.reduce((sum, axis, index) => sum + Math.abs(axis[name]) * halves[index], 0);
  const [x, y, z] = [extent('x'), extent('y') + HEIGHT_TOLERANCE, extent('z')];
  return { min: vec3(centre.x - x, centre.y - y, centre.z - z), max: vec3(centre.x + x, centre.y + y, centre.z + z) };
}
