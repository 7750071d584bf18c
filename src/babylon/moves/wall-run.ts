import { agreement, along, clone, directionAcross, distanceAcross, lerp, set, type Vec3, vec3 } from '../math/index.ts';
import {
  facingOf,
  floorAt,
  followLine,
  type Intent,
  isLineClear,
  lengthAcross,
  type Move,
  type MoveLink,
  type MoveMotor,
  type MoveRun,
  type Profile,
  reachAcross,
  runTo,
  type Site,
  type Surroundings,
} from './parts.ts';

const WIDEST_GAP = 8;
/** The floor and the wall are looked for at these intervals, and an edge is then found by halving. */
const SPACING = 0.5;
const HALVINGS = 4;
/** How far to the side a body swerves to reach a wall, and how far from the wall it keeps. */
const SWERVE = 1.2;
const STAND_OFF = 0.08;
/** The body swerves to the wall over this many metres of the gap, and away from it over as many. */
const LEAP = 1;
/** These are shares of the jump's height: the run's arch, and how far the landing may be above or below the start. */
const ARCH = 0.6;
const HIGHEST_LANDING = 0.85;
const LOWEST_LANDING = 1.7;
/** A gap within this share of a jump's reach is left to the jump. */
const EASY_JUMP = 0.9;
/** The cosine of the most slanting approach. */
const ALONG_THE_WALL = 0.7;
/** The most that a wall's normal leans up or down. */
const UPRIGHT = 0.3;
const EFFORT = 0.2;

/** A wall beside a body. */
interface Wall {
  readonly point: Vec3;
  /** Level unit directions: into the wall, and along it the way that the body goes. */
  readonly inward: Vec3;
  readonly ahead: Vec3;
}

/** Along a wall, over a gap. Its via points are where the feet take to the wall and leave it, and a point of it. */
export const wallRun: Move = { name: 'wall-run', range, findLinks, perform, attempt, trace };

function range({ radius }: Profile): number {
  return WIDEST_GAP + SWERVE + 2 * (LEAP + radius);
}

function findLinks(site: Site): void {
  for (const { edge, outward } of site.lips) {
    for (const wall of wallsBeside(site, along(edge, outward, LEAP), outward)) {
      const run = runAlong(site, site.point, wall);
      const to = run && site.standingPointAt(run.to);
      if (!to) continue;
      const link = { ...run, to };
      const line = trace(site.profile, link);
      const seconds = lengthAcross(line) / site.profile.runSpeed + EFFORT;
      if (isLineClear(site, line)) site.addLink({ ...link, seconds });
    }
  }
}

function wallsBeside({ probe, profile }: Surroundings, feet: Vec3, facing: Vec3): Wall[] {
  if (profile.jumpHeight === 0) return [];
  const waist = vec3(feet.x, feet.y + profile.height / 2, feet.z);
  return [1, -1].flatMap((side) => {
    const hit = probe.ray(waist, along(waist, vec3(facing.z, 0, -facing.x), side * (profile.radius + SWERVE)));
    if (!hit || Math.abs(hit.normal.y) > UPRIGHT) return [];
    const inward = directionAcross(hit.normal, vec3());
    const ahead = vec3(-inward.z * side, 0, inward.x * side);
    return agreement(ahead, facing) < ALONG_THE_WALL ? [] : [{ point: clone(hit.point), inward, ahead }];
  });
}

/** The run over the gap that lies ahead of a point on the floor, if the wall goes all the way. */
function runAlong(around: Surroundings, from: Vec3, wall: Wall): MoveLink | undefined {
  const { probe, profile } = around;
  const { radius, height, jumpHeight, maxDrop } = profile;
  const lowest = Math.min(maxDrop, LOWEST_LANDING * jumpHeight);
  const floorAhead = (metres: number): Vec3 | undefined =>
    floorAt(around, along(from, wall.ahead, metres), HIGHEST_LANDING * jumpHeight, lowest);
  const gapStart = firstWhere((metres) => !floorAhead(metres), 0, reachAcross(profile, 0));
  if (gapStart === undefined || !floorAhead(0)) return undefined;
  const gapEnd = firstWhere((metres) => floorAhead(metres) !== undefined, gapStart, gapStart + WIDEST_GAP + SPACING);
  if (gapEnd === undefined) return undefined;
  const gap = gapEnd - gapStart;
  const to = floorAhead(gapEnd + 2 * radius);
  const isTooWide = gap > WIDEST_GAP + SPACING / 2 ** (HALVINGS - 1);
  if (!to || isTooWide || gap < Math.max(2 * LEAP, EASY_JUMP * reachAcross(profile, to.y - from.y))) return undefined;

  const toWall = agreement(wall.point, wall.inward) - agreement(from, wall.inward);
  const lane = along(from, wall.inward, toWall - radius - STAND_OFF);
  for (let metres = gapStart + LEAP; metres <= gapEnd - LEAP; metres += SPACING) {
    const waist = along(vec3(lane.x, lane.y + height / 2 + ARCH * jumpHeight, lane.z), wall.ahead, metres);
    if (!probe.ray(waist, along(waist, wall.inward, 2 * radius + STAND_OFF))) return undefined;
  }
  const [on, off] = [along(lane, wall.ahead, gapStart + LEAP), along(lane, wall.ahead, gapEnd - LEAP)];
  return { from, via: [on, off, along(on, wall.inward, radius + STAND_OFF)], to };
}

