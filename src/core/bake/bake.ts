import { CellGrid } from '../graph/cell-grid.ts';
import { type ColumnRect, layoutAround, rectUnder, tilesOf, wholeRect, widened } from '../graph/layout.ts';
import { PlaceGraph } from '../graph/place-graph.ts';
import { type Profile, RUNNER } from '../motor/profile.ts';
import { stage, type Task } from '../task.ts';
import { type Bounds, vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { type Bake, type BakeContext, type BakedMove, createBakeContext } from './bake-context.ts';
import { findLinks, removeLinksAcross } from './find-links.ts';
import { findPerches } from './find-perches.ts';
import { flagPlace } from './flag-places.ts';
import { joinDiagonally, joinStraight } from './join-neighbours.ts';
import { blurAlongX, blurAlongZ, priceRuns } from './penalties.ts';
import { type Floor, scanFloors } from './scan-floors.ts';
import { clearCells, scanObstacles } from './scan-obstacles.ts';
import { addFloorPlace, addPerchPlace, fullClearance } from './standing-points.ts';

export type { Bake } from './bake-context.ts';

export interface BakeOptions {
  /** Around every floor that is to be walked on. */
  bounds: Bounds;
  moves: readonly BakedMove[];
  profile?: Profile;
  cellSize?: number;
  obstaclePenalty?: number;
  blurCells?: number;
}

export const BAKE_DEFAULTS = { profile: RUNNER, cellSize: 0.5, obstaclePenalty: 0.6, blurCells: 2 } as const;

/**
 * The columns along the side of a tile: the work done between two pauses. The slower the stage, the smaller its tile.
 */
const TILE_SIDE = 16;
const PLACES_TILE_SIDE = 8;
const MOVES_TILE_SIDE = 2;

/** Scans a level into cells, standing places and the moves between them. */
export function* bake(probe: Probe, options: BakeOptions): Task<Bake> {
  const {
    bounds,
    moves,
    profile = BAKE_DEFAULTS.profile,
    cellSize = BAKE_DEFAULTS.cellSize,
    obstaclePenalty = BAKE_DEFAULTS.obstaclePenalty,
    blurCells = BAKE_DEFAULTS.blurCells,
  } = options;
  if (!(cellSize > 0)) throw new RangeError(`cellSize must be above 0, not ${cellSize}.`);
  if (!(obstaclePenalty >= 0)) throw new RangeError(`obstaclePenalty must be 0 or more, not ${obstaclePenalty}.`);
  if (!(Number.isInteger(blurCells) && blurCells >= 0))
    throw new RangeError(`blurCells must be a count, not ${blurCells}.`);
  // The highest floor needs air above it.
  const max = vec3(bounds.max.x, bounds.max.y + 2 * cellSize, bounds.max.z);
  const layout = layoutAround({ min: bounds.min, max }, cellSize);
  if (![layout.sizeX, layout.sizeY, layout.sizeZ].every((size) => Number.isFinite(size) && size > 0)) {
    throw new RangeError('The bounds must be finite, with each minimum below its maximum.');
  }
  const result: Bake = {
    settings: { profile, obstaclePenalty, blurCells },
    moves,
    cells: new CellGrid(layout),
    graph: new PlaceGraph(layout),
  };
  const context = createBakeContext(probe, result);
  const rect = wholeRect(layout);
  const linkTile = (tile: ColumnRect): void => result.graph.forEachPlace(tile, (place) => findLinks(context, place));
  yield* probe.prepare();
  yield* bakeGround(context, rect);
  yield* stage(0.65, 1, eachTile(rect, MOVES_TILE_SIDE, linkTile));
  result.graph.placeTable.trim();
  result.graph.linkTable.trim();
  return result;
}

/**
 * Bakes the cells and places again around a change to the level, and drops the links that it may have spoilt. Gives the
 * columns whose links are to be found again; once they are, the result equals a fresh bake.
 */
export function* rebakeGround(context: BakeContext, changed: Bounds): Task<ColumnRect> {
  const { layout, profile, graph, cells } = context;
  // One cell more, because a perch depends on the cells beside it.
  const queryReach = Math.ceil((profile.radius + fullClearance(layout)) / layout.cellSize) + 1;
  const rect = widened(layout, rectUnder(layout, changed), queryReach);
  const sites = sitesAround(context, rect);
  removeLinksAcross(graph, rect, sites);
  graph.removePlaces(rect);
  clearCells(cells, rect);
  yield* bakeGround(context, rect);
  return sites;
}

/** Each stage reads the one before it a little farther out, so the rectangle grows from stage to stage. */
function* bakeGround(context: BakeContext, rect: ColumnRect): Task<void> {
  const { layout, settings } = context;
  const rim = widened(layout, rect, 1);
  const blurred = widened(layout, rim, settings.blurCells);
  const eachPlace = (within: ColumnRect, work: (context: BakeContext, place: number) => void): Task<void> =>
    eachTile(within, PLACES_TILE_SIDE, (tile) => context.graph.forEachPlace(tile, (place) => work(context, place)));

  const floors = yield* stage(0, 0.25, scan(context, rect));
  yield* stage(0.25, 0.4, addPlaces(context, rect, floors));
  yield* stage(0.4, 0.5, eachPlace(rim, joinStraight));
  yield* stage(0.5, 0.6, eachPlace(rim, joinDiagonally));
  yield* stage(0.6, 0.62, eachPlace(rim, flagPlace));
  yield* stage(0.62, 0.63, eachPlace(blurred, blurAlongX));
  yield* stage(0.63, 0.64, eachPlace(blurred, blurAlongZ));
  yield* stage(0.64, 0.65, eachPlace(widened(layout, blurred, 1), priceRuns));
}

/** Flags the cells of a rectangle as air, obstacle or ground, and returns the floors, a list for each tile. */
export function* scan(
  { probe, cells, profile }: Pick<BakeContext, 'probe' | 'cells' | 'profile'>,
  rect: ColumnRect,
): Task<Floor[][]> {
  const floors: Floor[][] = [];
  yield* eachTile(rect, TILE_SIDE, (tile) => {
    scanObstacles(probe, cells, tile);
    floors.push(scanFloors(probe, cells, profile, tile));
  });
  return floors;
}

function addPlaces(context: BakeContext, rect: ColumnRect, floors: Floor[][]): Task<void> {
  return eachTile(rect, TILE_SIDE, (tile, index) => {
    for (const floor of floors[index]) addFloorPlace(context, floor);
    for (const perch of findPerches(context, tile)) addPerchPlace(context, perch);
  });
}

/** The columns from which some move can reach into the rectangle. */
function sitesAround({ layout, profile, moves }: BakeContext, rect: ColumnRect): ColumnRect {
  const range = Math.max(0, ...moves.map(({ baked }) => baked?.range(profile) ?? 0));
  return widened(layout, rect, Math.ceil(range / layout.cellSize) + 2);
}

function* eachTile(rect: ColumnRect, side: number, work: (tile: ColumnRect, index: number) => void): Task<void> {
  const tiles = tilesOf(rect, side);
  for (const [index, tile] of tiles.entries()) {
    work(tile, index);
    yield (index + 1) / tiles.length;
  }
}
