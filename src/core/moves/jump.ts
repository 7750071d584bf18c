import type { BakeContext } from '../bake/bake-context.ts';
import { NONE, Place } from '../graph/graph-fields.ts';
import { DIRECTIONS } from '../graph/layout.ts';
import type { Motor } from '../motor/motor.ts';
import { launchSpeed, type Profile } from '../motor/profile.ts';
import { directionAcross, distanceAcross, type Vec3, vec3 } from '../vec3.ts';
import type { Move, MoveRun, Site, Step } from './move.ts';
import { type Arc, firstToTouch, flightSeconds, flyTo, reachAcross, traceArc } from './parts/arc.ts';
import { lipsOf, placeBelow } from './parts/lips.ts';
import { inLineWith, openingBetween } from './parts/opening.ts';
import { runTo, runToTakeoff } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';
import { type ColumnOffset, sectorsWithin } from './parts/sectors.ts';

/** Seconds added to the cost, so that a run of about the same length is preferred. */
const EFFORT = 0.25;
/** How much higher than it must a jump goes, if it can. */
const EASE = 0.25;
/** How far above its landing a jump must peak. */
const OVERSHOOT = 0.05;
/** Landings within this height of each other are rivals: only the nearest in each direction gets a link. */
const STOREY = 1.5;
const MOST_TRIES_A_DIRECTION = 6;
/** From how far out a low ledge is jumped on to. */
const RUN_UP = 1.3;

const landing = vec3();

/** Its via points are the takeoff, a point at the height of the apex, and the touchdown. */
export const jump: Move = { name: 'jump', baked: { range, findLinks }, perform, trace };

function range(profile: Profile): number {
  return profile.jumpHeight > 0 ? reachAcross(profile, -profile.maxDrop) : 0;
}

function findLinks(context: BakeContext, site: Site): void {
  const { graph, profile, layout } = context;
  if (!site.isLedge || profile.jumpHeight === 0) return;
  const sectors = sectorsWithin(Math.floor(range(profile) / layout.cellSize));
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (graph.neighbour(site.place, direction) === NONE) linkAcrossGap(context, site, sectors[direction]);
  }
  for (const lip of lipsOf(context, site)) {
    const below = placeBelow(context, lip, RUN_UP);
    if (below !== NONE && !runsStraightTo(graph, below, site.place)) link(context, site, below, site.place);
  }
}

function linkAcrossGap(context: BakeContext, site: Site, offsets: ColumnOffset[]): void {
  const { graph, profile, layout } = context;
  const { y, flags, nextBelow } = graph.places;
  const [columnX, columnZ] = [graph.columnX(site.place), graph.columnZ(site.place)];
  const linkedHeights: number[] = [];
  let tries = 0;
  for (const offset of offsets) {
    for (let to = graph.highestIn(columnX + offset.x, columnZ + offset.z); to !== NONE; to = nextBelow[to]) {
      const rise = y[to] - site.point.y;
      if ((flags[to] & Place.Ledge) === 0 || rise > profile.jumpHeight - OVERSHOOT || rise < -profile.maxDrop) continue;
      if (hasRival(linkedHeights, y[to])) continue;
      if (distanceAcross(site.point, graph.pointOf(to, landing)) > reachAcross(profile, rise) + 2 * layout.cellSize)
        continue;
      if (runsStraightTo(graph, site.place, to)) continue;
      if (link(context, site, site.place, to)) linkedHeights.push(y[to]);
      else if (++tries === MOST_TRIES_A_DIRECTION) return;
    }
  }
}

function hasRival(heights: readonly number[], y: number): boolean {
  for (const height of heights) if (Math.abs(height - y) < STOREY) return true;
  return false;
}

function link(context: BakeContext, site: Site, from: number, to: number): boolean {
  const { graph, profile } = context;
  const origin = graph.pointOf(from);
  const destination = graph.pointOf(to);
  if (destination.y - origin.y > profile.jumpHeight - OVERSHOOT) return false;
  const arc = provenArc(context, origin, destination) ?? arcThroughOpening(context, origin, destination);
  if (!arc) return false;
  const { start, end, apex } = arc;
  const onFoot = (distanceAcross(origin, start) + distanceAcross(end, destination)) / profile.runSpeed;
  const via = [start, vec3(start.x, start.y + apex, start.z), end];
  site.addLink({ from, to, via, seconds: onFoot + flightSeconds(profile, arc) + EFFORT });
  return true;
}

function provenArc(context: BakeContext, origin: Vec3, destination: Vec3): Arc | undefined {
  const { profile, layout, standing } = context;
  // Standing points lie up to a cell short of their edges, which a long jump cannot spare.
  const isLong = distanceAcross(origin, destination) > reachAcross(profile, destination.y - origin.y);
  const start = isLong ? standing.brink(origin, directionAcross(origin, destination), 2 * layout.cellSize) : origin;
  const end = isLong
    ? standing.brink(destination, directionAcross(destination, origin), 2 * layout.cellSize)
    : destination;
  // Where the legs catch on a floor, no flatter jump will do.
  let lowest = 0;
  for (const apex of apexesBetween(profile, start, end)) {
    if (apex < lowest) continue;
    const touch = firstToTouch(context, { start, end, apex });
    if (!touch) return { start, end, apex };
    if (touch === 'legs') lowest = apex;
  }
  return undefined;
}

function arcThroughOpening(context: BakeContext, origin: Vec3, destination: Vec3): Arc | undefined {
  const { standing, layout } = context;
  const opening = openingBetween(context, origin, destination);
  if (!opening) return undefined;
  const [start, end] = [inLineWith(opening, origin), inLineWith(opening, destination)];
  if (Math.max(distanceAcross(origin, start), distanceAcross(destination, end)) > layout.cellSize) return undefined;
  const arc = provenArc(context, start, end);
  return arc && standing.canRun(origin, arc.start) && standing.canRun(destination, arc.end) ? arc : undefined;
}

/** The heights to try: an easy hop, a full jump to clear something, and the flattest, to pass under something. */
function apexesBetween(profile: Profile, start: Vec3, end: Vec3): number[] {
  const rise = end.y - start.y;
  const seconds = distanceAcross(start, end) / profile.runSpeed;
  const upwardSpeed = Math.max(0, rise / seconds + (profile.gravity * seconds) / 2);
  const toGetAcross = seconds > upwardSpeed / profile.gravity ? upwardSpeed ** 2 / (2 * profile.gravity) : 0;
  const lowest = Math.max(toGetAcross, Math.max(0, rise) + OVERSHOOT);
  if (lowest > profile.jumpHeight) return [];
  const easy = Math.min(profile.jumpHeight, lowest + EASE);
  return [easy, profile.jumpHeight, lowest].filter((apex, index, all) => all.indexOf(apex) === index);
}

function arcOf({ via: [start, peak, end] }: Step): Arc {
  return { start, end, apex: peak.y - start.y };
}

function* perform(motor: Motor, step: Step): MoveRun {
  const arc = arcOf(step);
  if (!(yield* runToTakeoff(motor, step.from, arc.start))) return false;
  motor.launch(launchSpeed(motor.profile, arc.apex));
  return (yield* flyTo(motor, arc.end)) && (yield* runTo(motor, step.to, motor.profile.radius / 2));
}

function trace(profile: Profile, step: Step): Vec3[] {
  return [step.from, ...traceArc(profile, arcOf(step)), step.to];
}
