import type { BakeContext } from '../bake/bake-context.ts';
import { fullClearance } from '../bake/standing-points.ts';
import { Cell } from '../graph/cell-grid.ts';
import { NONE } from '../graph/graph-fields.ts';
import { cellY } from '../graph/layout.ts';
import type { MoveMotor } from '../motor/move-motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICK, TICKS_PER_SECOND } from '../time.ts';
import { along, distanceAcross, UP, type Vec3, vec3 } from '../vec3.ts';
import type { Move, MoveRun, Site, Step } from './move.ts';
import { type Arc, flightSeconds, flyTo, isArcClear, secondsToDescend, speedAcross, traceArc } from './parts/arc.ts';
import { FEEL_DEPTH, type Lip, lipsOf, placeBelow } from './parts/lips.ts';
import { inLineWith, openingAt } from './parts/opening.ts';
import { rehearse } from './parts/rehearse.ts';
import { runTo, strideTowards } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';

const EFFORT = 0.15;
/** How far past the edge the motor's foot loses it. */
const FOOTHOLD = 0.15;
/** The share of run speed at which a drop looks most natural. */
const PREFERRED_PACE = 0.7;
/** Landings within this height of each other are rivals: one of them gets the link. */
const SAME_LEVEL = 1;
const MOST_TRIES = 6;
const MOST_TICKS_AT_THE_EDGE = TICKS_PER_SECOND / 2;

/** Running off an edge. Its via points are where the feet leave the floor, and in a hatch where they land. */
export const fall: Move = { name: 'fall', baked: { range, findLinks }, perform, trace };

function range(profile: Profile): number {
  return profile.runSpeed * secondsToDescend(profile, 0, -profile.maxDrop) + 1;
}

function findLinks(context: BakeContext, site: Site): void {
  const { profile } = context;
  if (profile.maxDrop <= profile.stepHeight) return;
  for (const lip of lipsOf(context, site)) {
    if (context.probe.sweep(context.shapes.standing, lip.edge, along(lip.edge, lip.outward, FOOTHOLD))) continue;
    const linkedHeights: number[] = [];
    let tries = 0;
    for (const { to, arc } of landingsBelow(context, lip)) {
      if (linkedHeights.some((height) => Math.abs(height - arc.end.y) < SAME_LEVEL)) continue;
      if (tries++ === MOST_TRIES) break;
      if (runsStraightTo(context.graph, site.place, to)) continue;

      if (!isArcClear(context, arc)) continue;
      const link = { from: site.point, via: [arc.start], to: arc.end };
      if (isCrampedPerch(context, site) && !rehearse(context, site.point, (motor) => perform(motor, link))) continue;
      const seconds = distanceAcross(site.point, arc.start) / profile.runSpeed + flightSeconds(profile, arc) + EFFORT;
      site.addLink({ from: site.place, to, via: [arc.start], seconds });
      linkedHeights.push(arc.end.y);
    }
    if (linkedHeights.length === 0 && tries > 0) linkThroughHatch(context, site, lip);
  }
}

/** On a sliver of floor by a wall, the steep faces around may refuse the very first stride. */
function isCrampedPerch({ graph, cells, layout }: BakeContext, { place, point }: Site): boolean {
  const cell = cells.get(graph.columnX(place), cellY(layout, point.y), graph.columnZ(place));
  return (cell & Cell.Perch) !== 0 && graph.places.clearance[place] < fullClearance(layout);
}

/** No clean arc fits through a hatch. The body drops down its middle and may brush its side, so this is rehearsed. */
function linkThroughHatch(context: BakeContext, site: Site, lip: Lip): void {
  const { graph, profile, standing } = context;
  const { edge, outward } = lip;
  const inside = along(along(edge, UP, -FEEL_DEPTH), outward, profile.radius);
  const sides = openingAt(context, inside, outward);
  const ends = sides && openingAt(context, inLineWith(sides, inside), sides.across);
  if (!sides || !ends) return;
  const { middle } = ends;
  const to = placeBelow(context, { edge: middle, outward }, 0);
  if (to === NONE || edge.y - graph.places.y[to] > profile.maxDrop || runsStraightTo(graph, site.place, to)) return;
  const landing = vec3(middle.x, graph.places.y[to], middle.z);
  const via = [along(inLineWith(sides, edge), outward, FOOTHOLD), landing];
  const link = { from: site.point, via, to: graph.pointOf(to) };
  const line = standing.canRun(link.to, landing) && rehearse(context, site.point, (motor) => perform(motor, link));
  if (line) site.addLink({ from: site.place, to, via, seconds: line.length * TICK + EFFORT });
}

/** The places straight out from the lip that a drop can reach, the most natural first and then the nearest. */
function landingsBelow(context: BakeContext, lip: Lip): Array<{ to: number; arc: Arc }> {
  const { graph, profile, layout } = context;
  const start = along(lip.edge, lip.outward, FOOTHOLD);
  const landings: Array<{ to: number; arc: Arc; oddness: number }> = [];
  for (let metres = profile.radius; metres < range(profile) - 1; metres += layout.cellSize) {
    const to = placeBelow(context, lip, metres);
    if (to === NONE || to === landings.at(-1)?.to || start.y - graph.places.y[to] > profile.maxDrop) continue;
    const arc: Arc = { start, end: graph.pointOf(to), apex: 0 };
    const pace = speedAcross(profile, arc) / profile.runSpeed;
    if (pace <= 1) landings.push({ to, arc, oddness: Math.abs(pace - PREFERRED_PACE) });
  }
  const natural = landings.toSorted((a, b) => a.oddness - b.oddness).slice(0, 2);
  return [...natural, ...landings.filter((landing) => !natural.includes(landing))];
}

function* perform(motor: MoveMotor, { from, via, to }: Pick<Step, 'from' | 'via' | 'to'>): MoveRun {
  const [brink, landing = to] = via;
  const { body, profile } = motor;
  if (!(yield* runTo(motor, from, profile.radius / 2))) return false;
  motor.keepsToGround = false;
  let aim = brink;
  for (let tick = 0; body.grounded && distanceAcross(body.position, landing) > FOOTHOLD; tick++) {
    if (tick > MOST_TICKS_AT_THE_EDGE) return false;
    if (distanceAcross(body.position, brink) < FOOTHOLD / 2) aim = landing;
    strideTowards(motor, aim);
    yield;
  }
  return (yield* flyTo(motor, landing)) && (landing === to || (yield* runTo(motor, to, profile.radius / 2)));
}

function trace(profile: Profile, { from, via: [start, landing], to }: Step): Vec3[] {
  return [from, ...traceArc(profile, { start, end: landing ?? to, apex: 0 }), ...(landing ? [to] : [])];
}
