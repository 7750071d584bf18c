import type { BakeContext } from '../../bake/bake-context.ts';
import { Cell, type CellGrid } from '../../graph/cell-grid.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { cellY, DIRECTION_X, DIRECTION_Z, DIRECTIONS } from '../../graph/layout.ts';
import type { Profile } from '../../motor/profile.ts';
import { along, distanceAcross, length2d, type Vec3 } from '../../vec3.ts';
import type { Site } from '../move.ts';
import { lengthAcross } from './line.ts';

/** A way under a cover is seldom square to it, and so a little longer than the cover is deep. */
const SLANT_ALLOWANCE = 0.1;

export interface Cover {
  /** The slide-only cells, by their numbers along each axis. */
  readonly cells: Vec3[];
  /** The places around them, nearest to the site first. */
  readonly exits: number[];
}

/** The most metres of cover that a slide passes under. Agents and players share this limit. */
export function longestCover({ slideLength }: Profile): number {
  return slideLength + SLANT_ALLOWANCE;
}

/** Whether a slide-only cell lies at a site or next to it. Most sites have none, and this tells so cheaply. */
export function isBesideCover({ graph, cells, layout }: BakeContext, { place, point }: Site): boolean {
  const x = graph.columnX(place);
  const y = cellY(layout, point.y);
  const z = graph.columnZ(place);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (coveredLayerNear(cells, x + DIRECTION_X[direction], y, z + DIRECTION_Z[direction]) !== undefined) return true;
  }
  return (cells.get(x, y, z) & Cell.SlideOnly) !== 0;
}

/** Floods the slide-only cells beside a site. */
export function coverBeside({ graph, cells, layout }: BakeContext, site: Site, reach: number): Cover {
  const start = { x: graph.columnX(site.place), y: cellY(layout, site.point.y), z: graph.columnZ(site.place) };
  const reachInCells = Math.ceil(reach / layout.cellSize);
  const side = 2 * reachInCells + 3;
  const queue = [start];
  const exits = new Set<number>();
  let seen: Uint8Array | undefined;
  for (const cell of queue) {
    const isCovered = (cells.get(cell.x, cell.y, cell.z) & Cell.SlideOnly) !== 0;
    const height = layout.origin.y + (cell.y + 0.5) * layout.cellSize;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const x = cell.x + DIRECTION_X[direction];
      const z = cell.z + DIRECTION_Z[direction];
      const index = (z - start.z + reachInCells + 1) * side + x - start.x + reachInCells + 1;
      if (seen?.[index] || length2d(x - start.x, z - start.z) > reachInCells) continue;
      const y = coveredLayerNear(cells, x, cell.y, z);
      if (y === undefined && !isCovered) continue;
      seen ??= new Uint8Array(side * side);
      seen[index] = 1;
      if (y !== undefined) queue.push({ x, y, z });
      exits.add(graph.closestIn(x, z, height, 1.5 * layout.cellSize));
    }
  }
  const nearestFirst = [...exits]
    .filter((place) => place !== NONE && place !== site.place)
    .map((place) => ({ place, metres: distanceAcross(site.point, graph.pointOf(place)) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ place }) => place);
  return { cells: queue.slice(1), exits: nearestFirst };
}

function coveredLayerNear(cells: CellGrid, x: number, y: number, z: number): number | undefined {
  for (let layer = y - 1; layer <= y + 1; layer++) {
    if (cells.get(x, layer, z) & Cell.SlideOnly) return layer;
  }
  return undefined;
}

/** The metres along a line between the first and the last thing that would stop a standing body, if anything would. */
export function coverAlong(context: BakeContext, line: Vec3[]): number | undefined {
  const freeAtStart = metresStanding(context, line);
  const freeAtEnd = metresStanding(context, line.toReversed());
  if (freeAtStart === undefined || freeAtEnd === undefined) return undefined;
  return lengthAcross(line) - freeAtStart - freeAtEnd - 2 * context.shapes.standing.radius;
}

function metresStanding({ probe, shapes }: BakeContext, line: Vec3[]): number | undefined {
  for (let index = 1; index < line.length; index++) {
    const hit = probe.sweep(shapes.standing, line[index - 1], line[index]);
    if (hit) return lengthAcross(line.slice(0, index)) + hit.fraction * distanceAcross(line[index - 1], line[index]);
  }
  return undefined;
}

/** How far off a thing is that stops a standing body but not a sliding one, if it is the first in that direction. */
export function metresToCover(
  { probe, shapes }: Pick<BakeContext, 'probe' | 'shapes'>,
  from: Vec3,
  direction: Vec3,
  farthest: number,
): number | undefined {
  const to = along(from, direction, farthest);
  const standing = probe.sweep(shapes.standing, from, to)?.fraction;
  if (standing === undefined) return undefined;
  const sliding = probe.sweep(shapes.sliding, from, to)?.fraction ?? Infinity;
  return (sliding - standing) * farthest > shapes.standing.radius ? standing * farthest : undefined;
}
