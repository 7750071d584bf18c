import { NONE } from '../graph/graph-fields.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import {
  along,
  clamp,
  directionAcross,
  directionOf,
  distanceAcross,
  isWithin,
  lerp,
  type Vec3,
  vec3,
} from '../vec3.ts';
import type { Door } from '../world/door.ts';
import type { Mover } from '../world/mover.ts';
import type { Navigator } from './navigator/navigator.ts';

/** A body that overlaps a door by less is only touching it. */
const TOUCH = 0.02;
/** How far before a shut door an agent waits, besides what it needs to stop. */
const WAITING_GAP = 0.3;
/** A run that meets a door at less than this cosine only brushes past it. */
const HEAD_ON = 0.3;
/** The number of directions in which a door's thickness is measured. */
const THICKNESS_LOOKS = 8;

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

/** Whether a body gets through a shut door by breaking it. One that opens on request is spared. */
export function isToBreak({ durability, opensOnRequest }: Door, { digRate }: Profile): boolean {
  return digRate > 0 && durability < Infinity && !opensOnRequest;
}

/** The door that a run towards `aim` must stop at: one to ask at or to break, or one that is shut but not solid yet. */
export function doorAhead({ features }: Navigator, { body, profile, shapes }: Motor, aim: Vec3): Door | undefined {
  const { position } = body;
  const toStop = profile.runSpeed ** 2 / (2 * profile.acceleration) + WAITING_GAP;
  return features.doors.find((door) => {
    const { isOpen, opensOnRequest, mover } = door;
    if (isOpen || (mover.isSolid && !opensOnRequest && !isToBreak(door, profile))) return false;
    if (!isWithin(mover.bounds, position, toStop + profile.height)) return false;
    const ahead = directionAcross(position, aim);
    const end = along(position, ahead, Math.min(toStop, distanceAcross(position, aim)));
    const hit = mover.probe.sweep(shapes.standing, position, end);
    return hit !== undefined && hit.normal.x * ahead.x + hit.normal.z * ahead.z < -HEAD_ON;
  });
}

/** The point of a door that is nearest to a body's chest. */
export function pointToStrike({ mover }: Door, { body, profile }: Motor): Vec3 {
  const { min, max } = mover.bounds;
  const { x, y, z } = body.position;
  return vec3(clamp(x, min.x, max.x), clamp(y + profile.height / 2, min.y, max.y), clamp(z, min.z, max.z));
}

/** The shortest level way through the middle of a door. */
export function thicknessOf({ bounds: { min, max }, probe }: Mover): number {
  const middle = lerp(vec3(), min, max, 0.5);
  const radius = distanceAcross(min, max);
  const depthFrom = (heading: number): number =>
    radius * (1 - (probe.ray(along(middle, directionOf(heading), radius), middle)?.fraction ?? 0));
  let thinnest = Math.min(max.x - min.x, max.z - min.z);
  for (let turn = 0; turn < THICKNESS_LOOKS; turn++) {
    const heading = (Math.PI * turn) / THICKNESS_LOOKS;
    thinnest = Math.min(thinnest, depthFrom(heading) + depthFrom(heading + Math.PI));
  }
  return thinnest;
}
