import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { proofShapes, steepestNormalY } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import { launchSpeed, type Profile } from '../motor/profile.ts';
import { TICK } from '../time.ts';
import {
  along,
  copy,
  directionAcross,
  directionOf,
  distanceAcross,
  headingTo,
  length2d,
  type Vec3,
  vec3,
} from '../vec3.ts';
import type { Capsule, Probe } from '../world/probe.ts';
import type { Intent, Move, MoveRun, Site, Step } from './move.ts';
import { type Arc, flightSeconds, isArcClear, reachAcross, steerFlight, traceArc } from './parts/arc.ts';
import { type Haul, haulSeconds, haulTo } from './parts/haul.ts';
import { type Lip, lipInLineWith, lipsOf, placeBelow } from './parts/lips.ts';
import { runTo } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';

const EFFORT = 0.3;
const UP = vec3(0, 1, 0);
const PULL_UP: Haul = { state: 'climb', speed: 3.5, progress: [0, 0.7] };
/** To get round an overhang from the very edge of a floor. */
const SWING_OUT: Haul = { state: 'climb', speed: 3, progress: [0, 0] };
const STEP_OVER: Haul = { state: 'climb', speed: 3, progress: [0.7, 1] };
/** The room left between the body and the edge: close at first, then clear of a plinth or a leaning wall. */
const STAND_OFFS = [0.05, 0.3];
/** The feet rise to this share of a step below the top, where the capsule passes over the edge. */
const STEP_OVER_DEPTH = 0.75;
/** The share of run speed at which a leap crosses to the wall. */
const LEAP_PACE = 0.9;
/** How far ahead a player's hands find a wall. */
const GRAB_DISTANCE = 0.55;

/** Its via points are the edge, and the feet as the hands take hold: on the floor, or at the end of a leap. */
export const climb: Move = { name: 'climb', baked: { range, findLinks }, perform, trace, attempt };

function range(profile: Profile): number {
  return profile.radius + 1 + reachAcross(profile, 0);
}

function findLinks(context: BakeContext, site: Site): void {
  const { graph, profile, layout } = context;
  if (profile.reach === 0) return;
  for (const lip of lipsOf(context, site)) {
    for (let metres = profile.radius; metres < range(profile) - 1; metres += layout.cellSize / 2) {
      const from = placeBelow(context, lip, metres);
      if (from === NONE || site.point.y - graph.places.y[from] > profile.reach + profile.jumpHeight) continue;
      if (runsStraightTo(graph, from, site.place)) break;
      // In line with the top suits a window, and in line with the foot suits a shaft.
      const grips = [lip, lipInLineWith(lip, graph.pointOf(from))];
      grips.some((grip) => STAND_OFFS.some((room) => link(context, site, grip, from, room)));
      break;
    }
  }
}

function link(context: BakeContext, site: Site, { edge, outward }: Lip, from: number, standOff: number): boolean {
  const { graph, probe, profile, shapes } = context;
  const start = graph.pointOf(from);
  const hold = along(edge, outward, profile.radius + standOff);
  hold.y = start.y;
  let seconds = distanceAcross(start, hold) / profile.runSpeed;
  const isWithinReach = edge.y - start.y <= profile.reach;
  const isByTheWall = distanceAcross(start, hold) <= profile.radius + context.layout.cellSize;
  if (!(isWithinReach && isByTheWall && !probe.sweep(shapes.standing, start, hold))) {
    // A ledge that a leap can land on is the jump's business.
    const rise = edge.y - start.y;
    const isJumpable = rise < profile.jumpHeight && distanceAcross(start, site.point) <= reachAcross(profile, rise);
    if (isJumpable || profile.jumpHeight === 0) return false;
    const leap = leapTo(profile, start, hold);
    if (leap.end.y <= start.y || edge.y - leap.end.y > profile.reach || !isArcClear(context, leap)) return false;
    hold.y = leap.end.y;
    seconds = flightSeconds(profile, leap);
  }
  if (!isClear(probe, profile, shapes.standing, hold, site.point)) return false;
  const crest = crestOf(profile, hold, site.point);
  seconds += haulSeconds(hold, crest, PULL_UP) + haulSeconds(crest, site.point, STEP_OVER) + EFFORT;
  site.addLink({ from, to: site.place, via: [edge, hold], seconds });
  return true;
}

/** A full jump that meets the wall at its apex, or as soon after it as the distance allows. */
function leapTo(profile: Profile, start: Vec3, wall: Vec3): Arc {
  const secondsRising = launchSpeed(profile) / profile.gravity;
  const secondsFalling = Math.max(0, distanceAcross(start, wall) / (profile.runSpeed * LEAP_PACE) - secondsRising);
  const height = start.y + profile.jumpHeight - (profile.gravity * secondsFalling ** 2) / 2;
  return { start, end: vec3(wall.x, height, wall.z), apex: profile.jumpHeight };
}

