import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import { SKIN } from '../motor/body-shapes.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { SLIDE_RECOVERY_SECONDS } from '../motor/stance.ts';
import { along, directionAcross, distanceAcross, type Vec3 } from '../vec3.ts';
import { facingOf, type Intent, type Move, type MoveRun, type Site, type Step } from './move.ts';
import { type Cover, coverAlong, coverBeside, isBesideCover, longestCover, metresToCover } from './parts/cover.ts';
import { slideFreely } from './parts/free-slide.ts';
import { lengthAcross } from './parts/line.ts';
import { runTo, strideTowards } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';
import { sectorOf } from './parts/sectors.ts';
import { centreLine, TunnelWays } from './parts/tunnel.ts';

const EFFORT = 0.2;
/** What a slide may cover beyond the cover itself, before and after it together. */
const RUN_IN_AND_OUT = 1.9;
/** A slide that has the room starts this far back, so that the body is down before it meets the cover. */
const LEAD_IN = 1;
/** Makes the slide with a lead-in cheaper than a run up to the cover. */
const LEAD_IN_BONUS = 0.05;
const MOST_TRIES = 10;
/** In m²: a smaller cover has no room for a bend, and a larger one is no tunnel. Ways under those are straight. */
const TUNNEL_AREA = { least: 1.5, narrow: 8, most: 30 };
/** A held key starts a slide this many seconds before a cover. */
const DUCK_SECONDS = 0.2;

/** Its via points, if it has any, are the corners of its way through a narrow or bent tunnel. */
export const slide: Move = { name: 'slide', baked: { range, findLinks }, perform, attempt };

function range(profile: Profile): number {
  return profile.slideLength > 0 ? profile.slideLength + RUN_IN_AND_OUT : 0;
}

function findLinks(context: BakeContext, site: Site): void {
  const { graph, profile, layout } = context;
  if (profile.slideLength === 0 || !isBesideCover(context, site)) return;
  const cover = coverBeside(context, site, range(profile));
  const linked = linkStraight(context, site, cover);
  const area = cover.cells.length * layout.cellSize ** 2;
  // The search is slow, and a wide cover has many sites, so there every other one is enough.
  const isSampled = area < TUNNEL_AREA.narrow || (graph.columnX(site.place) + graph.columnZ(site.place)) % 2 === 0;
  if (isSampled && area >= TUNNEL_AREA.least && area <= TUNNEL_AREA.most) linkRoundBends(context, site, cover, linked);
}

/** To the nearest exit in each direction. Gives those that it has linked. */
function linkStraight(context: BakeContext, site: Site, { exits }: Cover): number[] {
  const { graph } = context;
  const linkedBySector = new Map<number, number>();
  let tries = 0;
  for (const to of exits) {
    const end = graph.pointOf(to);
    const sector = sectorOf(end.x - site.point.x, end.z - site.point.z);
    if (linkedBySector.has(sector) || runsStraightTo(graph, site.place, to)) continue;
    if (link(context, site, to, []) || link(context, site, to, centreLine(context, site.point, end))) {
      linkedBySector.set(sector, to);
    } else if (++tries === MOST_TRIES) {
      break;
    }
  }
  return [...linkedBySector.values()];
}

/** To the exits that neither a run nor a straight slide leads to. */
function linkRoundBends(context: BakeContext, site: Site, { cells, exits }: Cover, linked: number[]): void {
  const { graph } = context;
  const served = [site.place, ...linked];
  let ways: TunnelWays | undefined;
  let tries = 0;
  for (const to of exits) {
    if (served.some((place) => runsStraightTo(graph, place, to))) continue;
    ways ??= new TunnelWays(context, site.point, cells);
    const corners = ways.cornersTo(graph.pointOf(to), range(context.profile));
    if (!corners) continue;
    if (link(context, site, to, corners)) served.push(to);
    else if (++tries === MOST_TRIES) return;
  }
}

function link(context: BakeContext, site: Site, to: number, via: Vec3[]): boolean {
  const { graph, profile, sliding, layout } = context;
  const end = graph.pointOf(to);
  const line = [site.point, ...via, end];
  if (lengthAcross(line) > range(profile)) return false;
  if (!line.every((point, i) => i === 0 || sliding.canRun(line[i - 1], point))) return false;
  const cover = coverAlong(context, line);
  if (cover === undefined || cover > longestCover(profile)) return false;
  const inside = line.find((point) => distanceAcross(site.point, point) > 2 * layout.cellSize) ?? end;
  const backwards = directionAcross(inside, site.point);
  const { speed } = graph.surfaces[graph.places.surface[site.place]];
  const seconds = (): number =>
    lengthAcross(line) / (profile.runSpeed * speed) + secondsToRecover(context, line[0], backwards) + EFFORT;
  site.addLink({ from: site.place, to, via, seconds: seconds() });

  const behind = graph.placeAt(along(site.point, backwards, LEAD_IN), profile.stepHeight);
  if (behind === NONE) return true;
  line[0] = graph.pointOf(behind);
  if (lengthAcross(line) <= range(profile) && sliding.canRun(line[0], line[1])) {
    site.addLink({ from: behind, to, via, seconds: seconds() - LEAD_IN_BONUS });
  }
  return true;
}

/** A body that comes out of another cover just before this slide has to wait until it has recovered. */
function secondsToRecover(context: BakeContext, start: Vec3, backwards: Vec3): number {
  const { profile } = context;
  const farthest = Math.min(profile.runSpeed * SLIDE_RECOVERY_SECONDS, range(profile) - LEAD_IN);
  const metres = metresToCover(context, start, backwards, farthest);
  return metres === undefined ? 0 : SLIDE_RECOVERY_SECONDS - metres / profile.runSpeed;
}

function* perform(motor: Motor, { from, via, to }: Step): MoveRun {
  const { body, profile } = motor;
  if (!(yield* runTo(motor, from, profile.radius / 3))) return false;
  while (!motor.stance.canGoLow) {
    strideTowards(motor, from);
    yield;
  }
  motor.wantsLow = true;
  // The foot may still rest on a step beside the start, which is too tall for a sliding body to follow down.
  motor.keepsToGround = body.position.y - from.y < motor.shapes.sliding.bottom;
  const line = [from, ...via, to];
  const length = lengthAcross(line);
  for (let index = 1; index < line.length; index++) {
    const beyond = lengthAcross(line.slice(index));
    const leg = runTo(motor, line[index], SKIN);
    let tick = leg.next();
    for (; !tick.done; tick = leg.next()) {
      body.progress = Math.max(0, 1 - (distanceAcross(body.position, line[index]) + beyond) / length);
      yield;
    }
    if (!tick.value) return false;
  }
  motor.wantsLow = false;
  return true;
}

/** A press slides anywhere. A key that is kept down slides again only to get under something. */
function attempt(motor: Motor, intent: Intent): MoveRun | undefined {
  const { body, profile, stance } = motor;
  if (!(intent.slide || intent.holdsSlide) || !body.grounded || profile.slideLength === 0 || !stance.canGoLow) return;
  const farthest = profile.runSpeed * DUCK_SECONDS;
  if (!intent.slide && metresToCover(motor, body.position, facingOf(body, intent), farthest) === undefined) return;
  intent.slide = false;
  return slideFreely(motor, intent);
}
