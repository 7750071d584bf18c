import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../graph/layout.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICK } from '../time.ts';
import { along, directionAcross, distanceAcross, length2d, type Vec3, vec3 } from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import type { Intent, Move, MoveRun, Site, Step } from './move.ts';
import { type Haul, haulSeconds, haulTo } from './parts/haul.ts';
import { runTo } from './parts/run-to.ts';

/** A ladder is any upright collider whose surface has this name. */
const LADDER = 'ladder';
const RUNGS: Haul = { state: LADDER, speed: 3, progress: [0, 1] };
const EFFORT = 0.3;
/** How far from the body's middle the hands find a ladder. */
const ARM_LENGTH = 0.7;
const STAND_OFF = 0.05;
/** The ladder is felt for at these intervals, up to its top. */
const RUNG_SPACING = 0.3;
/** How far behind the ladder's face the body steps off. */
const STEP_OFF = 0.4;
/** A player who pushes this squarely at a ladder climbs it, and one who pulls this squarely away lets go. */
const SQUARELY = 0.6;

/** Where the feet are at the foot of a ladder, at its head, and on the floor above. */
interface Ascent {
  foot: Vec3;
  head: Vec3;
  top: Vec3;
}

/** Up or down a ladder of any height. Its via points are the two ends of the ladder, in the order travelled. */
export const ladder: Move = { name: LADDER, baked: { range: () => 2, findLinks }, perform, attempt };

function findLinks({ graph, probe, profile, shapes, layout }: BakeContext, site: Site): void {
  if (profile.reach === 0) return;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (graph.neighbour(site.place, direction) !== NONE) continue;
    const facing = directionAcross(vec3(), vec3(DIRECTION_X[direction], 0, DIRECTION_Z[direction]));
    const ascent = ascentAhead(probe, profile, site.point, facing);
    const above = ascent ? nearestPlace(graph, ascent.top, undefined, layout.cellSize) : NONE;
    if (!ascent || above === NONE) continue;
    const { foot, head } = ascent;
    const top = graph.pointOf(above);
    if (!isClear(probe, shapes.standing, [site.point, foot, head, top])) continue;
    const seconds = haulSeconds(foot, head, RUNGS) + haulSeconds(head, top, RUNGS) + EFFORT;
    site.addLink({ from: site.place, to: above, via: [foot, head], seconds });
    site.addLink({ from: above, to: site.place, via: [head, foot], seconds });
    return;
  }
}

function ascentAhead(probe: Probe, profile: Profile, feet: Vec3, facing: Vec3): Ascent | undefined {
  const hands = vec3(feet.x, feet.y + profile.height / 2, feet.z);
  const rung = probe.ray(hands, along(hands, facing, ARM_LENGTH));
  if (rung?.surface.name !== LADDER) return undefined;
  const outward = directionAcross(vec3(), rung.normal);
  const foot = along(vec3(rung.point.x, feet.y, rung.point.z), outward, profile.radius + STAND_OFF);

  const feeler = vec3(foot.x, hands.y, foot.z);
  while (probe.ray(feeler, along(feeler, outward, -ARM_LENGTH))?.surface.name === LADDER) feeler.y += RUNG_SPACING;
  const { x, y, z } = along(feeler, outward, -(profile.radius + STEP_OFF));
  const floor = probe.ray(vec3(x, y + RUNG_SPACING, z), vec3(x, y - 2 * RUNG_SPACING, z));
  return floor && { foot, head: vec3(foot.x, floor.point.y, foot.z), top: vec3(x, floor.point.y, z) };
}

function isClear(probe: Probe, shape: Capsule, line: Vec3[]): boolean {
  return line.slice(1).every((point, index) => !probe.sweep(shape, line[index], point));
}

function face({ body }: Motor, { head, top }: Ascent): Vec3 {
  const facing = directionAcross(head, top);
  body.heading = Math.atan2(facing.x, facing.z);
  return facing;
}

function* perform(motor: Motor, { from, via, to }: Step): MoveRun {
  const isUpwards = to.y > from.y;
  if (!(yield* runTo(motor, from, motor.profile.radius / 2))) return false;
  const [foot, head] = isUpwards ? via : via.toReversed();
  face(motor, { foot, head, top: isUpwards ? to : from });
  let isHolding = true;
  for (const point of [...via, to]) isHolding &&= yield* haulTo(motor, point, RUNGS);
  motor.release();
  return isHolding;
}

function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, probe, profile } = motor;
  if (profile.reach === 0 || motor.isSliding || length2d(intent.direction.x, intent.direction.z) < SQUARELY) return;
  const ascent = ascentAhead(probe, profile, body.position, directionAcross(vec3(), intent.direction));
  if (!ascent || pushTowards(directionAcross(ascent.head, ascent.top), intent) < SQUARELY) return;
  return climbFreely(motor, intent, ascent);
}

function pushTowards(facing: Vec3, { direction }: Intent): number {
  return facing.x * direction.x + facing.z * direction.z;
}

/** The player climbs while pushing at the ladder, hangs on while not, and drops on pulling away. */
function* climbFreely(motor: Motor, intent: Intent, ascent: Ascent): MoveRun {
  const { position } = motor.body;
  const facing = face(motor, ascent);
  const stride = RUNGS.speed * TICK;
  let isHolding = true;
  while (isHolding && position.y < ascent.head.y - stride) {
    const push = pushTowards(facing, intent);
    const next = along(
      position,
      directionAcross(position, ascent.foot),
      Math.min(stride, distanceAcross(position, ascent.foot)),
    );
    next.y += push > 0 ? stride : 0;
    isHolding = motor.pull(next, LADDER) && push > -SQUARELY;
    yield;
  }
  isHolding &&= yield* haulTo(motor, ascent.top, RUNGS);
  motor.release();
  return isHolding;
}
