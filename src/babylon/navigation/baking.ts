import { type Bake, createBakes, fillBakes } from '../../core/bake/bake.ts';
import { Baker } from '../../core/bake/jobs/baker.ts';
import { type Coverage, isWhole } from '../../core/bake/jobs/coverage.ts';
import { decodeBake, encodeBake, loadWhole } from '../../core/bake/saved/saved-bake.ts';
import type { SavedTiles } from '../../core/bake/saved/saved-tiles.ts';
import { boxAround, type CellBox, EVERYWHERE } from '../../core/graph/layout.ts';
import { finishInSlices } from '../../core/task.ts';
import type { Bounds } from '../../core/vec3.ts';
import { DEFAULT_TYPE, movesOf, typesOf } from './agent-types.ts';
import { checkMatch } from './check-match.ts';
import type { NavigationOptions } from './options.ts';
import type { StaticWorld } from './static-world.ts';
import { placedVolumeOf, type VoxelMap } from './voxel-map.ts';

export interface BakedLevel {
  /** By the name of the agent type. */
  readonly bakes: ReadonlyMap<string, Bake>;
  /** Where the bakes hold things that the level no longer has. */
  readonly staleRegions: Bounds[];
  /** Those of the `blocks` option that the bakes hold as they are now. */
  readonly bakedMaps?: ReadonlySet<VoxelMap>;
  /** For a streamed world that was loaded: where its tiles come from. */
  readonly saved?: SavedTiles;
  /** How many jobs it took, in workers and in this thread. */
  readonly jobs?: Baker['dealer']['totals'];
}

/** The `blocks` are in the level only while it is baked. The navigation then adds them for good. */
export async function bakeLevel(
  level: StaticWorld,
  options: NavigationOptions,
  signal: AbortSignal,
): Promise<BakedLevel> {
  const { blocks = [] } = options;
  const volumes = blocks.map((each) => placedVolumeOf(each?.map, each));
  const bakedMaps = new Set(blocks.map(({ map }) => map));
  const colliders = volumes.map((placed) => level.addBlocks(placed));
  const stoppers = blocks.map(({ map }) => map.volume.onEdit(() => bakedMaps.delete(map)));
  try {
    return { ...(await bakeSolids(level, options, signal)), bakedMaps: options.streaming ? undefined : bakedMaps };
  } finally {
    for (const stop of stoppers) stop();
    for (const each of colliders) each.dispose();
  }
}

async function bakeSolids(level: StaticWorld, options: NavigationOptions, signal: AbortSignal): Promise<BakedLevel> {
  const { cellSize, obstaclePenalty, blurCells, onProgress } = options;
  const types = typesOf(options);
  // The ground may be blocks that are yet to be added.
  const isToCome = options.blocks !== undefined || options.streaming !== undefined;
  const mayBeEmpty = isToCome || [...types.values()].some(({ profile }) => profile.digRate > 0);
  const [bounds, grows] = [level.boundsToBake(mayBeEmpty), !options.bounds];
  const settings = { bounds, grows, moves: movesOf(options), cellSize, obstaclePenalty, blurCells };
  const profiles = Array.from(types.values(), ({ profile }) => profile);
  const baked = createBakes(settings, profiles);
  const bakes = new Map(Array.from(types.keys(), (name, index) => [name, baked[index]]));
  if (options.streaming) return { bakes, staleRegions: [] };
  const baker = new Baker({ bakes: baked, probe: level.fixedProbe, runner: level.jobs });
  const sleep = (): Promise<void> | undefined => (baker.isIdle ? baker.dealer.sleep() : undefined);
  await finishInSlices(fillBakes(baker, settings), { onProgress, signal, sleep });
  if (!mayBeEmpty && baked.every(({ graph }) => graph.placeCount === 0)) {
    throw new Error('The scene has no floor that a body of this profile fits on.');
  }
  onProgress?.(1);
  return { bakes, staleRegions: [], jobs: baker.dealer.totals };
}

export async function loadLevel(
  level: StaticWorld,
  saved: Uint8Array | ArrayBuffer,
  options: NavigationOptions,
  signal: AbortSignal,
): Promise<BakedLevel> {
  for (const each of options.blocks ?? []) placedVolumeOf(each?.map, each);
  const decoded = await decodeBake(new Uint8Array(saved), movesOf(options), DEFAULT_TYPE);
  const contents = { ...decoded, staleRegions: [...decoded.staleRegions, ...level.staleRegions()] };
  signal.throwIfAborted();
  checkMatch(contents, level.matches(decoded), options);
  if (!options.streaming && !decoded.tiles.isWhole) {
    throw new Error('The saved bake holds only part of a streamed world. Load it with the streaming option.');
  }
  if (!options.streaming) await loadWhole(decoded, signal);
  // Edits are to find a worker ready.
  level.jobs.expect(1);
  const loaded = { ...contents, saved: options.streaming && decoded.tiles };
  // Format 1 does not say whether it was baked with bounds. If it holds the whole level, it most likely was not.
  const [first] = contents.bakes.values();
  if (contents.version === 1 && !options.bounds && holdsAll(first, level.boundsToBake())) {
    return { ...loaded, bakes: new Map([[DEFAULT_TYPE, { ...first, limits: EVERYWHERE }]]) };
  }
  return loaded;
}

function holdsAll({ limits, graph }: Bake, bounds: Bounds): boolean {
  const box = boxAround(graph.layout, bounds);
  const [starts, ends]: Array<Array<keyof CellBox>> = [
    ['startX', 'startY', 'startZ'],
    ['endX', 'endY', 'endZ'],
  ];
  return starts.every((start) => box[start] >= limits[start]) && ends.every((end) => box[end] <= limits[end]);
}

/** Takes its copy of the bakes before it first waits, so they may change as soon as it returns. */
export function saveLevel(
  level: StaticWorld,
  bakes: BakedLevel['bakes'],
  coverage: Coverage | undefined,
): Promise<Uint8Array<ArrayBuffer>> {
  const loaded = coverage?.tiles.all().filter((tile) => isWhole(tile.loaded));
  return encodeBake({ bakes, fingerprint: level.fingerprint(), staleRegions: level.staleRegions(), loaded });
}
