import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../graph/layout.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import { SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICK } from '../time.ts';
import { agreement, along, directionAcross, distanceAcross, length2d, UP, type Vec3, vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { facingOf, type Intent, type Move, type MoveRun, type Site, type Step } from './move.ts';
import { type Haul, haulSeconds, haulTo } from './parts/haul.ts';
import { isLineClear } from './parts/line.ts';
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
/** A player who pushes this squarely at a ladder gets on it. */
const SQUARELY = 0.6;
/** A lesser push at the ladder, or away from it, leaves the player hanging. */
const LEAST_PUSH = 0.2;

/** Where the feet are at the foot of a ladder, at its head, and on the floor above. */
interface Ascent {
  foot: Vec3;
  head: Vec3;
  top: Vec3;
}

/** Up or down a ladder of any height. Its via points are the two ends of the ladder, in the order travelled. */
export const ladder: Move = { name: LADDER, baked: { range: () => 2, findLinks }, perform, attempt };

function findLinks(context: BakeContext, site: Site): void {
  const { graph, probe, profile, layout } = context;
  if (profile.reach === 0) return;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (graph.neighbour(site.place, direction) !== NONE) continue;
    const facing = directionAcross(vec3(), vec3(DIRECTION_X[direction], 0, DIRECTION_Z[direction]));
    const ascent = ascentAhead(probe, profile, site.point, facing);
    const above = ascent ? nearestPlace(graph, ascent.top, undefined, layout.cellSize) : NONE;
    if (!ascent || above === NONE) continue;
    const { foot, head } = ascent;
    const top = graph.pointOf(above);
    if (!isLineClear(context, [site.point, foot, head, top])) continue;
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

function face({ body }: Motor, { head, top }: Pick<Ascent, 'head' | 'top'>): Vec3 {
  const facing = directionAcross(head, top);
  body.heading = Math.atan2(facing.x, facing.z);
  return facing;
}

function* perform(motor: Motor, { from, via, to }: Step): MoveRun {
  const isUpwards = to.y > from.y;
  if (!(yield* runTo(motor, from, motor.profile.radius / 2))) return false;
  const head = via[isUpwards ? 1 : 0];
  face(motor, { head, top: isUpwards ? to : from });
  let isHolding = true;
  for (const point of [...via, to]) isHolding &&= yield* haulTo(motor, point, RUNGS);
  motor.release();
  return isHolding;
}

/** Running at a ladder gets on it, at either end. In the air the jump key does too. */
function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, probe, profile } = motor;
  const isPushing = length2d(intent.direction.x, intent.direction.z) > LEAST_PUSH;
  if (profile.reach === 0 || motor.isSliding || !(isPushing || (intent.holdsJump && !body.grounded))) return;
  // One who has let go falls past the rungs.
  if (!body.grounded && intent.holdsSlide) return;
  const facing = facingOf(body, intent);
  const ascent = ascentAhead(probe, profile, body.position, facing);
  if (ascent && agreement(directionAcross(ascent.head, ascent.top), facing) >= SQUARELY) {
    intent.jump = false;
    return climbFreely(motor, intent, ascent);
  }
  const descent = body.grounded && !intent.jump ? descentAhead(motor, facing) : undefined;
  return descent && getOnFromAbove(motor, intent, descent);
}

/** A ladder that leads down from the edge ahead. Its foot is not looked for: the player climbs until there is floor. */
function descentAhead({ body, probe, profile, shapes }: Motor, facing: Vec3): Ascent | undefined {
  const { position } = body;
  const underFloor = vec3(position.x, position.y - 2 * RUNG_SPACING, position.z);
  const rung = probe.ray(along(underFloor, facing, STEP_OFF), underFloor);
  if (rung?.surface.name !== LADDER) return undefined;
  const outward = directionAcross(vec3(), rung.normal);
  const head = along(vec3(rung.point.x, position.y, rung.point.z), outward, profile.radius + STAND_OFF);
  if (agreement(outward, facing) < SQUARELY || probe.sweep(shapes.standing, position, head)) return undefined;
  return { foot: head, head, top: along(head, outward, -(profile.radius + STEP_OFF)) };
}

function* getOnFromAbove(motor: Motor, intent: Intent, descent: Ascent): MoveRun {
  face(motor, descent);
  if (yield* haulTo(motor, descent.head, RUNGS)) return yield* climbFreely(motor, intent, descent);
  motor.release();
  return false;
}

/** The player climbs up by pushing at the ladder, and down by pulling away. The slide key lets go. */
function* climbFreely(motor: Motor, intent: Intent, ascent: Ascent): MoveRun {
  const { body, probe, profile } = motor;
  const { position } = body;
  const { head, top } = ascent;
  const facing = face(motor, ascent);
  const stride = RUNGS.speed * TICK;
  for (;;) {
    const push = agreement(facing, intent.direction);
    const rise = Math.abs(push) > LEAST_PUSH ? Math.sign(push) * stride : 0;
    if (rise > 0 && position.y >= head.y - stride) break;
    const next = along(position, directionAcross(position, head), Math.min(stride, distanceAcross(position, head)));
    next.y += rise;
    if (rise < 0) next.y = probe.ray(along(next, UP, profile.stepHeight), next)?.point.y ?? next.y;
    const isAtEnd = rise < 0 && (next.y > position.y - SKIN || !hasRungs(probe, profile, next.y, ascent));
    const letsGo = intent.slide || (intent.jump && push < -LEAST_PUSH);
    if (isAtEnd || letsGo || !motor.pull(next, LADDER)) {
      intent.slide = false;
      intent.jump = false;
      motor.release();
      return false;
    }
    yield;
  }
  const isUp = yield* haulTo(motor, top, RUNGS);
  motor.release();
  return isUp;
}

/** Whether the ladder reaches down to the hands of a body whose feet are at this height. */
function hasRungs(probe: Probe, profile: Profile, feetY: number, { head, top }: Ascent): boolean {
  const hands = vec3(head.x, Math.min(feetY + profile.height / 2, head.y - 2 * RUNG_SPACING), head.z);
  return probe.ray(hands, along(hands, directionAcross(head, top), ARM_LENGTH))?.surface.name === LADDER;
}
