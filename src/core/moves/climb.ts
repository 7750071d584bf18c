import type { BakeContext } from '../bake/bake-context.ts';
import { NONE, Place } from '../graph/graph-fields.ts';
import { cellX, cellZ } from '../graph/layout.ts';
import { proofShapes, steepestNormalY } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import { launchSpeed, type Profile } from '../motor/profile.ts';
import { agreement, along, copy, directionAcross, distanceAcross, headingTo, UP, type Vec3, vec3 } from '../vec3.ts';
import type { Capsule, Hit, Probe } from '../world/probe.ts';
import { facingOf, type Intent, type Move, type MoveRun, type Site, type Step } from './move.ts';
import { type Arc, flightSeconds, reachAcross, traceArc } from './parts/arc.ts';
import { type Haul, haulSeconds, haulTo } from './parts/haul.ts';
import { leap, longestLeap, mayCatch, provenLeap } from './parts/leap.ts';
import { FEEL_DEPTH, type Lip, lipInLineWith, lipsOf, placeBelow } from './parts/lips.ts';
import { inLineWith, openingAt, openingBetween } from './parts/opening.ts';
import { reachLevelOf, runTo } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';

const EFFORT = 0.3;
const PULL_UP: Haul = { state: 'climb', speed: 3.5, progress: [0, 0.7] };
/** To get round an overhang from the very edge of a floor. */
const SWING_OUT: Haul = { state: 'climb', speed: 3, progress: [0, 0] };
const STEP_OVER: Haul = { state: 'climb', speed: 3, progress: [0.7, 1] };
/** The room left between the body and the edge: close at first, then clear of a plinth or a leaning wall. */
const STAND_OFFS = [0.05, 0.3];
/** The feet rise to this share of a step below the top, where the capsule passes over the edge. */
const STEP_OVER_DEPTH = 0.75;
/** A leap's feet end at least this many steps below the edge. Any higher, and they might land on it. */
const HIGHEST_CATCH = 1.25;
/** How far ahead a player's hands find a wall. */
const GRAB_DISTANCE = 0.55;
/** A run at less than this share of its speed has been stopped. */
const STOPPED_PACE = 0.05;

/** Its via points are the edge, the feet as the hands take hold, and the takeoff if it begins with a leap. */
export const climb: Move = { name: 'climb', baked: { range, findLinks }, perform, trace, attempt };

function range(profile: Profile): number {
  return profile.reach > 0 ? longestLeap(profile, -profile.maxDrop) + 1 : 0;
}

function findLinks(context: BakeContext, site: Site): void {
  if (context.profile.reach === 0) return;
  for (const lip of lipsOf(context, site)) {
    linkFromBelow(context, site, lip);
    if (context.profile.jumpHeight > 0) linkFromAcross(context, site, lip);
  }
}

/** From the nearest floor that is lower than the ledge. */
function linkFromBelow(context: BakeContext, site: Site, lip: Lip): void {
  const { graph, profile, layout } = context;
  for (let metres = profile.radius; metres < longestLeap(profile, 0) + layout.cellSize; metres += layout.cellSize / 2) {
    const from = placeBelow(context, lip, metres);
    if (from === NONE || site.point.y - graph.places.y[from] > profile.reach + profile.jumpHeight) continue;
    link(context, site, lip, from);
    return;
  }
}

/** From a ledge as high or higher, which is too far off for a jump. */
function linkFromAcross(context: BakeContext, site: Site, lip: Lip): void {
  const { graph, profile, layout } = context;
  const { y, flags, nextBelow } = graph.places;
  const linked: number[] = [];
  for (let metres = reachAcross(profile, 0); metres < range(profile); metres += layout.cellSize / 2) {
    const { x, z } = along(lip.edge, lip.outward, metres);
    for (let from = graph.highestIn(cellX(layout, x), cellZ(layout, z)); from !== NONE; from = nextBelow[from]) {
      const rise = lip.edge.y - y[from];
      if (rise >= profile.stepHeight / 2) break;
      const isInRange = metres > reachAcross(profile, rise) && metres < longestLeap(profile, rise) + layout.cellSize;
      if (!isInRange || rise < -profile.maxDrop || (flags[from] & Place.Ledge) === 0 || linked.includes(from)) continue;
      linked.push(from);
      const nearer = graph.placeAt(along(graph.pointOf(from), lip.outward, -layout.cellSize), profile.stepHeight);
      if (nearer === NONE || nearer === from) link(context, site, lip, from);
    }
  }
}

