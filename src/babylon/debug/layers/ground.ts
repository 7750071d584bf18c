import type { Navigator } from '../../../core/agents/navigator/navigator.ts';
import { Cell, type CellGrid, NO_LAYER } from '../../../core/graph/cell-grid.ts';
import { NONE } from '../../../core/graph/graph-fields.ts';
import { cellCentre, cellY, EVERYWHERE, type GridLayout, overlap } from '../../../core/graph/layout.ts';
import { rectOfTile, TILE_SIDE } from '../../../core/graph/tile-map.ts';
import type { Task } from '../../../core/task.ts';
import { set, vec3 } from '../../../core/vec3.ts';
import { COLOURS, colourOfCost } from '../colours.ts';
import type { Marks } from '../marks/marks.ts';
import type { ViewSettings } from '../view-settings.ts';
import { BakedLayer, CELL_FILL, type Layer, type LayerContext } from './layer.ts';

const TILES_A_PAUSE = 8;
/** The share of a cell that a dot of air fills in a slice of one layer. More layers get smaller dots, to see through. */
const DOT_FILL = 0.8;
const DOT_SHRINKING = 0.7;
/** Beyond this many cells, which take about 100 MB as dots, the air is left out. A slice brings it back. */
const MOST_DOTS = 3e6;

const centre = vec3();
const top = vec3();
const bottom = vec3();

export function groundLayer({ navigator, settings, marks }: LayerContext): Layer {
  const { cells } = navigator.bake;
  const size = cells.layout.cellSize * CELL_FILL;
  const squares = marks({ shape: 'square', order: 'ground', size, opacity: settings.groundOpacity });
  const tileSize = size + (TILE_SIDE - 1) * cells.layout.cellSize;
  const plains = marks({ shape: 'square', order: 'ground', size: tileSize, opacity: settings.groundOpacity });
  function* build(): Task<void> {
    const [lowest, highest] = layersOf(cells.layout, settings.slice);
    for (const [index, tile] of cells.tiles.within(EVERYWHERE).entries()) {
      cells.forEachFilled(rectOfTile(tile), (x, y, z) => {
        if (y >= lowest && y <= highest && cells.get(x, y, z) & Cell.Ground) addFloor(navigator, x, y, z, squares);
      });
      if (index % TILES_A_PAUSE === 0) yield 0;
    }
    addWidePlaces(navigator, lowest, highest, plains);
    for (const each of [squares, plains]) each.showsThroughScenery = settings.slice !== null;
  }
  return new BakedLayer(navigator, [squares, plains], build, () => [settings.slice]);
}

/** A dot for each cell of air, and a cube for each obstacle that others do not hide. */
export function cellsLayer({ navigator, settings, marks }: LayerContext): Layer {
  const { cells } = navigator.bake;
  const { layout } = cells;
  const cubes = marks({ shape: 'cube', order: 'ground', size: layout.cellSize * CELL_FILL });
  const dots = marks({ shape: 'dot', size: layout.cellSize });
  function* build(): Task<void> {
    const { extent } = cells;
    const [min, max] = layersOf(layout, settings.slice);
    const [lowest, highest] = [Math.max(min, extent.startY), Math.min(max, extent.endY)];
    const layers = Math.max(1, highest - lowest + 1);
    const rects = cells.tiles.within(EVERYWHERE).map((tile) => overlap(rectOfTile(tile), extent));
    const columns = rects.reduce((sum, rect) => sum + (rect.endX - rect.startX) * (rect.endZ - rect.startZ), 0);
    const hasDots = columns * layers <= MOST_DOTS;
    const addColumn = (x: number, z: number): void => {
      for (let y = lowest; y <= highest; y++) {
        const cell = cells.get(x, y, z);
        const isInSight = cell === Cell.Obstacle && (y === highest || bordersOnAir(cells, x, y, z));
        if (isInSight) cubes.add(cellCentre(layout, x, y, z, centre), COLOURS.obstacle);
        if (cell === Cell.Air && hasDots) dots.add(cellCentre(layout, x, y, z, centre), COLOURS.air);
      }
    };
    for (const { startX, startZ, endX, endZ } of rects) {
      for (let z = startZ; z < endZ; z++) for (let x = startX; x < endX; x++) addColumn(x, z);
      yield 0;
    }
    dots.size = (layout.cellSize * DOT_FILL) / layers ** DOT_SHRINKING;
    for (const each of [cubes, dots]) each.showsThroughScenery = settings.slice !== null;
  }
  return new BakedLayer(navigator, [cubes, dots], build, () => [settings.slice]);
}

/** The lowest and the highest layer of cells in a slice. */
function layersOf(layout: GridLayout, slice: ViewSettings['slice']): [number, number] {
  return slice ? [cellY(layout, slice.min), cellY(layout, slice.max)] : [-Infinity, Infinity];
}

/** One square for each whole tile. The grid has no cells there. */
function addWidePlaces({ graph, profile }: Navigator, lowest: number, highest: number, plains: Marks): void {
  const { layout } = graph;
  for (const tile of graph.tiles.all()) {
    const { startX, startZ } = rectOfTile(tile);
    const place = graph.highestIn(startX, startZ);
    if (place === NONE || !graph.isWide(place)) continue;
    const layer = cellY(layout, graph.places.y[place]);
    if (layer < lowest || layer > highest) continue;
    const half = (TILE_SIDE - 1) / 2;
    cellCentre(layout, startX + half, 0, startZ + half, centre).y = graph.places.y[place];
    plains.add(centre, colourOfCost(graph.places.secondsPerMetre[place] * profile.runSpeed));
  }
}

function addFloor({ bake, graph, profile, probe }: Navigator, x: number, y: number, z: number, squares: Marks): void {
  const half = graph.layout.cellSize / 2;
  cellCentre(graph.layout, x, y, z, centre);
  const place = graph.closestIn(x, z, centre.y, 2 * half);
  const isSlideOnly = (bake.cells.get(x, y, z) & Cell.SlideOnly) !== 0;
  if (place !== NONE && !isSlideOnly) {
    centre.y = graph.places.y[place];
    squares.add(centre, colourOfCost(graph.places.secondsPerMetre[place] * profile.runSpeed));
    return;
  }
  // Only standing places remember the height of their floor.
  const floor = probe.ray(set(top, centre.x, centre.y + half, centre.z), set(bottom, top.x, centre.y - half, top.z));
  centre.y = floor?.point.y ?? centre.y;
  squares.add(centre, isSlideOnly ? COLOURS.slideOnly : COLOURS.cramped);
}

/** The underside of the level is left out: no camera goes there. */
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
