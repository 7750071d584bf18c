import { set, vec3 } from 'hotfoot/math';
import type { Navigator } from '../../core/agents/navigator.ts';
import { Cell, type CellGrid, NO_LAYER } from '../../core/graph/cell-grid.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { cellCentre } from '../../core/graph/layout.ts';
import type { Task } from '../../core/task.ts';
import { COLOURS, colourOfDifficulty } from './colours.ts';
import type { Marks } from './marks/marks.ts';

type Sheet = Pick<Marks, 'add'>;

/** Layers of cells; both ends are included. */
export interface Slice {
  readonly lowest: number;
  readonly highest: number;
}

/** The share of a cell that its square or its cube fills. The rest shows as the lines of the grid. */
export const CELL_FILL = 0.86;
const PLACES_A_PAUSE = 5000;

const centre = vec3();
const top = vec3();
const bottom = vec3();

export function wholeHeight({ bake }: Navigator): Slice {
  const { startY, endY } = bake.cells.extent;
  return { lowest: startY, highest: endY };
}

/** A square on the floor of each ground cell. It pauses after each row. */
export function* markGround(navigator: Navigator, { lowest, highest }: Slice, squares: Sheet): Task<void> {
  const { cells } = navigator.bake;
  const { startX, startZ, endX, endZ } = cells.extent;
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX; x < endX; x++) {
      for (let y = cells.highestFilled(x, highest, z); y >= lowest; y = cells.highestFilled(x, y - 1, z)) {
        if (cells.get(x, y, z) & Cell.Ground) markGroundCell(navigator, x, y, z, squares);
      }
    }
    yield (z - startZ) / (endZ - startZ);
  }
}

/** A dot for each cell of air, and a cube for each obstacle that others do not hide. It pauses after each row. */
export function* markVolume(cells: CellGrid, slice: Slice, dots: Sheet, cubes: Sheet): Task<void> {
  const { layout } = cells;
  const { startX, startZ, endX, endZ } = cells.extent;
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX; x < endX; x++) {
      for (let y = slice.lowest; y <= slice.highest; y++) {
        const cell = cells.get(x, y, z);
        cellCentre(layout, x, y, z, centre);
        if (cell === Cell.Air) dots.add(centre.x, centre.y, centre.z, COLOURS.air);
        else if (cell === Cell.Obstacle && (y === slice.highest || bordersOnAir(cells, x, y, z))) {
          cubes.add(centre.x, centre.y, centre.z, COLOURS.obstacle);
        }
      }
    }
    yield (z - startZ) / (endZ - startZ);
  }
}

/** Colours all the ground by whether it can be reached from a place, and the place from it. */
export function* markReach({ graph, islands }: Navigator, here: number, squares: Sheet): Task<void> {
  const [there, back] = [islands.reachableFrom(here), islands.leadingTo(here)];
  for (let place = 0; place < islands.islandOf.length; place++) {
    if (place % PLACES_A_PAUSE === 0) yield place / islands.islandOf.length;
    const island = islands.islandOf[place];
    if (island === NONE || graph.places.column[place] === NONE) continue;
    const colour = !there[island] ? COLOURS.outOfReach : back[island] ? COLOURS.roundTrip : COLOURS.noWayBack;
    cellCentre(graph.layout, graph.columnX(place), 0, graph.columnZ(place), centre);
    squares.add(centre.x, graph.places.y[place], centre.z, colour);
  }
}

function markGroundCell(
  { bake, graph, profile, probe }: Navigator,
  x: number,
  y: number,
  z: number,
  squares: Sheet,
): void {
  const half = graph.layout.cellSize / 2;
  cellCentre(graph.layout, x, y, z, centre);
  const place = graph.closestIn(x, z, centre.y, 2 * half);
  const isSlideOnly = (bake.cells.get(x, y, z) & Cell.SlideOnly) !== 0;
  if (place !== NONE && !isSlideOnly) {
    const { y: heights, secondsPerMetre } = graph.places;
    squares.add(centre.x, heights[place], centre.z, colourOfDifficulty(secondsPerMetre[place] * profile.runSpeed));
    return;
  }
  // Only standing places remember the height of their floor.
  const floor = probe.ray(set(top, centre.x, centre.y + half, centre.z), set(bottom, top.x, centre.y - half, top.z));
  squares.add(centre.x, floor?.point.y ?? centre.y, centre.z, isSlideOnly ? COLOURS.slideOnly : COLOURS.cramped);
}

/** The underside of the grid is left out: no camera goes there. */
function bordersOnAir(cells: CellGrid, x: number, y: number, z: number): boolean {
  return (
    cells.get(x, y + 1, z) === Cell.Air ||
    (cells.get(x, y - 1, z) === Cell.Air && cells.highestFilled(x, y - 1, z) !== NO_LAYER) ||
    cells.get(x - 1, y, z) === Cell.Air ||
    cells.get(x + 1, y, z) === Cell.Air ||
    cells.get(x, y, z - 1) === Cell.Air ||
    cells.get(x, y, z + 1) === Cell.Air
  );
}
