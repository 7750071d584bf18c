import { along, type Bounds, ONES, union, type Vec3, vec3 } from '../vec3.ts';
import { IDENTITY, type ScaledPose, toWorld, unscaled } from './geometry/pose.ts';
import { boundsAround, boundsOf, cornersOf, verticesOf } from './geometry/triangles.ts';
import type { Shape } from './solid.ts';

/** A box round a shape, in its own space. It may be larger than need be, and is infinite for an opaque shape. */
export function localBoundsOf(shape: Shape): Bounds {
  switch (shape.kind) {
    case 'box': {
      const centred = { min: along(vec3(), shape.size, -0.5), max: along(vec3(), shape.size, 0.5) };
      return boundsAt(unscaled(shape.pose ?? IDENTITY), centred);
    }
    case 'sphere':
      return boundsOfBall(shape.centre, shape.radius);
    case 'capsule':
    case 'cylinder':
      return shape.ends.map((end) => boundsOfBall(end, shape.radius)).reduce(union);
    case 'hull':
      return boundsAround(verticesOf({ positions: shape.positions, indices: [] }));
    case 'mesh':
      return boundsOf(shape.triangles);
    case 'group':
      return shape.parts.map((part) => boundsAt(part.pose, localBoundsOf(part.shape))).reduce(union);
    case 'opaque':
      return boundsOfBall(vec3(), Infinity);
  }
}

/** A box round one that has been given a pose. */
export function boundsAt(pose: ScaledPose, bounds: Bounds): Bounds {
  if (!Number.isFinite(bounds.min.x)) return bounds;
  return boundsAround(cornersOf(bounds).map((corner) => toWorld(pose, corner)));
}

function boundsOfBall(centre: Vec3, radius: number): Bounds {
  return { min: along(centre, ONES, -radius), max: along(centre, ONES, radius) };
}
