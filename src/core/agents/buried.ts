import { NONE } from '../graph/graph-fields.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { PlaceGraph } from '../graph/place-graph.ts';
import type { Motor } from '../motor/motor.ts';
import { type Bounds, distance, isWithin, type Vec3, vec3 } from '../vec3.ts';

/** The motor pushes a body out of a shallower overlap by itself. As a share of the body's radius. */
const BURIED_DEPTH = 0.5;
const SURFACE_TOLERANCE = 0.05;

/**
 * For a body that a new solid within `changed` has closed round: the nearest standing point that no other wall
 * parts it from. Undefined for a body that is free.
 */
export function exitFromSolid(
  { body, probe, profile, shapes }: Motor,
  graph: PlaceGraph,
  changed: Bounds,
  accepts: (point: Vec3) => boolean = () => true,
): Vec3 | undefined {
  const { position } = body;
  if (!isWithin(changed, position, profile.height)) return undefined;
  const lowBody = shapes.sliding.top < shapes.standing.top && body.state === 'slide' ? shapes.sliding : shapes.standing;
  const waistOf = ({ x, y, z }: Vec3): Vec3 => vec3(x, y + (lowBody.bottom + lowBody.top) / 2, z);
  // A body in a climb or a leap may graze a solid, so only its middle counts.
  const depth = !body.grounded ? 0 : -(probe.nearest(lowBody, position, 0)?.gap ?? 0);
  if (depth < BURIED_DEPTH * profile.radius && !probe.isInsideSolid(waistOf(position))) return undefined;
  const isJustOutside = (place: number): boolean => {
    if (!accepts(graph.pointNear(place, position))) return false;
    const wall = probe.ray(waistOf(graph.pointNear(place, position)), waistOf(position));
    return !wall || isWithin(changed, wall.point, SURFACE_TOLERANCE);
  };
  const place = nearestPlace(graph, position, isJustOutside, distance(changed.min, changed.max) + profile.height);
  return place === NONE ? undefined : graph.pointNear(place, position);
}