function link(context: BakeContext, site: Site, lip: Lip, from: number): void {
  const { graph, profile, standing } = context;
  if (runsStraightTo(graph, from, site.place)) return;
  const origin = graph.pointOf(from);
  const linksBy = (grip: Lip, start: Vec3): boolean =>
    STAND_OFFS.some((standOff) => linkBy(context, site, from, { grip, start, standOff }));
  // In line with the top suits a window, and in line with the foot suits a shaft.
  if (linksBy(lip, origin) || linksBy(lipInLineWith(lip, origin), origin)) return;

  const beforeEdge = along(along(lip.edge, UP, -FEEL_DEPTH), lip.outward, profile.radius + STAND_OFFS[0]);
  const hatch = openingAt(context, beforeEdge, lip.outward);
  const opening = hatch ?? openingBetween(context, origin, beforeEdge);
  if (!opening) return;
  // A leap into a hatch has to go straight up.
  const isUnderHatch = hatch && distanceAcross(origin, beforeEdge) < 2 * context.layout.cellSize;
  const start = inLineWith(opening, isUnderHatch ? vec3(beforeEdge.x, origin.y, beforeEdge.z) : origin);
  if (standing.canRun(origin, start)) linksBy(lipInLineWith(lip, inLineWith(opening, lip.edge)), start);
}

/** One way to try a ledge: where the hands take it, from where on the floor, and how far off the body keeps. */
interface Approach {
  readonly grip: Lip;
  readonly start: Vec3;
  readonly standOff: number;
}

function linkBy(context: BakeContext, site: Site, from: number, { grip, start, standOff }: Approach): boolean {
  const { graph, probe, profile, shapes } = context;
  const { edge, outward } = grip;
  const hold = along(edge, outward, profile.radius + standOff);
  hold.y = start.y;
  const via = [edge, hold];
  const origin = graph.pointOf(from);
  let seconds = distanceAcross(origin, hold) / profile.runSpeed;
  const isWithinReach = edge.y - start.y <= profile.reach;
  const isByTheWall = distanceAcross(origin, hold) <= profile.radius + context.layout.cellSize;
  if (!(isWithinReach && isByTheWall && !probe.sweep(shapes.standing, origin, hold))) {
    const arc = leapToLedge(context, start, hold, edge, site.point);
    if (!arc) return false;
    hold.y = arc.end.y;
    via.push(arc.start);
    seconds = distanceAcross(origin, arc.start) / profile.runSpeed + flightSeconds(profile, arc);
  }
  if (!isClear(probe, profile, shapes.standing, hold, site.point)) return false;
  const crest = crestOf(profile, hold, site.point);
  seconds += haulSeconds(hold, crest, PULL_UP) + haulSeconds(crest, site.point, STEP_OVER) + EFFORT;
  site.addLink({ from, to: site.place, via, seconds });
  return true;
}

function leapToLedge(context: BakeContext, start: Vec3, hold: Vec3, edge: Vec3, top: Vec3): Arc | undefined {
  const { profile } = context;
  const rise = edge.y - start.y;
  // A ledge that a leap can land on is the jump's business.
  const isJumpable = rise < profile.jumpHeight && distanceAcross(start, top) <= reachAcross(profile, rise);
  if (isJumpable || profile.jumpHeight === 0) return undefined;
  return provenLeap(context, start, hold, edge, edge.y - HIGHEST_CATCH * profile.stepHeight);
}

/** Where a step's leap starts, if it has one. Older saved bakes give no takeoff, and leap from the standing point. */
function takeoffOf({ from, via: [, hold, takeoff] }: Step): Vec3 | undefined {
  return takeoff ?? (hold.y > from.y ? from : undefined);
}

/** Where the feet stop rising and start over the edge. */
function crestOf(profile: Profile, hold: Vec3, top: Vec3): Vec3 {
  return vec3(hold.x, Math.max(hold.y, top.y - profile.stepHeight * STEP_OVER_DEPTH), hold.z);
}

function isClear(probe: Probe, profile: Profile, shape: Capsule, hold: Vec3, top: Vec3): boolean {
  const crest = crestOf(profile, hold, top);
  return !probe.sweep(shape, hold, crest) && !probe.sweep(shape, crest, top);
}

