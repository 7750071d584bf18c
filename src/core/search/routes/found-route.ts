import { distance, vec3 } from '../../vec3.ts';
import { NO_NODE, type SteppedSearch } from '../stepped-search.ts';
import type { PlaceSpace } from './place-space.ts';
import type { Route, SearchReport } from './route.ts';
import { type Ends, stepsAlong } from './smooth.ts';
import { emptyTrail, type Trail } from './trail.ts';

/**
 * What a finished search has found. `aim` is the place that it looked for, if that stood in for a goal out of reach.
 */
export function routeFoundBy(search: SteppedSearch, space: PlaceSpace, ends: Ends, aim = ends.goal): Route {
  const end = search.status === 'found' ? aim : closestExpanded(search, space, ends);
  const trail = emptyTrail();
  for (let node = end; node !== NO_NODE; node = search.parentOf(node))
    trail.add(node, search.costOf(node), search.edgeInto(node));
  trail.reverseFrom(0);
  const route = routeAlong(space, trail, ends, search.expansions);
  if (end !== ends.goal && aim === ends.goal && search.status === 'out-of-budget') route.status = 'out-of-budget';
  return route;
}

export function routeAlong(space: PlaceSpace, trail: Trail, ends: Ends, expansions: number): Route {
  const { cost, end } = trail;
  const status = end === ends.goal ? 'found' : 'unreachable';
  return { status, steps: stepsAlong(space, trail, ends), cost, goal: 0, search: { expansions } };
}

/** The open and closed sets as they stand, in mid-search too. */
export function explain(search: SteppedSearch, space: PlaceSpace): SearchReport {
  const open: number[] = [];
  const closed: number[] = [];
  const point = vec3();
  for (let node = 0; node < space.nodeCount; node++) {
    if (search.costOf(node) === Infinity) continue;
    const { x, y, z } = space.pointOf(node, point);
    (search.isOpen(node) ? open : closed).push(x, y, z);
  }
  return { expansions: search.expansions, open: Float32Array.from(open), closed: Float32Array.from(closed) };
}

function closestExpanded(search: SteppedSearch, space: PlaceSpace, { start, goal }: Ends): number {
  const [target, point] = [space.pointOf(goal), vec3()];
  let closest = start;
  let least = Infinity;
  for (let node = 0; node < space.nodeCount; node++) {
    if (!search.isClosed(node) || distance(space.pointOf(node, point), target) >= least) continue;
    closest = node;
    least = distance(point, target);
  }
  return closest;
}
