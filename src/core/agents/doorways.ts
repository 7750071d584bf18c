import { NONE } from '../graph/graph-fields.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { Motor } from '../motor/motor.ts';
import { along, directionAcross, distanceAcross, isWithin, type Vec3 } from '../vec3.ts';
import type { Door } from '../world/door.ts';
import type { Navigator } from './navigator.ts';

/** A body that overlaps a door by less is only touching it. */
const TOUCH = 0.02;
/** How far before a shut door an agent waits, besides what it needs to stop. */
const WAITING_GAP = 0.3;
/** A run that meets a door at less than this cosine only brushes past it. */
const HEAD_ON = 0.3;

export function isInDoor({ mover }: Door, { body, profile, shapes }: Motor): boolean {
  if (!isWithin(mover.bounds, body.position, profile.height)) return false;
  const gap = mover.probe.nearest(shapes.standing, body.position, 0)?.gap ?? 0;
  const { x, y, z } = body.position;
  return gap < -TOUCH || mover.probe.isInsideMesh({ x, y: y + profile.height / 2, z });
}

/** Where a body steps to if a door has been shut on it: out on the side that most of it is on. */
export function exitFromDoors(navigator: Navigator, motor: Motor): Vec3 | undefined {
  const door = navigator.features.doors.find((each) => !each.isOpen && !each.mover.isSolid && isInDoor(each, motor));
  if (!door) return undefined;
  const { graph, zoning, context } = navigator;
  const { position } = motor.body;
  const { x = 0, z = 0 } = door.mover.probe.nearest(motor.shapes.standing, position, 0)?.normal ?? {};
  const isOutside = (place: number): boolean =>
    !zoning.atPlace(place).doors.includes(door) && context.standing.canRun(position, graph.pointOf(place));
  const isOnOwnSide = (place: number): boolean =>
    (graph.places.x[place] - position.x) * x + (graph.places.z[place] - position.z) * z > 0 && isOutside(place);
  const within = distanceAcross(door.mover.bounds.min, door.mover.bounds.max) + motor.profile.height;
  const onOwnSide = nearestPlace(graph, position, isOnOwnSide, within);
  const place = onOwnSide === NONE ? nearestPlace(graph, position, isOutside, within) : onOwnSide;
  return place === NONE ? undefined : graph.pointOf(place);
}

/** The door that a run towards `aim` must wait for: one that opens on request, or that is shut but not solid yet. */
export function doorAhead({ features }: Navigator, { body, profile, shapes }: Motor, aim: Vec3): Door | undefined {
  const { position } = body;
  const toStop = profile.runSpeed ** 2 / (2 * profile.acceleration) + WAITING_GAP;
  return features.doors.find(({ isOpen, opensOnRequest, mover }) => {
    if (isOpen || (mover.isSolid && !opensOnRequest)) return false;
    if (!isWithin(mover.bounds, position, toStop + profile.height)) return false;
    const ahead = directionAcross(position, aim);
    const end = along(position, ahead, Math.min(toStop, distanceAcross(position, aim)));
    const hit = mover.probe.sweep(shapes.standing, position, end);
    return hit !== undefined && hit.normal.x * ahead.x + hit.normal.z * ahead.z < -HEAD_ON;
  });
}