function* perform(motor: Motor, step: Step): MoveRun {
  const [edge, hold] = step.via;
  const takeoff = takeoffOf(step);
  const isAtHold = yield* takeoff ? leap(motor, step.from, takeoff, hold) : stepUpTo(motor, step);
  return isAtHold && (yield* pullUp(motor, edge, hold, step.to));
}

function* stepUpTo(motor: Motor, { from, via: [edge, hold] }: Step): MoveRun {
  const { stepHeight } = motor.profile;
  const isOverFloor = motor.probe.ray(along(hold, UP, stepHeight), along(hold, UP, -stepHeight)) !== undefined;
  yield* reachLevelOf(motor, from);
  if (isOverFloor && (yield* runTo(motor, hold))) return true;
  if (!(yield* runTo(motor, from))) return false;
  copy(motor.body.grip, edge);
  return yield* haulTo(motor, hold, SWING_OUT);
}

function* pullUp(motor: Motor, edge: Vec3, hold: Vec3, top: Vec3): MoveRun {
  const { body, profile } = motor;
  body.heading = headingTo(hold, edge);
  copy(body.grip, edge);
  const isUp = (yield* haulTo(motor, crestOf(profile, hold, top), PULL_UP)) && (yield* haulTo(motor, top, STEP_OVER));
  motor.release();
  return isUp;
}

function trace(profile: Profile, step: Step): Vec3[] {
  const [, hold] = step.via;
  const takeoff = takeoffOf(step);
  const approach = takeoff ? traceArc(profile, { start: takeoff, end: hold, apex: profile.jumpHeight }) : [hold];
  return [step.from, ...approach, crestOf(profile, hold, step.to), step.to];
}

/** The jump key catches a ledge, whether it is pressed at the wall or kept down. */
function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, probe, profile, shapes } = motor;
  if (profile.reach === 0 || motor.isSliding || !(intent.jump || intent.holdsJump)) return;
  const lip = lipAhead(motor, facingOf(body, intent), profile.reach + (body.grounded ? profile.jumpHeight : 0));
  if (!lip) return;
  const { edge, outward } = lip;
  // A key that is merely kept down waits until the wall stops the run, which stairs do not.
  const speedInto = -agreement(body.velocity, outward);
  if (body.grounded && !intent.jump && speedInto > profile.runSpeed * STOPPED_PACE) return;
  // What a jump will clear needs no hands.
  const rising = body.grounded && intent.jump ? launchSpeed(profile) : Math.max(0, body.velocity.y);
  if (edge.y - body.position.y < rising ** 2 / (2 * profile.gravity)) return;
  if (!mayCatch(motor, edge)) return;
  const top = along(edge, outward, -shapes.foot.radius / 2);
  const holds = STAND_OFFS.map((room) => along(vec3(edge.x, body.position.y, edge.z), outward, profile.radius + room));
  const hold = holds.find((point) => isClear(probe, profile, proofShapes(profile).standing, point, top));
  if (!hold) return;
  // A ledge that is out of reach from the ground asks for a jump first.
  intent.jump = edge.y - body.position.y > profile.reach;
  return intent.jump ? undefined : pullUp(motor, edge, hold, top);
}

function lipAhead({ body, probe, profile, shapes }: Motor, facing: Vec3, highest: number): Lip | undefined {
  const { position } = body;
  // The arms meet a balcony that the body would pass under.
  const withArmsUp: Capsule = { ...shapes.standing, top: profile.reach + profile.radius };
  const ahead = along(position, facing, GRAB_DISTANCE);
  const wall = probe.sweep(shapes.standing, position, ahead) ?? probe.sweep(withArmsUp, position, ahead);
  if (!wall) return;
  const outward = directionAcross(vec3(), wall.normal);
  if (agreement(outward, facing) > -Math.SQRT1_2 / 2) return;
  const face = vec3(wall.point.x, position.y, wall.point.z);
  const { x, z } = along(face, outward, -shapes.foot.radius / 2);
  const topBelow = (height: number): Hit | undefined =>
    probe.ray(vec3(x, position.y + height, z), vec3(x, position.y + profile.stepHeight, z));
  const top = topBelow(profile.reach) ?? topBelow(highest);
  if (!top || top.normal.y < steepestNormalY(profile)) return;
  return { edge: vec3(face.x, top.point.y, face.z), outward };
}
