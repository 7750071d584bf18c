import type { BakeContext } from '../bake/bake-context.ts';
import { findRoom, fullClearance } from '../bake/standing-points.ts';
import { NONE } from '../graph/graph-fields.ts';
import type { Motor } from '../motor/motor.ts';
import { distanceAcross, lerp, vec3 } from '../vec3.ts';
import type { Move, MoveRun, Site, Step } from './move.ts';
import { runTo } from './parts/run-to.ts';
import { runsStraightTo } from './parts/runs-straight-to.ts';
import { sectorsWithin } from './parts/sectors.ts';

const EFFORT = 0.1;
const REACH_IN_CELLS = 3;
const RANGE = 2;

/**
 * A short run through a gap so narrow that the standing points on its two sides are not joined as neighbours.
 * Its via point is the roomiest spot in the gap.
 */
export const squeeze: Move = { name: 'squeeze', baked: { range: () => RANGE, findLinks }, perform };

function findLinks(context: BakeContext, site: Site): void {
  const { graph, profile, layout, standing, floor } = context;
  if (graph.places.clearance[site.place] >= fullClearance(layout)) return;
  const [columnX, columnZ] = [graph.columnX(site.place), graph.columnZ(site.place)];
  for (const [direction, offsets] of sectorsWithin(REACH_IN_CELLS).entries()) {
    if (graph.neighbour(site.place, direction) !== NONE) continue;
    for (const offset of offsets) {
      const to = graph.closestIn(columnX + offset.x, columnZ + offset.z, site.point.y, 2 * profile.stepHeight);
      if (to === NONE || runsStraightTo(graph, site.place, to)) continue;
      const end = graph.pointOf(to);
      const gap = lerp(vec3(), site.point, end, 0.5);
      if (!floor.findStraightDown(gap, profile.stepHeight, profile.stepHeight) || !floor.isWalkable) continue;
      gap.y = floor.point.y;
      if (findRoom(context, gap, layout.cellSize) < 0) continue;
      if (!standing.canRun(site.point, gap) || !standing.canRun(gap, end)) continue;
      const metres = distanceAcross(site.point, gap) + distanceAcross(gap, end);
      const seconds = metres * graph.places.secondsPerMetre[site.place] + EFFORT;
      site.addLink({ from: site.place, to, via: [gap], seconds });
      break;
    }
  }
}

function* perform(motor: Motor, { from, via: [gap], to }: Step): MoveRun {
  for (const point of [from, gap, to]) {
    if (yield* runTo(motor, point)) continue;
    // The foot is wider than the proof's, and may have caught a stair beside the way that is too tall to step off.
    if (motor.body.position.y - point.y <= motor.profile.stepHeight) return false;
    motor.keepsToGround = false;
    if (!(yield* runTo(motor, point))) return false;
    motor.keepsToGround = true;
  }
  return true;
}
