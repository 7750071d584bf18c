import { Cell, type CellGrid, NO_LAYER } from '../graph/cell-grid.ts';
import { type ColumnRect, cellCentre, DIRECTION_X, DIRECTION_Z, Direction } from '../graph/layout.ts';
import { motorShapes } from '../motor/body-shapes.ts';
import { FloorFinder } from '../motor/floor-finder.ts';
import { clone, type Vec3, vec3 } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';
import type { Floor } from './scan-floors.ts';

/** A floor that lies off its cell's centre. */
export interface Perch extends Floor {
  readonly point: Vec3;
}

/** Keeps a perch in its own column. */
const COLUMN_INSET = 0.02;
/** A perch must hold a foot that misses it by this much. */
const LANDING_ERROR = 0.04;
/** The lowest cell above a floor that the floor itself never touches. */
const WAIST_LAYERS = 2;

/** Finds the tops of thin walls and small posts, and the floor around a crack, all of which a column's ray misses. */
export function findPerches({ probe, profile, cells, layout }: BakeContext, rect: ColumnRect): Perch[] {
  const perches: Perch[] = [];
  const { cellSize } = layout;
  const radius = cellSize / 2 - COLUMN_INSET;
  const foot = new FloorFinder(probe, profile, motorShapes(profile).foot);
  const finder = new FloorFinder(probe, profile, { radius, bottom: 0, top: 2 * radius });
  const centre = vec3();
  forEachTop(cells, rect, (x, y, z) => {
    if (hasGround(cells, x, y, z) || isRimOfGround(cells, x, y, z)) return;
    if (!finder.findWithFoot(cellCentre(layout, x, y, z, centre), cellSize, cellSize) || !finder.isWalkable) return;
    const point = clone(finder.point);
    if (!isSureFooting(foot, point)) return;
    const skyHeight = Math.max(cellCentre(layout, x, cells.topOf(x, z), z).y, point.y + profile.height) + cellSize;
    const ceiling = probe.ray(vec3(point.x, point.y + cellSize, point.z), vec3(point.x, skyHeight, point.z));
    const headroom = ceiling ? ceiling.point.y - point.y : Infinity;
    perches.push({ x, z, point, height: point.y, headroom, surface: finder.surface });
  });
  return perches;
}

/** Visits each filled cell that has air above it. */
function forEachTop(cells: CellGrid, rect: ColumnRect, visit: (x: number, y: number, z: number) => void): void {
  for (let z = rect.startZ; z < rect.endZ; z++) {
    for (let x = rect.startX; x < rect.endX; x++) {
      for (let y = cells.topOf(x, z); y !== NO_LAYER; y = cells.highestFilled(x, cells.highestAir(x, y, z), z)) {
        visit(x, y, z);
      }
    }
  }
}

function isSureFooting(foot: FloorFinder, { x, y, z }: Vec3): boolean {
  const holds = (alongX: number, alongZ: number): boolean => {
    const missed = vec3(x + alongX * LANDING_ERROR, y, z + alongZ * LANDING_ERROR);
    return foot.find(missed, 2 * LANDING_ERROR, 2 * LANDING_ERROR) && foot.isWalkable;
  };
  return DIRECTION_X.every((alongX, direction) => holds(alongX, DIRECTION_Z[direction])) && holds(0, 0);
}

/** Ground on one side makes a cell the rim of that ground. Ground on both sides makes it a crack, to be bridged. */
function isRimOfGround(cells: CellGrid, x: number, y: number, z: number): boolean {
  const sides = DIRECTION_X.map((alongX, direction) => hasGround(cells, x + alongX, y, z + DIRECTION_Z[direction]));
  const isCrack =
    (sides[Direction.PlusX] && sides[Direction.MinusX]) || (sides[Direction.PlusZ] && sides[Direction.MinusZ]);
  // Ground hard by a wall may have no room for a body, as at the end of a window's sill.
  const isRoomy = (direction: number): boolean =>
    cells.get(x + DIRECTION_X[direction], y + WAIST_LAYERS, z + DIRECTION_Z[direction]) === Cell.Air;
  return !isCrack && sides.some((isGround, direction) => isGround && isRoomy(direction));
}

function hasGround(cells: CellGrid, x: number, y: number, z: number): boolean {
  for (let layer = y - 1; layer <= y + 1; layer++) {
    if ((cells.get(x, layer, z) & (Cell.Ground | Cell.Perch)) === Cell.Ground) return true;
  }
  return false;
}
