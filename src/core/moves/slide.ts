import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { type BodyShapes, SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { SLIDE_RECOVERY_SECONDS } from '../motor/stance.ts';
import { TICK } from '../time.ts';
import { along, clone, directionAcross, distanceAcross, length2d, lerp, type Vec3, vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { facingOf, type Intent, type Move, type MoveRun, type Site, type Step } from './move.ts';
import { exitsFromCover } from './parts/cover.ts';
import { lengthAcross } from './parts/line.ts';
import { runTo, strideTowards } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';
import { sectorOf } from './parts/sectors.ts';

const EFFORT = 0.2;
/** What a slide may cover beyond the cover itself, before and after it together. */
const RUN_IN_AND_OUT = 1.9;
/** A slide that has the room starts this far back, so that the body is down before it meets the cover. */
const LEAD_IN = 1;
/** Makes the slide with a lead-in cheaper than a run up to the cover. */
const LEAD_IN_BONUS = 0.05;
const MOST_TRIES = 10;
/** How far to each side the walls of a narrow tunnel are looked for. */
const WALL_SEARCH = 0.8;
/** The share of `slideLength` that a player's slide lasts in the open. */
const OPEN_SLIDE_SHARE = 0.7;
/** How much of a player's steering bends a slide, each tick. */
const STEERING = 0.06;
/** A slide that keeps less than this share of run speed has met a wall. */
const BLOCKED_PACE = 0.1;
/** A held key starts a slide this many seconds before a cover. */
const DUCK_SECONDS = 0.2;

/** Its via points, if it has any, are the two ends of a narrow tunnel's centre line. */
export const slide: Move = { name: 'slide', baked: { range, findLinks }, perform, attempt };

function range(profile: Profile): number {
  return profile.slideLength > 0 ? profile.slideLength + RUN_IN_AND_OUT : 0;
}

function findLinks(context: BakeContext, site: Site): void {
  const { graph, profile } = context;
  if (profile.slideLength === 0) return;
  const linkedSectors = new Set<number>();
  let tries = 0;
  for (const to of exitsFromCover(context, site, range(profile))) {
    const end = graph.pointOf(to);
    const sector = sectorOf(end.x - site.point.x, end.z - site.point.z);
    if (linkedSectors.has(sector) || runsStraightTo(graph, site.place, to)) continue;
    if (link(context, site, to, []) || link(context, site, to, centreLine(context, site.point, end))) {
      linkedSectors.add(sector);
    } else if (++tries === MOST_TRIES) {
      return;
    }
  }
}

function link(context: BakeContext, site: Site, to: number, via: Vec3[]): boolean {
  const { graph, profile, sliding } = context;
  const end = graph.pointOf(to);
  const line = [site.point, ...via, end];
  const metres = lengthAcross(line);
  if (metres > range(profile) || !line.every((point, i) => i === 0 || sliding.canRun(line[i - 1], point))) return false;
  const cover = coverBetween(context, via[0] ?? site.point, via[1] ?? end);
  if (cover === undefined || cover > profile.slideLength) return false;
  const { speed } = graph.surfaces[graph.places.surface[site.place]];
  const seconds = (): number =>
    lengthAcross(line) / (profile.runSpeed * speed) + secondsToRecover(context, line[0], end) + EFFORT;
  site.addLink({ from: site.place, to, via, seconds: seconds() });

  const behind = graph.placeAt(along(site.point, directionAcross(site.point, end), -LEAD_IN), profile.stepHeight);
  if (behind === NONE) return true;
  line[0] = graph.pointOf(behind);
  if (lengthAcross(line) <= range(profile) && sliding.canRun(line[0], line[1])) {
    site.addLink({ from: behind, to, via, seconds: seconds() - LEAD_IN_BONUS });
  }
  return true;
}

/** A body that comes out of another cover just before this slide has to wait until it has recovered. */
function secondsToRecover({ probe, profile, shapes }: BakeContext, start: Vec3, end: Vec3): number {
  const metres = Math.min(profile.runSpeed * SLIDE_RECOVERY_SECONDS, range(profile) - LEAD_IN);
  const freeShare = shareBeforeCover(probe, shapes, start, along(start, directionAcross(end, start), metres));
  return freeShare === undefined ? 0 : SLIDE_RECOVERY_SECONDS - (freeShare * metres) / profile.runSpeed;
}

/** The share of a level way that is free, if what ends it stops a standing body but not a sliding one. */
function shareBeforeCover(probe: Probe, shapes: BodyShapes, from: Vec3, to: Vec3): number | undefined {
  const standing = probe.sweep(shapes.standing, from, to)?.fraction;
  if (standing === undefined) return undefined;
  const sliding = probe.sweep(shapes.sliding, from, to)?.fraction ?? Infinity;
  return (sliding - standing) * distanceAcross(from, to) > shapes.standing.radius ? standing : undefined;
}

/** The metres between the first and the last thing that would stop a standing body, if anything would. */
function coverBetween({ probe, shapes }: BakeContext, start: Vec3, end: Vec3): number | undefined {
  const freeAtStart = probe.sweep(shapes.standing, start, end)?.fraction;
  const freeAtEnd = probe.sweep(shapes.standing, end, start)?.fraction;
  if (freeAtStart === undefined || freeAtEnd === undefined) return undefined;
  return distanceAcross(start, end) * (1 - freeAtStart - freeAtEnd) - 2 * shapes.standing.radius;
}

/** Standing points seldom line up with a narrow tunnel. This is the line through its middle, level with the two. */
function centreLine({ probe, shapes }: BakeContext, start: Vec3, end: Vec3): Vec3[] {
  const ahead = directionAcross(start, end);
  const sideways = vec3(ahead.z, 0, -ahead.x);
  const offCentreAt = (share: number): number => {
    const point = lerp(vec3(), start, end, share);
    point.y += shapes.sliding.top - shapes.sliding.radius;
    const roomTo = (side: number): number =>
      probe.ray(point, along(point, sideways, side * WALL_SEARCH))?.fraction ?? 1;
    return ((roomTo(1) - roomTo(-1)) * WALL_SEARCH) / 2;
  };
  const [atFirstThird, atSecondThird] = [offCentreAt(1 / 3), offCentreAt(2 / 3)];
  return [
    along(start, sideways, 2 * atFirstThird - atSecondThird),
    along(end, sideways, 2 * atSecondThird - atFirstThird),
  ];
}

function* perform(motor: Motor, { from, via, to }: Step): MoveRun {
  const { body, profile } = motor;
  if (!(yield* runTo(motor, from, profile.radius / 3))) return false;
  while (!motor.stance.canGoLow) {
    strideTowards(motor, from);
    yield;
  }
  motor.wantsLow = true;
  for (const point of [...via, to]) {
    const leg = runTo(motor, point, SKIN);
    let tick = leg.next();
    for (; !tick.done; tick = leg.next()) {
      body.progress = Math.max(0, 1 - distanceAcross(body.position, to) / distanceAcross(from, to));
      yield;
    }
    if (!tick.value) return false;
  }
  motor.wantsLow = false;
  return true;
}

/** A press slides anywhere. A key that is kept down slides again only to get under something. */
function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, probe, profile, shapes, stance } = motor;
  if (!(intent.slide || intent.holdsSlide) || !body.grounded || profile.slideLength === 0 || !stance.canGoLow) return;
  const heading = facingOf(body, intent);
  const ahead = along(body.position, heading, profile.runSpeed * DUCK_SECONDS);
  if (!intent.slide && shareBeforeCover(probe, shapes, body.position, ahead) === undefined) return;
  intent.slide = false;
  return slideFreely(motor, intent, heading);
}

