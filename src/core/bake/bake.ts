import { formatCount } from '../format.ts';
import {
  boxAround,
  type CellBox,
  type ColumnRect,
  createLayout,
  EVERYWHERE,
  overlap,
  splitRect,
  widened,
} from '../graph/layout.ts';
import { rectOfTile } from '../graph/tile-map.ts';
import { type Profile, RUNNER } from '../motor/profile.ts';
import { stage, type Task } from '../task.ts';
import { along, type Bounds, vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { type Bake, type BakeContext, type BakedMove, createBakeContext, createEmptyBake } from './bake-context.ts';
import { findChunks } from './find-chunks.ts';
import { findLinks, removeLinksAcross } from './find-links.ts';
import { findPerches } from './find-perches.ts';
import { flagPlace } from './flag-places.ts';
import { joinDiagonally, joinStraight } from './join-neighbours.ts';
import { BAKE_LIMITS, checkRanges, LimitPassed } from './limits.ts';
import { blurAlongX, blurAlongZ, priceRuns } from './penalties.ts';
import { type ScannedTile, scan } from './scan.ts';
import { isFloorFor } from './scan-floors.ts';
import { addFloorPlace, addPerchPlace, fullClearance } from './standing-points.ts';

export type { Bake } from './bake-context.ts';

export interface BakeOptions {
  /** Around every floor that is to be walked on. */
  bounds: Bounds;
  /** Whether what is later added outside the bounds is baked too. They must then hold the whole level. */
  grows?: boolean;
  moves: readonly BakedMove[];
  cellSize?: number;
  obstaclePenalty?: number;
  blurCells?: number;
}

export const BAKE_DEFAULTS = { profile: RUNNER, cellSize: 0.5, obstaclePenalty: 0.6, blurCells: 2 } as const;

/** The side, in columns, of the square that is done between two pauses. The slower the stage, the smaller it is. */
const PLACES_STEP = 8;
const LINKS_STEP = 2;
/** How many metres a collider may stand proud of its bounds. */
const BOUNDS_ERROR = 0.05;

/** Scans a level into cells, standing places and the moves between them. */
export function* bake(probe: Probe, options: BakeOptions & { profile?: Profile }): Task<Bake> {
  const [baked] = yield* bakeProfiles(probe, options, [options.profile ?? BAKE_DEFAULTS.profile]);
  return baked;
}

/** A bake for each profile. They share one scan for obstacles and floors. */
export function* bakeProfiles(probe: Probe, options: BakeOptions, profiles: readonly Profile[]): Task<Bake[]> {
  const bakes = createBakes(options, profiles);
  const contexts = bakes.map((each) => createBakeContext(probe, each));
  const [{ limits }] = contexts;
  const box = options.grows ? cellsTouching(contexts[0], options.bounds) : limits;
  yield* probe.prepare();
  const scanShare = 0.25 / contexts.length;
  const scanned = yield* stage(0, scanShare, scanLevel(contexts, box, options.bounds));
  const progressAt = (index: number): number => 1 - (1 - scanShare) * (1 - index / contexts.length);
  for (const [index, context] of contexts.entries()) {
    yield* stage(progressAt(index), progressAt(index + 1), bakeGraph(context, box, scanned));
  }
  return bakes;
}

/**
 * Bakes the cells and places of every agent type again around a change to the level, and drops the links that it may
 * have spoilt. Gives, for each type, the columns whose links are to be found again; once they are, the result equals a
 * fresh bake. If the change makes the level too large, `onTooLarge` is told, and only the chunks that held something
 * before are baked.
 */
export function* rebakeGround(
  contexts: readonly BakeContext[],
  changed: Bounds,
  onTooLarge?: (error: RangeError) => void,
): Task<ColumnRect[]> {
  const [{ layout }] = contexts;
  const radius = Math.max(...contexts.map(({ profile }) => profile.radius));
  // One cell more, because a perch depends on the cells beside it.
  const queryReach = Math.ceil((radius + fullClearance(layout)) / layout.cellSize) + 1;
  const rect = widened(boxAround(layout, changed), queryReach);
  const sites = contexts.map((context) => sitesAround(context, rect));
  for (const [index, { graph }] of contexts.entries()) {
    removeLinksAcross(graph, rect, sites[index]);
    graph.removePlaces(rect);
  }
  const { scanned, refusal } = yield* scanAgain(contexts, rect, changed);
  for (const context of contexts) yield* bakePlaces(context, rect, scanned);
  if (refusal) onTooLarge?.(refusal);
  return sites;
}

function createBakes(options: BakeOptions, profiles: readonly Profile[]): Bake[] {
  const {
    bounds: { min, max },
    moves,
    cellSize = BAKE_DEFAULTS.cellSize,
    obstaclePenalty = BAKE_DEFAULTS.obstaclePenalty,
    blurCells = BAKE_DEFAULTS.blurCells,
  } = options;
  if (!(Number.isFinite(cellSize) && cellSize > 0)) throw new RangeError(`cellSize must be above 0, not ${cellSize}.`);
  if (!(obstaclePenalty >= 0)) throw new RangeError(`obstaclePenalty must be 0 or more, not ${obstaclePenalty}.`);
  if (!(Number.isInteger(blurCells) && blurCells >= 0 && blurCells <= BAKE_LIMITS.rangeInCells)) {
    throw new RangeError(
      `blurCells must be a count of at most ${formatCount(BAKE_LIMITS.rangeInCells)}, not ${blurCells}.`,
    );
  }
  if (![max.x - min.x, max.y - min.y, max.z - min.z].every((side) => Number.isFinite(side) && side >= 0)) {
    throw new RangeError('The bounds must be finite, with each minimum below its maximum.');
  }
  for (const profile of profiles) checkRanges(profile, moves, cellSize);
  const layout = createLayout(cellSize);
  // The highest floor needs air above it.
  const limits = options.grows ? EVERYWHERE : boxAround(layout, { min, max: vec3(max.x, max.y + 2 * cellSize, max.z) });
  return profiles.map((profile) =>
    createEmptyBake(layout, { settings: { profile, obstaclePenalty, blurCells }, moves, limits }),
  );
}

function cellsTouching({ layout }: BakeContext, { min, max }: Bounds): CellBox {
  const diagonal = vec3(1, 1, 1);
  return boxAround(layout, { min: along(min, diagonal, -BOUNDS_ERROR), max: along(max, diagonal, BOUNDS_ERROR) });
}

function* scanLevel(contexts: readonly BakeContext[], box: CellBox, bounds: Bounds): Task<ScannedTile[]> {
  const [{ probe, limits, layout }] = contexts;
  const grids = contexts.map(({ cells }) => cells);
  try {
    return yield* scan(probe, contexts, yield* findChunks(probe, grids, box), { endY: limits.endY });
  } catch (error) {
    throw error instanceof LimitPassed ? error.explain('The level', bounds, layout.cellSize, contexts.length) : error;
  }
}

/** Scans whole columns anew: at the heights of the change, and at those that held something before. */
function* scanAgain(
  contexts: readonly BakeContext[],
  rect: ColumnRect,
  changed: Bounds,
): Task<{ scanned: ScannedTile[]; refusal?: RangeError }> {
  const [{ probe, limits, cells }] = contexts;
  const grids = contexts.map((context) => context.cells);
  const withinLimits = (box: CellBox): CellBox => ({
    ...overlap(box, limits),
    startY: Math.max(box.startY, limits.startY),
    endY: Math.min(box.endY, limits.endY),
  });
  function* clearAndScan(chunks: readonly CellBox[], mostFloors: number): Task<ScannedTile[]> {
    for (const grid of grids) grid.clear(rect);
    return yield* scan(probe, contexts, chunks, { endY: limits.endY, mostFloors });
  }

  const known = cells.chunksIn(rect);
  let { startY, endY } = cellsTouching(contexts[0], changed);
  for (const chunk of known) [startY, endY] = [Math.min(startY, chunk.startY), Math.max(endY, chunk.endY)];
  const placesElsewhere = contexts.reduce((sum, { graph }) => sum + graph.placeTable.rowsInUse, 0);
  try {
    const chunks = yield* findChunks(probe, grids, withinLimits({ ...rect, startY, endY }));
    return { scanned: yield* clearAndScan(chunks, BAKE_LIMITS.floorCells - placesElsewhere) };
  } catch (error) {
    if (!(error instanceof LimitPassed)) throw error;
    const refusal = error.explain('What has been added', changed, cells.layout.cellSize, contexts.length);
    return { scanned: yield* clearAndScan(known.map(withinLimits), Infinity), refusal };
  }
}

function* bakeGraph(context: BakeContext, rect: ColumnRect, scanned: readonly ScannedTile[]): Task<void> {
  yield* stage(0, 0.55, bakePlaces(context, rect, scanned));
  yield* stage(0.55, 1, eachPlace(context, rect, findLinks, LINKS_STEP));
  context.graph.trim();
}

/** Each stage reads the one before it a little farther out, so the rectangle grows from stage to stage. */
function* bakePlaces(context: BakeContext, rect: ColumnRect, scanned: readonly ScannedTile[]): Task<void> {
  const rim = widened(rect, 1);
  const blurred = widened(rim, context.settings.blurCells);
  yield* stage(0, 0.4, addPlaces(context, scanned));
  yield* stage(0.4, 0.65, eachPlace(context, rim, joinStraight));
  yield* stage(0.65, 0.9, eachPlace(context, rim, joinDiagonally));
  yield* stage(0.9, 0.94, eachPlace(context, rim, flagPlace));
  yield* stage(0.94, 0.96, eachPlace(context, blurred, blurAlongX));
  yield* stage(0.96, 0.98, eachPlace(context, blurred, blurAlongZ));
  yield* stage(0.98, 1, eachPlace(context, widened(blurred, 1), priceRuns));
}

function* addPlaces(context: BakeContext, scanned: readonly ScannedTile[]): Task<void> {
  for (const [index, { rect, floors }] of scanned.entries()) {
    for (const floor of floors) if (isFloorFor(context.profile, floor)) addFloorPlace(context, floor);
    for (const perch of findPerches(context, rect)) addPerchPlace(context, perch);
    yield (index + 1) / scanned.length;
  }
}

/** The columns from which some move can reach into the rectangle. */
function sitesAround({ layout, profile, moves }: BakeContext, rect: ColumnRect): ColumnRect {
  const range = Math.max(0, ...moves.map(({ baked }) => baked?.range(profile) ?? 0));
  return widened(rect, Math.ceil(range / layout.cellSize) + 2);
}

function* eachPlace(
  context: BakeContext,
  rect: ColumnRect,
  work: (context: BakeContext, place: number) => void,
  step = PLACES_STEP,
): Task<void> {
  const { graph } = context;
  const tiles = graph.tiles.within(rect);
  const visit = (place: number): void => work(context, place);
  for (const [index, tile] of tiles.entries()) {
    for (const square of splitRect(overlap(rectOfTile(tile), rect), step)) {
      graph.forEachPlace(square, visit);
      yield index / tiles.length;
    }
  }
  yield 1;
}
