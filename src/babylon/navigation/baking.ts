import { type Bake, bake } from '../../core/bake/bake.ts';
import { decodeBake, encodeBake } from '../../core/bake/saved-bake.ts';
import { finishInSlices } from '../../core/task.ts';
import type { Bounds } from '../../core/vec3.ts';
import { DEFAULT_TYPE, movesOf, typesOf } from './agent-types.ts';
import { checkMatch } from './check-match.ts';
import type { NavigationOptions } from './options.ts';
import type { StaticWorld } from './static-world.ts';

export interface BakedLevel {
  /** By the name of the agent type. */
  readonly bakes: ReadonlyMap<string, Bake>;
  /** Where the bakes hold things that the level no longer has. */
  readonly staleRegions: Bounds[];
}

export async function bakeLevel(
  level: StaticWorld,
  options: NavigationOptions,
  signal: AbortSignal,
): Promise<BakedLevel> {
  const { cellSize, obstaclePenalty, blurCells, onProgress } = options;
  const types = typesOf(options);
  const settings = { bounds: level.boundsToBake(), moves: movesOf(options), cellSize, obstaclePenalty, blurCells };
  const bakes = new Map<string, Bake>();
  for (const [name, { profile }] of types) {
    const onTypeProgress = (done: number): void => onProgress?.((bakes.size + done) / types.size);
    const task = bake(level.probe, { ...settings, profile });
    bakes.set(name, await finishInSlices(task, { onProgress: onTypeProgress, signal }));
  }
  if ([...bakes.values()].every(({ graph }) => graph.placeCount === 0)) {
    throw new Error('The scene has no floor that a body of this profile fits on.');
  }
  onProgress?.(1);
  return { bakes, staleRegions: [] };
}

export async function loadLevel(
  level: StaticWorld,
  saved: Uint8Array | ArrayBuffer,
  options: NavigationOptions,
  signal: AbortSignal,
): Promise<BakedLevel> {
  const contents = await decodeBake(new Uint8Array(saved), movesOf(options));
  signal.throwIfAborted();
  checkMatch(contents, level.fingerprint(), options);
  return { bakes: new Map([[DEFAULT_TYPE, contents.bake]]), staleRegions: contents.staleRegions };
}

/** Takes its copy of the bakes before it first waits, so they may change as soon as it returns. */
export function saveLevel(level: StaticWorld, bakes: BakedLevel['bakes']): Promise<Uint8Array<ArrayBuffer>> {
  const [first] = bakes.values();
  return encodeBake({ bake: first, fingerprint: level.fingerprint(), staleRegions: level.obstacleBounds() });
}