/** A slide carries on under cover. At a dead end, or under too long a cover, it goes back the way that it came. */
function* slideFreely(motor: Motor, intent: Intent, firstHeading: Vec3): MoveRun {
  const { body, profile, stance } = motor;
  const ticksInTheOpen = (profile.slideLength * OPEN_SLIDE_SHARE) / profile.runSpeed / TICK;
  /** From the last point at which it could have stood up. */
  let trail = [clone(body.position)];
  let heading = firstHeading;
  let isBlocked = false;
  for (let tick = 0; tick === 0 || motor.isSliding; tick++) {
    motor.wantsLow = tick === 0 || (tick < ticksInTheOpen && body.grounded && !intent.jump && !isBlocked);
    heading = steered(heading, intent.direction);
    motor.run(heading.x * profile.runSpeed, heading.z * profile.runSpeed, Infinity);
    body.progress = Math.min(1, tick / ticksInTheOpen);
    yield;
    if (stance.hasRoomToStand) trail = [];
    trail.push(clone(body.position));
    isBlocked = length2d(body.velocity.x, body.velocity.z) < profile.runSpeed * BLOCKED_PACE;
    const isAtDeadEnd = isBlocked && !leadsOn(motor, intent.direction);
    if (trail.length > 1 && (isAtDeadEnd || lengthAcross(trail) > longestUnderCover(profile))) {
      return yield* backOut(motor, trail);
    }
    if (isBlocked && !isAtDeadEnd) heading = facingOf(body, intent);
  }
  return true;
}

function steered(heading: Vec3, direction: Vec3): Vec3 {
  return directionAcross(vec3(), along(heading, direction, STEERING));
}

/** Whether the player pushes towards a way that is open, as at the bend of a tunnel. */
function leadsOn({ body, probe, profile, shapes }: Motor, direction: Vec3): boolean {
  const ahead = along(body.position, direction, profile.radius);
  return distanceAcross(body.position, ahead) > SKIN && !probe.sweep(shapes.sliding, body.position, ahead);
}

/** The body is under a cover from a radius before it to a radius after it, and notices a tick late. */
function longestUnderCover({ slideLength, radius, runSpeed }: Profile): number {
  return slideLength + 2 * radius + runSpeed * TICK;
}

function* backOut(motor: Motor, trail: Vec3[]): MoveRun {
  motor.wantsLow = false;
  for (const point of trail.toReversed()) {
    if (motor.isSliding && !(yield* runTo(motor, point, SKIN))) break;
  }
  return false;
}
