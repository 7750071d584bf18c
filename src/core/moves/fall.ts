import type { BakeContext } from '../bake/bake-context.ts';
import { NONE } from '../graph/graph-fields.ts';
import type { Motor } from '../motor/motor.ts';
import type { Profile } from '../motor/profile.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { along, distanceAcross, type Vec3 } from '../vec3.ts';
import type { Move, MoveRun, Site, Step } from './move.ts';
import { type Arc, flightSeconds, flyTo, isArcClear, secondsToDescend, speedAcross, traceArc } from './parts/arc.ts';
import { type Lip, lipsOf, placeBelow } from './parts/lips.ts';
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

/** Running off an edge. Its via point is where the feet leave the floor. */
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
      const seconds = distanceAcross(site.point, arc.start) / profile.runSpeed + flightSeconds(profile, arc) + EFFORT;
      site.addLink({ from: site.place, to, via: [arc.start], seconds });
      linkedHeights.push(arc.end.y);
    }
  }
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

function* perform(motor: Motor, { from, via: [brink], to }: Step): MoveRun {
  const { body, profile } = motor;
  if (!(yield* runTo(motor, from, profile.radius / 2))) return false;
  motor.keepsToGround = false;
  let aim = brink;
  for (let tick = 0; body.grounded && distanceAcross(body.position, to) > FOOTHOLD; tick++) {
    if (tick > MOST_TICKS_AT_THE_EDGE) return false;
    if (distanceAcross(body.position, brink) < FOOTHOLD / 2) aim = to;
    strideTowards(motor, aim);
    yield;
  }
  return yield* flyTo(motor, to);
}

function trace(profile: Profile, { from, via: [start], to }: Step): Vec3[] {
  return [from, ...traceArc(profile, { start, end: to, apex: 0 })];
}
