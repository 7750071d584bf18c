import { NONE } from '../../graph/graph-fields.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import type { ZoneMap } from '../../graph/zones.ts';
import { RUN, type Step } from '../../moves/move.ts';
import { distanceAcross, lerp, vec3 } from '../../vec3.ts';
import { areaContains } from '../../world/area.ts';
import { linkOf } from './place-space.ts';
import type { DamageLimit } from './route.ts';

const SAMPLE_METRES = 0.1;
/** A body cuts corners and loses speed in them, so it takes a little more than its line says. */
export const DAMAGE_RESERVE = 1.08;
/** How far the floor may be from the last sample's. */
const FLOOR_TOLERANCE = 1;

/** The points of damage along a route. Zones overstate an area by up to a cell, so runs go by its true shape. */
export function damageAlong(
  graph: PlaceGraph,
  zones: ZoneMap,
  runSpeed: number,
  steps: readonly Step[],
  limit: DamageLimit,
): number {
  let damage = 0;
  for (const step of steps) {
    if (step.move === RUN) damage += damageByRun(graph, step, limit) / (runSpeed * limit.pace);
    else damage += step.cost * limit.rates[zones.ofLink[linkOf(graph, step)] ?? 0];
  }
  return damage * DAMAGE_RESERVE;
}

/** At one metre a second. */
function damageByRun(graph: PlaceGraph, { from, to }: Step, { areas }: DamageLimit): number {
  const metres = distanceAcross(from, to);
  const samples = Math.ceil(metres / SAMPLE_METRES);
  const feet = vec3();
  let floorY = from.y;
  let sum = 0;
  for (let sample = 0.5; sample < samples; sample++) {
    lerp(feet, from, to, sample / samples).y = floorY;
    const place = graph.placeAt(feet, FLOOR_TOLERANCE);
    if (place !== NONE) floorY = feet.y = graph.places.y[place];
    let speed = place === NONE ? 1 : graph.surfaces[graph.places.surface[place]].speed;
    let rate = 0;
    for (const area of areas) {
      if (!areaContains(area, feet)) continue;
      speed *= area.speed;
      rate += area.damagePerSecond;
    }
    sum += rate / speed;
  }
  return samples > 0 ? (sum * metres) / samples : 0;
}
