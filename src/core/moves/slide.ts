import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICK } from '../time.ts';
import {
  along,
  clone,
  directionAcross,
  directionOf,
  distanceAcross,
  length2d,
  lerp,
  type Vec3,
  vec3,
} from '../vec3.ts';
import type { Intent, Move, MoveRun, Site, Step } from './move.ts';
import { exitsFromCover } from './parts/cover.ts';
import { runTo } from './parts/run-to.ts';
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
  const metres = lengthOf(line);
  if (metres > range(profile) || !line.every((point, i) => i === 0 || sliding.canRun(line[i - 1], point))) return false;
  const cover = coverBetween(context, via[0] ?? site.point, via[1] ?? end);
  if (cover === undefined || cover > profile.slideLength) return false;
  const { speed } = graph.surfaces[graph.places.surface[site.place]];
  const secondsFor = (length: number): number => length / (profile.runSpeed * speed) + EFFORT;
  site.addLink({ from: site.place, to, via, seconds: secondsFor(metres) });

  const behind = graph.placeAt(along(site.point, directionAcross(site.point, end), -LEAD_IN), profile.stepHeight);
  if (behind === NONE) return true;
  line[0] = graph.pointOf(behind);
  if (lengthOf(line) <= range(profile) && sliding.canRun(line[0], line[1])) {
    site.addLink({ from: behind, to, via, seconds: secondsFor(lengthOf(line)) - LEAD_IN_BONUS });
  }
  return true;
}

function lengthOf(line: Vec3[]): number {
  return line.reduce((sum, point, i) => (i === 0 ? 0 : sum + distanceAcross(line[i - 1], point)), 0);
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
  // It stands before anything else, so that two slides never make one that is too long.
  motor.wantsLow = false;
  motor.run(body.velocity.x, body.velocity.z);
  yield;
  return true;
}

function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  if (!intent.slide || !motor.body.grounded || motor.profile.slideLength === 0) return;
  intent.slide = false;
  return slideFreely(motor, intent);
}

/** A slide carries on under cover, and turns back at a dead end, so that a player cannot hide there. */
function* slideFreely(motor: Motor, intent: Intent): MoveRun {
  const { body, profile } = motor;
  const isPushing = length2d(intent.direction.x, intent.direction.z) > 0;
  let heading = isPushing ? clone(intent.direction) : directionOf(body.heading);
  const ticksInTheOpen = (profile.slideLength * OPEN_SLIDE_SHARE) / profile.runSpeed / TICK;
  for (let tick = 0; tick === 0 || motor.isSliding; tick++) {
    motor.wantsLow = tick < ticksInTheOpen && body.grounded && !intent.jump;
    heading = directionAcross(vec3(), along(heading, intent.direction, STEERING));
    motor.run(heading.x * profile.runSpeed, heading.z * profile.runSpeed, Infinity);
    body.progress = Math.min(1, tick / ticksInTheOpen);
    const isBlocked = length2d(body.velocity.x, body.velocity.z) < profile.runSpeed / 10;
    if (isBlocked && !motor.wantsLow) heading = vec3(-heading.x, 0, -heading.z);
    yield;
  }
  return true;
}
