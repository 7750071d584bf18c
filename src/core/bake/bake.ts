import { formatCount } from '../format.ts';
import { boxAround, createLayout, EVERYWHERE } from '../graph/layout.ts';
import { TILE_SIDE, TileMap } from '../graph/tile-map.ts';
import { type Profile, RUNNER } from '../motor/profile.ts';
import { stage, type Task } from '../task.ts';
import { type Bounds, vec3 } from '../vec3.ts';
import type { Probe } from '../world/probe.ts';
import { type Bake, type BakedMove, createEmptyBake } from './bake-context.ts';
import { findChunks } from './find-chunks.ts';
import { Baker } from './jobs/baker.ts';
import { BAKE_LIMITS, checkRanges, LimitPassed } from './limits.ts';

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

/** A level whose bounds cover more than this many tiles keeps its plains as wide places. */
const MOST_TILES_IN_DETAIL = 256;
/** The shares of a bake's progress at which the ground, and then the links, begin. */
const GROUND_START = 0.02;
const LINKS_START = 0.6;

/** Scans a level into cells, standing places and the moves between them, in this thread. */
export function* bake(probe: Probe, options: BakeOptions & { profile?: Profile }): Task<Bake> {
  const bakes = createBakes(options, [options.profile ?? BAKE_DEFAULTS.profile]);
  yield* fillBakes(new Baker({ bakes, probe }), options);
  return bakes[0];
}

/** Bakes the whole level into a baker's empty bakes. While the baker is idle, its dealer can be slept on. */
export function* fillBakes(baker: Baker, { bounds, grows }: BakeOptions): Task<void> {
  const { probe, bakes } = baker;
  const [{ limits, graph }] = bakes;
  try {
    yield* stage(0, 0, probe.prepare());
    const grids = bakes.map(({ cells }) => cells);
    baker.addChunks(yield* findChunks(probe, grids, grows ? baker.cellsTouching(bounds) : limits));
    yield* finishLoads(baker);
  } catch (error) {
    throw error instanceof LimitPassed
      ? error.explain('The level', bounds, graph.layout.cellSize, bakes.length)
      : error;
  } finally {
    baker.clear();
  }
  for (const each of bakes) each.graph.trim();
  yield 1;
}

function* finishLoads(baker: Baker): Task<void> {
  const { batches: batchCount } = baker.loadsLeft;
  let tileCount = 1;
  while (!baker.isDone('all')) {
    baker.step('all');
    const { batches, tiles } = baker.loadsLeft;
    tileCount = batches > 0 ? 1 : Math.max(tileCount, tiles);
    yield batches > 0
      ? LINKS_START - ((LINKS_START - GROUND_START) * batches) / batchCount
      : 1 - ((1 - LINKS_START) * (tiles + 1)) / (tileCount + 1);
  }
}

/** Empty bakes, one for each profile. */
export function createBakes(options: BakeOptions, profiles: readonly Profile[]): Bake[] {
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
  const isLarge = (max.x - min.x) * (max.z - min.z) > MOST_TILES_IN_DETAIL * (TILE_SIDE * cellSize) ** 2;
  return profiles.map((profile) => {
    const settings = { profile, obstaclePenalty, blurCells };
    return createEmptyBake(layout, { settings, moves, limits, plains: isLarge ? new TileMap() : undefined });
  });
}