/** The least number of metres, between two, at which a test holds. */
function firstWhere(holds: (metres: number) => boolean, least: number, most: number): number | undefined {
  let metres = least + SPACING;
  while (metres <= most && !holds(metres)) metres += SPACING;
  if (metres > most) return undefined;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    if (holds(metres - SPACING / 2 ** halving)) metres -= SPACING / 2 ** halving;
  }
  return metres;
}

/** In to the wall, along it and out again, under one shallow arch. */
function trace({ jumpHeight }: Profile, { from, via: [on, off], to }: MoveLink): Vec3[] {
  const corners = [from, on, off, to];
  const line = [clone(from)];
  for (const [index, corner] of corners.slice(1).entries()) {
    const chords = Math.ceil(distanceAcross(corners[index], corner) / SPACING);
    for (let chord = 1; chord <= chords; chord++) line.push(lerp(vec3(), corners[index], corner, chord / chords));
  }
  for (const point of line) {
    const share = distanceAcross(from, point) / distanceAcross(from, to);
    point.y = from.y + (to.y - from.y) * share + ARCH * jumpHeight * 4 * share * (1 - share);
  }
  return line;
}

function* perform(motor: MoveMotor, link: MoveLink): MoveRun {
  // Going to the link's very start would break the stride, so that is done only if it has to be.
  const fromHere = { ...link, from: clone(motor.body.position) };
  if (isLineClear(motor, trace(motor.profile, fromHere))) return yield* runOnWall(motor, fromHere);
  return (yield* runTo(motor, link.from)) && (yield* runOnWall(motor, link));
}

/** A player who steers squarely away from the wall lets go. */
function* runOnWall(motor: MoveMotor, link: MoveLink, intent?: Intent): MoveRun {
  const { body, profile } = motor;
  const [on, off, wallPoint] = link.via;
  const inward = directionAcross(on, wallPoint);
  const run = followLine(motor, trace(profile, link), { state: 'wall-run', speed: profile.runSpeed });
  const ahead = directionAcross(on, off);
  for (;;) {
    const { done, value } = run.next();
    if (done) return value;
    const { x, z } = along(wallPoint, ahead, agreement(body.position, ahead) - agreement(wallPoint, ahead));
    set(body.grip, x, body.position.y + profile.height / 2, z);
    yield;
    if (intent && agreement(intent.direction, inward) < -ALONG_THE_WALL) {
      motor.release();
      return false;
    }
  }
}

/** It takes no key: a player who jumps or runs out over the gap, along the wall, runs on it. */
function attempt(motor: MoveMotor, intent: Intent): MoveRun | undefined {
  const { body, profile, takeoff } = motor;
  const { position } = body;
  const isPushing = distanceAcross(intent.direction, vec3()) > 0;
  if (body.grounded || !isPushing || body.state === 'slide' || position.y < takeoff.y - profile.stepHeight) return;
  for (const wall of wallsBeside(motor, position, facingOf(body, intent))) {
    const covered = agreement(position, wall.ahead) - agreement(takeoff, wall.ahead);
    // The takeoff may overhang the edge, so the gap is measured from a little behind it.
    const behind = along(vec3(position.x, takeoff.y, position.z), wall.ahead, -covered - SPACING);
    const run = runAlong(motor, behind, wall) ?? runAlong(motor, along(takeoff, wall.ahead, -SPACING), wall);
    if (!run) continue;
    const [on, off, wallPoint] = run.via;
    const past = agreement(position, wall.ahead) - agreement(on, wall.ahead) + LEAP;
    if (past < 0 || past >= distanceAcross(on, off)) continue;
    const via = [along(on, wall.ahead, past), off, along(wallPoint, wall.ahead, past)];
    const link = { from: clone(position), via, to: run.to };
    if (!isLineClear(motor, trace(profile, link))) continue;
    intent.jump = false;
    return runOnWall(motor, link, intent);
  }
  return undefined;
}
