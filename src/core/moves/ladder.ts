import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { cellX, cellZ, DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../graph/layout.ts';
import { nearestPlace } from '../graph/nearest-place.ts';
import { PROOF_MARGIN, SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import type { Surroundings } from '../motor/move-motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';
import { agreement, along, clamp, directionAcross, distanceAcross, length2d, UP, type Vec3, vec3 } from '../vec3.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';
import { facingOf, type Intent, type Move, type MoveRun, type Site, type Step, type Turn } from './move.ts';
import { flightSeconds } from './parts/arc.ts';
import { Climber, type Lane } from './parts/climbers.ts';
import { type Haul, haulSeconds, haulTo } from './parts/haul.ts';
import { leap, longestLeap, mayCatch, provenLeap } from './parts/leap.ts';
import { isLineClear } from './parts/line.ts';
import { lipsOf } from './parts/lips.ts';
import { runTo } from './parts/run-to.ts';

/** A ladder is any upright collider whose surface has this name. */
const LADDER = 'ladder';
const RUNGS: Haul = { state: LADDER, speed: 3, progress: [0, 1] };
const EFFORT = 0.3;
const STRIDE = RUNGS.speed * TICK;
/** An agent that a player holds up for this long climbs back, and looks for another way. */
const PATIENCE_TICKS = 3 * TICKS_PER_SECOND;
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
interface Ascent extends Lane {
  readonly top: Vec3;
}

/**
 * Up or down a ladder of any height. Its via points are the two ends of the climb, in the order travelled, and the
 * takeoff if it begins with a leap.
 */
export const ladder: Move = {
  name: LADDER,
  baked: { range: (profile: Profile): number => longestLeap(profile, 0) + 2 * ARM_LENGTH, findLinks },
  turnOf,
  patienceSeconds: 60,
  perform,
  attempt,
};

function findLinks(context: BakeContext, site: Site): void {
  if (context.profile.reach === 0 || PieceMap.of(context.probe)?.hasSurface(LADDER) === false) return;
  linkFromFoot(context, site);
  for (const { edge, outward } of context.profile.jumpHeight > 0 ? lipsOf(context, site) : []) {
    const descent = descentAhead(context, along(edge, outward, -STEP_OFF / 2), outward);
    if (descent) linkLeaps(context, site, descent);
  }
}

/** From each floor before the ladder that does not come up to its rungs: below them, or across a gap. */
function linkLeaps(context: BakeContext, site: Site, descent: Ascent): void {
  const { graph, probe, profile, layout } = context;
  const { head, top } = descent;
  const outward = directionAcross(top, head);
  const servedHeights: number[] = [];
  for (let metres = 0; metres < longestLeap(profile, 0) + layout.cellSize; metres += layout.cellSize / 2) {
    const { x, z } = along(head, outward, metres);
    const highest = graph.highestIn(cellX(layout, x), cellZ(layout, z));
    for (let from = highest; from !== NONE; from = graph.places.nextBelow[from]) {
      const start = graph.pointOf(from);
      const isServed = servedHeights.some((y) => Math.abs(y - start.y) < profile.jumpHeight);
      if (isServed || start.y > head.y - profile.reach) continue;
      const isAtFoot = metres <= layout.cellSize && hasRungs(probe, profile, start.y, descent);
      if (isAtFoot || linkLeap(context, site, from, descent)) servedHeights.push(start.y);
    }
  }
}

function linkLeap(context: BakeContext, site: Site, from: number, descent: Ascent): boolean {
  const { graph, probe, profile } = context;
  const { head } = descent;
  const start = graph.pointOf(from);
  const arc = provenLeap(context, start, head, gripAt(profile, descent, start.y), Infinity);
  if (!arc || !hasRungs(probe, profile, arc.end.y, descent)) return false;
  const foot = arc.end;
  if (!isLineClear(context, [foot, head, site.point])) return false;
  const onRungs = haulSeconds(foot, head, RUNGS) + haulSeconds(head, site.point, RUNGS) + EFFORT;
  const seconds = onRungs + flightSeconds(profile, arc);
  site.addLink({ from, to: site.place, via: [foot, head, arc.start], seconds });
  const isBelow = distanceAcross(start, foot) < ARM_LENGTH && isLineClear(context, [foot, start]);
  if (isBelow) site.addLink({ from: site.place, to: from, via: [head, foot], seconds });
  return true;
}

/** The point of the ladder's face at a height. */
function gripAt(profile: Profile, { head, top }: Ascent, y: number): Vec3 {
  return along(vec3(head.x, y, head.z), directionAcross(head, top), profile.radius + STAND_OFF);
}

function linkFromFoot(context: BakeContext, site: Site): void {
  const { graph, probe, profile, layout } = context;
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

function laneOf({ via: [start, end] }: Step): Lane {
  return end.y > start.y ? { foot: start, head: end } : { foot: end, head: start };
}

function turnOf(motor: Motor, step: Step): Turn {
  return Climber.turnOf(motor, laneOf(step), Math.sign(step.to.y - step.from.y));
}

function* perform(motor: Motor, step: Step): MoveRun {
  const { from, to } = step;
  const [start, end, takeoff] = step.via;
  const climber = new Climber(motor, laneOf(step), Math.sign(to.y - from.y));
  try {
    if (!(yield* takeoff ? leap(motor, from, takeoff, start) : runTo(motor, from, PROOF_MARGIN))) return false;
    face(motor, { head: laneOf(step).head, top: to.y > from.y ? to : from });
    const isOn = yield* haulTo(motor, start, RUNGS);
    const isAcross = isOn && (yield* climbTo(climber, end, PATIENCE_TICKS)) && (yield* haulTo(motor, to, RUNGS));
    climber.direction *= -1;
    const isBack = isOn && !isAcross && (yield* climbTo(climber, start, Infinity));
    if (isBack && !takeoff) yield* haulTo(motor, from, RUNGS);
    motor.release();
    return isAcross;
  } finally {
    climber.leave();
  }
}

/** Up or down the rungs, behind whoever is ahead. */
function* climbTo(climber: Climber, end: Vec3, patienceTicks: number): MoveRun {
  const { motor } = climber;
  const { position } = motor.body;
  const length = Math.abs(end.y - position.y);
  for (let ticksHeldUp = 0; Math.abs(end.y - position.y) > SKIN; ) {
    const rise = clamp(end.y - position.y, -STRIDE, STRIDE);
    ticksHeldUp = climber.isBlocked(rise) ? ticksHeldUp + 1 : 0;
    const isOnCourse = motor.pull(vec3(end.x, position.y + (ticksHeldUp > 0 ? 0 : rise), end.z), LADDER);
    motor.body.progress = 1 - Math.abs(end.y - position.y) / length;
    yield;
    if (!isOnCourse || ticksHeldUp > patienceTicks) return false;
  }
  return true;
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
    if (!Climber.hasRoom(motor, ascent) || !mayCatch(motor, gripAt(profile, ascent, motor.takeoff.y))) return;
    intent.jump = false;
    return climbFreely(motor, intent, ascent);
  }
  const descent = body.grounded && !intent.jump ? descentAhead(motor, body.position, facing) : undefined;
  return descent && climbFreely(motor, intent, descent);
}

/** A ladder that leads down from the edge ahead. Its foot is not looked for. */
function descentAhead({ probe, profile, shapes }: Surroundings, position: Vec3, facing: Vec3): Ascent | undefined {
  const underFloor = vec3(position.x, position.y - 2 * RUNG_SPACING, position.z);
  const rung = probe.ray(along(underFloor, facing, STEP_OFF), underFloor);
  if (rung?.surface.name !== LADDER) return undefined;
  const outward = directionAcross(vec3(), rung.normal);
  const head = along(vec3(rung.point.x, position.y, rung.point.z), outward, profile.radius + STAND_OFF);
  if (agreement(outward, facing) < SQUARELY || probe.sweep(shapes.standing, position, head)) return undefined;
  return { foot: vec3(head.x, -Infinity, head.z), head, top: along(head, outward, -(profile.radius + STEP_OFF)) };
}

function* climbFreely(motor: Motor, intent: Intent, ascent: Ascent): MoveRun {
  const { body } = motor;
  const isFromAbove = body.position.y >= ascent.head.y;
  // A player who runs at a ladder that somebody is just coming up waits at its head.
  while (isFromAbove && !Climber.hasRoom(motor, ascent)) {
    if (agreement(directionAcross(ascent.top, ascent.head), intent.direction) < LEAST_PUSH || intent.jump) return false;
    motor.run(0, 0, Infinity);
    yield;
  }
  const climber = new Climber(motor, ascent, 0);
  try {
    face(motor, ascent);
    const isOn = !isFromAbove || (yield* haulTo(motor, ascent.head, RUNGS));
    const isUp = isOn && (yield* climbByKeys(climber, intent, ascent)) && (yield* haulTo(motor, ascent.top, RUNGS));
    motor.release();
    return isUp;
  } finally {
    climber.leave();
  }
}

/** Up by pushing at the ladder, down by pulling away, and off by the slide key. Says whether it got to the head. */
function* climbByKeys(climber: Climber, intent: Intent, ascent: Ascent): MoveRun {
  const { motor } = climber;
  const { body, probe, profile } = motor;
  const { position } = body;
  const { head, top } = ascent;
  for (;;) {
    const push = agreement(directionAcross(head, top), intent.direction);
    climber.direction = Math.abs(push) > LEAST_PUSH ? Math.sign(push) : 0;
    const rise = climber.isBlocked(climber.direction * STRIDE) ? 0 : climber.direction * STRIDE;
    if (rise > 0 && position.y >= head.y - STRIDE) return true;
    const next = along(position, directionAcross(position, head), Math.min(STRIDE, distanceAcross(position, head)));
    next.y += rise;
    if (rise < 0) next.y = probe.ray(along(next, UP, profile.stepHeight), next)?.point.y ?? next.y;
    const isAtFoot = rise < 0 && (next.y > position.y - SKIN || !hasRungs(probe, profile, next.y, ascent));
    const letsGo = intent.slide || (intent.jump && push < -LEAST_PUSH);
    intent.slide = false;
    intent.jump = false;
    if (isAtFoot || letsGo || !motor.pull(next, LADDER)) return false;
    yield;
  }
}

/** Whether the ladder reaches down to the hands of a body whose feet are at this height. */
function hasRungs(probe: Probe, profile: Profile, feetY: number, { head, top }: Ascent): boolean {
  const hands = vec3(head.x, Math.min(feetY + profile.height / 2, head.y - 2 * RUNG_SPACING), head.z);
  return probe.ray(hands, along(hands, directionAcross(head, top), ARM_LENGTH))?.surface.name === LADDER;
}
