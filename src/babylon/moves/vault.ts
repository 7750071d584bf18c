import {
  agreement,
  along,
  clone,
  copy,
  directionAcross,
  distanceAcross,
  lerp,
  type Vec3,
  vec3,
} from '../math/index.ts';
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
  runTo,
  type Site,
  type Surroundings,
} from './parts.ts';

/** These are shares of the body's height: the tallest and the thickest obstacle, and the deepest landing behind it. */
const TALLEST = 0.75;
const THICKEST = 0.7;
const DEEPEST_LANDING = 0.6;
/** How many radii before the obstacle the feet leave the floor, and how many after it they land. */
const STRIDE = 3.5;
/** A player's key starts a vault this many radii before the obstacle. */
const PLAYER_RUN_UP = 6;
/** The legs are tucked, so the feet pass this share of a step below the top. */
const TUCK = 0.7;
/** The cosine of the most slanting approach. */
const SQUARELY = 0.65;
/** The straight pieces that stand for the way up, and for the way down. */
const CHORDS = 5;
const EFFORT = 0.05;

/** Over a waist-high wall or rail, at run speed. Its via points are the near and the far edge of the top. */
export const vault: Move = { name: 'vault', range, findLinks, perform, attempt, trace };

function range({ radius, height }: Profile): number {
  return (2 * STRIDE * radius + THICKEST * height) / SQUARELY + 1;
}

function findLinks(site: Site): void {
  const { point, profile } = site;
  for (const direction of site.directions) {
    const over = vaultAhead(site, point, direction, STRIDE * profile.radius);
    if (!over) continue;
    const takeoff = along(over.via[0], direction, -STRIDE * profile.radius);
    const from = site.standingPointAt(vec3(takeoff.x, point.y, takeoff.z));
    const to = site.standingPointAt(over.to);
    if (!from || !to) continue;
    const link = { from, via: over.via, to };
    const line = trace(profile, link);
    if (isLineClear(site, line)) site.addLink({ ...link, seconds: lengthAcross(line) / profile.runSpeed + EFFORT });
  }
}

/** Measures the obstacle ahead. The whole body is swept at it, because a ray would pass under a rail. */
function vaultAhead(around: Surroundings, from: Vec3, direction: Vec3, farthest: number): MoveLink | undefined {
  const { probe, profile, shapes } = around;
  const { radius, height, stepHeight, reach } = profile;
  const near = reach > 0 ? faceAhead(around, from, direction, farthest) : undefined;
  if (!near) return undefined;
  const beyond = along(near, direction, THICKEST * height + 2 * radius);
  if (probe.nearest(shapes.standing, beyond, 0)) return undefined;
  const far = faceAhead(around, beyond, directionAcross(beyond, near), distanceAcross(beyond, near));
  if (!far || distanceAcross(near, far) > THICKEST * height) return undefined;

  const middle = lerp(vec3(), near, far, 0.5);
  const top = probe.sweep(shapes.standing, vec3(middle.x, from.y + height, middle.z), middle)?.point.y;
  if (top === undefined || top - from.y > TALLEST * height) return undefined;
  const to = floorAt(around, along(far, direction, STRIDE * radius), stepHeight, DEEPEST_LANDING * height);
  const isOverSomething = to && top - Math.max(from.y, to.y) > stepHeight && from.y - to.y <= profile.maxDrop;
  return isOverSomething ? { from, via: [vec3(near.x, top, near.z), vec3(far.x, top, far.z)], to } : undefined;
}

/** Where a level line meets the face of the first thing that stops the body, unless it meets it too slantingly. */
function faceAhead({ probe, shapes }: Surroundings, from: Vec3, direction: Vec3, farthest: number): Vec3 | undefined {
  const hit = probe.sweep(shapes.standing, from, along(from, direction, farthest));
  if (!hit) return undefined;
  const inward = directionAcross(hit.normal, vec3());
  const squareness = agreement(inward, direction);
  if (squareness < SQUARELY) return undefined;
  return along(from, direction, (agreement(hit.point, inward) - agreement(from, inward)) / squareness);
}

function trace({ stepHeight }: Profile, { from, via, to }: MoveLink): Vec3[] {
  const [near, far] = via.map(({ x, y, z }) => vec3(x, y - TUCK * stepHeight, z));
  return [...curve(near, from).reverse(), ...curve(far, to)];
}

/** Half a parabola: level at the top, and steepest at the floor. */
function curve(top: Vec3, floor: Vec3): Vec3[] {
  return Array.from({ length: CHORDS + 1 }, (_, chord) => {
    const point = lerp(vec3(), top, floor, chord / CHORDS);
    point.y = top.y + (floor.y - top.y) * (chord / CHORDS) ** 2;
    return point;
  });
}

function* perform(motor: MoveMotor, link: MoveLink): MoveRun {
  // Going to the link's very start would break the stride, so that is done only if it has to be.
  const fromHere = { ...link, from: clone(motor.body.position) };
  if (isLineClear(motor, trace(motor.profile, fromHere))) return yield* swingOver(motor, fromHere);
  return (yield* runTo(motor, link.from)) && (yield* swingOver(motor, link));
}

function swingOver(motor: MoveMotor, link: MoveLink): MoveRun {
  const { body, profile } = motor;
  const [near, far] = link.via;
  copy(body.grip, along(near, directionAcross(near, far), Math.min(distanceAcross(near, far) / 2, profile.radius)));
  return followLine(motor, trace(profile, link), { state: 'vault', speed: profile.runSpeed });
}

/** The jump key vaults, in place of a jump or a climb, when the player runs at something that can be vaulted. */
function attempt(motor: MoveMotor, intent: Intent): MoveRun | undefined {
  const { body, profile } = motor;
  const isRunning = distanceAcross(intent.direction, vec3()) > 0 && body.grounded && body.state !== 'slide';
  if (!isRunning || !(intent.jump || intent.holdsJump)) return undefined;
  const runUp = (intent.jump ? PLAYER_RUN_UP : STRIDE) * profile.radius;
  const link = vaultAhead(motor, clone(body.position), facingOf(body, intent), runUp);
  if (!link || !isLineClear(motor, trace(profile, link))) return undefined;
  intent.jump = false;
  return swingOver(motor, link);
}