/** Where the feet stop rising and start over the edge. */
function crestOf(profile: Profile, hold: Vec3, top: Vec3): Vec3 {
  return vec3(hold.x, Math.max(hold.y, top.y - profile.stepHeight * STEP_OVER_DEPTH), hold.z);
}

function isClear(probe: Probe, profile: Profile, shape: Capsule, hold: Vec3, top: Vec3): boolean {
  const crest = crestOf(profile, hold, top);
  return !probe.sweep(shape, hold, crest) && !probe.sweep(shape, crest, top);
}

function* perform(motor: Motor, { from, via: [edge, hold], to }: Step): MoveRun {
  const isLeap = hold.y > from.y;
  const { stepHeight } = motor.profile;
  const isOverFloor = motor.probe.ray(along(hold, UP, stepHeight), along(hold, UP, -stepHeight)) !== undefined;
  const isAtHold = isOverFloor && !isLeap && (yield* runTo(motor, hold));
  if (!isAtHold && !(yield* runTo(motor, from))) return false;
  if (isLeap) {
    motor.launch(launchSpeed(motor.profile));
    while (steerFlight(motor, hold) > TICK && !motor.body.grounded) yield;
    yield;
    if (distanceAcross(motor.body.position, hold) > motor.profile.radius) return false;
  } else if (!isAtHold) {
    copy(motor.body.grip, edge);
    if (!(yield* haulTo(motor, hold, SWING_OUT))) return false;
  }
  return yield* pullUp(motor, edge, hold, to);
}

function* pullUp(motor: Motor, edge: Vec3, hold: Vec3, top: Vec3): MoveRun {
  const { body, profile } = motor;
  body.heading = headingTo(hold, edge);
  copy(body.grip, edge);
  const isUp = (yield* haulTo(motor, crestOf(profile, hold, top), PULL_UP)) && (yield* haulTo(motor, top, STEP_OVER));
  motor.release();
  return isUp;
}

function trace(profile: Profile, { from, via: [, hold], to }: Step): Vec3[] {
  const approach = hold.y > from.y ? traceArc(profile, leapTo(profile, from, hold)) : [from, hold];
  return [...approach, crestOf(profile, hold, to), to];
}

/** From the ground it takes the jump key. In the air, pushing towards the wall is enough. */
function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, probe, profile, shapes } = motor;
  const isPushing = length2d(intent.direction.x, intent.direction.z) > 0;
  if (profile.reach === 0 || motor.isSliding || !(intent.jump || (!body.grounded && isPushing))) return;
  const facing = isPushing ? directionAcross(vec3(), intent.direction) : directionOf(body.heading);
  const lip = lipAhead(motor, facing);
  if (!lip) return;
  // What a jump will clear needs no hands.
  const rising = body.grounded ? launchSpeed(profile) : Math.max(0, body.velocity.y);
  if (lip.edge.y - body.position.y < rising ** 2 / (2 * profile.gravity)) return;
  const hold = along(lip.edge, lip.outward, profile.radius + STAND_OFFS[0]);
  hold.y = body.position.y;
  const top = along(lip.edge, lip.outward, -shapes.foot.radius / 2);
  if (!isClear(probe, profile, proofShapes(profile).standing, hold, top)) return;
  intent.jump = false;
  return pullUp(motor, lip.edge, hold, top);
}

function lipAhead({ body, probe, profile, shapes }: Motor, facing: Vec3): Lip | undefined {
  const { position } = body;
  // The arms meet a balcony that the body would pass under.
  const withArmsUp: Capsule = { ...shapes.standing, top: profile.reach + profile.radius };
  const ahead = along(position, facing, GRAB_DISTANCE);
  const wall = probe.sweep(shapes.standing, position, ahead) ?? probe.sweep(withArmsUp, position, ahead);
  if (!wall) return;
  const outward = directionAcross(vec3(), wall.normal);
  if (outward.x * facing.x + outward.z * facing.z > -Math.SQRT1_2 / 2) return;
  const face = vec3(wall.point.x, position.y, wall.point.z);
  const { x, z } = along(face, outward, -shapes.foot.radius / 2);
  const top = probe.ray(vec3(x, position.y + profile.reach, z), vec3(x, position.y + profile.stepHeight, z));
  if (!top || top.normal.y < steepestNormalY(profile)) return;
  return { edge: vec3(face.x, top.point.y, face.z), outward };
}
