import { boxAround, type CellBox, type ColumnRect, holds, overlap, widened } from '../../graph/layout.ts';
import { byPosition, rectOfTile, TILE_SIDE, type TilePosition, tileOf } from '../../graph/tile-map.ts';
import { finish } from '../../task.ts';
import { along, type Bounds, vec3 } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';
import type { Bake } from '../bake-context.ts';
import { findChunks } from '../find-chunks.ts';
import { LimitPassed } from '../limits.ts';
import { BATCH_SIDE, byBatch, keyOfBatch } from './batches.ts';
import type { Coverage } from './coverage.ts';
import { queryReachOf } from './ground-job.ts';
import { GroundLane } from './ground-lane.ts';
import { GroundPlacer } from './ground-placer.ts';
import type { Job, JobResult } from './job.ts';
import { JobDealer } from './job-dealer.ts';
import type { JobRunner } from './job-runner.ts';
import type { BakeListener, LaneSetting, SavedResults } from './lane-setting.ts';
import { LinkLane } from './link-lane.ts';

export interface BakerOptions {
  /** For each agent type. They share their lattice, limits and moves. */
  readonly bakes: readonly Bake[];
  /** On the whole level as it is baked. */
  readonly probe: Probe;
  /** Without one, every job is done in this thread, on `probe`. */
  readonly runner?: JobRunner<Job, JobResult>;
  readonly listener?: BakeListener;
  readonly coverage?: Coverage;
  readonly saved?: SavedResults;
}

/** Each takes in those before it. Edits go before loads, and ground before links. */
export const STAGES = ['edited ground', 'edits', 'loaded ground', 'all'] as const;
export type Stage = (typeof STAGES)[number];

/** How many metres a collider may stand proud of its bounds. */
const BOUNDS_ERROR = 0.05;
/** A change that is no taller than this many layers, and no wider than a batch, cannot make a level too large. */
const MOST_UNCHECKED_LAYERS = 1024;
const DEAF: BakeListener = { beforeReplacing: () => {}, noticeLoad: () => {} };

/** Brings a level's bakes up to date with its solids, a step at a time. A first bake, an edit and a load are alike. */
export class Baker {
  readonly bakes: readonly Bake[];
  readonly probe: Probe;
  readonly dealer: JobDealer;
  /** Whether the last step found nothing to do. */
  isIdle = false;
  private readonly setting: LaneSetting;
  private readonly edits: { ground: GroundLane; links: LinkLane };
  private readonly loads: { ground: GroundLane; links: LinkLane };
  /** By their owners, the rectangles in which no plain is made wide. */
  private readonly kept = new Map<object, ColumnRect[]>();

  constructor({ bakes, probe, runner = runnerOn(probe), listener = DEAF, coverage, saved }: BakerOptions) {
    const [{ graph, limits }] = bakes;
    const rules = {
      layout: graph.layout,
      limits,
      settings: bakes.map(({ settings }) => ({ ...settings, waypoints: undefined })),
    };
    const placers = bakes.map((bake) => new GroundPlacer(bake, () => [...this.kept.values()].flat()));
    for (const placer of placers) placer.onReplace = (rect): void => listener.beforeReplacing(rect);
    this.bakes = bakes;
    this.probe = probe;
    this.dealer = new JobDealer(runner);
    this.setting = { rules, placers, dealer: this.dealer, listener, coverage, saved, layers: layersOf(bakes) };
    this.edits = this.createLanes(true, (rect) => this.edits.ground.isDue(rect));
    this.loads = this.createLanes(false, (rect) => this.edits.ground.isDue(rect) || this.loads.ground.isDue(rect));
  }

  /** How many batches of ground, and how many tiles' links, are yet to be loaded. */
  get loadsLeft(): { batches: number; tiles: number } {
    return { batches: this.loads.ground.length, tiles: this.loads.links.staleTileCount };
  }

  isDone(stage: Stage): boolean {
    const { edits, loads } = this;
    if (edits.ground.length > 0) return false;
    if (stage === 'edited ground') return true;
    if (!edits.links.isEmpty) return false;
    return stage === 'edits' || (loads.ground.length === 0 && (stage === 'loaded ground' || loads.links.isEmpty));
  }

  isDoneIn(rect: ColumnRect): boolean {
    return [this.edits, this.loads].every(({ ground, links }) => !ground.isDue(rect) && !links.isDue(rect));
  }

  /** The part of the bounds that lies at the heights of the level's solids. */
  withLayers({ min, max }: Bounds): Bounds {
    const { rules, layers } = this.setting;
    const heightOf = (layer: number): number => rules.layout.origin.y + layer * rules.layout.cellSize;
    return { min: vec3(min.x, heightOf(layers.startY), min.z), max: vec3(max.x, heightOf(layers.endY), max.z) };
  }

  /** Takes one step, and says whether there was one to take. If it throws, that job is given up. */
  step(stage: Stage): boolean {
    const lanes = [this.edits.ground, this.edits.links, this.loads.ground, this.loads.links];
    const last = STAGES.indexOf(stage);
    this.isIdle = !lanes.some((lane, index) => index <= last && lane.queue.step(this.dealer.hasRoom));
    return !this.isIdle;
  }

  /** The cells that a solid within the bounds can touch. */
  cellsTouching({ min, max }: Bounds): CellBox {
    const diagonal = vec3(1, 1, 1);
    const bounds = { min: along(min, diagonal, -BOUNDS_ERROR), max: along(max, diagonal, BOUNDS_ERROR) };
    return boxAround(this.setting.rules.layout, bounds);
  }

  /** Says that there are solids at these heights. */
  includeLayers({ startY, endY }: Pick<CellBox, 'startY' | 'endY'>): void {
    const { layers } = this.setting;
    if (endY <= startY) return;
    const isFirst = layers.endY <= layers.startY;
    layers.startY = isFirst ? startY : Math.min(layers.startY, startY);
    layers.endY = isFirst ? endY : Math.max(layers.endY, endY);
  }

  /** Asks for a first bake of these chunks, which come from `findChunks`. */
  addChunks(chunks: readonly CellBox[]): void {
    this.addBatches(this.loads.ground, this.tilesOf(chunks));
  }

  /**
   * Call after the solids within `changed` have changed. Once the edits are done, the bakes equal fresh ones. If the
   * change makes the level too large, this gives the error, and only the tiles that held something before are baked.
   */
  edit(changed: Bounds): RangeError | undefined {
    const { rules, saved } = this.setting;
    const { limits, layout } = rules;
    const touched = this.cellsTouching(changed);
    const rect = overlap(widened(touched, queryReachOf(rules)), limits);
    if (rect.endX <= rect.startX || rect.endZ <= rect.startZ) return undefined;
    const box = { ...rect, startY: Math.max(touched.startY, limits.startY), endY: Math.min(touched.endY, limits.endY) };
    saved?.spoil(rect);
    this.dealer.runner.expect(1);
    try {
      if (this.setting.coverage) this.editLoaded(box);
      else this.editAnywhere(box);
      return undefined;
    } catch (error) {
      if (!(error instanceof LimitPassed)) throw error;
      return error.explain('What has been added', changed, layout.cellSize, this.bakes.length);
    }
  }

  /** Call with the tiles whose coverage has changed. Those that are `isUrgent` count as edits. */
  cover(tiles: readonly TilePosition[], isUrgent: boolean): void {
    const batches = new Map<string, ColumnRect[]>();
    for (const tile of tiles)
      batches.set(keyOfBatch(tile), [...(batches.get(keyOfBatch(tile)) ?? []), rectOfTile(tile)]);
    for (const parts of batches.values()) (isUrgent ? this.edits : this.loads).ground.addTiles(parts);
    this.dealer.runner.expect(this.loads.ground.length);
  }

  /** Keeps a place in every cell within the regions, in the place of those that this owner asked for before. */
  keepDetail(owner: object, regions: readonly Bounds[]): void {
    const { placers, rules } = this.setting;
    if (!placers[0].bake.plains) return;
    const old = this.kept.get(owner) ?? [];
    const rects = regions.map((region) => inWholeTiles(widened(boxAround(rules.layout, region), TILE_SIDE / 2)));
    const isSame = (rect: ColumnRect, index: number): boolean => holds(rect, old[index]) && holds(old[index], rect);
    if (rects.length === old.length && rects.every(isSame)) return;
    if (rects.length > 0) this.kept.set(owner, rects);
    else this.kept.delete(owner);
    for (const rect of [...rects, ...old]) {
      this.interruptLinks(rect);
      for (const placer of placers) placer.reconsider(rect);
    }
  }

  /** Gives up all that is left to do. */
  clear(): void {
    for (const { ground, links } of [this.edits, this.loads]) {
      ground.clear();
      links.clear();
    }
    this.dealer.wake();
  }

  private editAnywhere(box: CellBox): void {
    const { ground } = this.edits;
    if (isNarrow(box) && isLow(box)) {
      this.includeLayers(box);
      ground.add(box);
      return;
    }
    const tiles = this.bakes.flatMap(({ cells, plains }): TilePosition[] => [
      ...cells.tiles.within(box),
      ...(plains?.within(box) ?? []),
    ]);
    // Earlier edits may be about to put something here too.
    const parts = [...tiles.map((tile) => overlap(rectOfTile(tile), box)), ...ground.partsDueIn(box)];
    try {
      for (const tile of this.tilesOf(this.chunksIn(box))) parts.push(overlap(tile, box));
    } finally {
      this.addBatches(ground, parts);
    }
  }

  private editLoaded(box: CellBox): void {
    const parts = this.loadedParts(box);
    if (isNarrow(box) && parts.length > 0) this.edits.ground.add(box);
    else this.addBatches(this.edits.ground, parts);
    for (const layers of isLow(box) ? [box] : this.chunksIn(box)) this.includeLayers(layers);
  }

  /** Throws if they would make the level too large. */
  private chunksIn(box: CellBox): CellBox[] {
    const grids = this.bakes.map(({ cells }) => cells);
    return finish(findChunks(this.probe, grids, box));
  }

  /** The tile of each chunk. From now on, jobs take in the chunks' layers. */
  private tilesOf(chunks: readonly CellBox[]): ColumnRect[] {
    for (const chunk of chunks) this.includeLayers(chunk);
    return chunks.map((chunk) => rectOfTile(tileOf(chunk)));
  }

  private createLanes(isEdit: boolean, isGroundDue: (rect: ColumnRect) => boolean): Baker['edits'] {
    const links = new LinkLane(this.setting, isEdit, isGroundDue);
    const ground = new GroundLane(this.setting, isEdit, {
      before: (rect) => this.interruptLinks(rect),
      after: (rect) => links.noticeGround(rect),
    });
    return { ground, links };
  }

  private interruptLinks(rect: ColumnRect): void {
    for (const { links } of [this.edits, this.loads]) links.interrupt(rect);
  }

  /** The parts of a rectangle that are loaded. A tile that is still loading may miss the edit, so it begins again. */
  private loadedParts(rect: ColumnRect): ColumnRect[] {
    const { coverage } = this.setting;
    const tiles = coverage?.tiles.within(rect) ?? [];
    const loading = tiles.filter(({ loaded, wanted }) => loaded !== wanted);
    for (const tile of loading) coverage?.renew(tile);
    this.cover(
      loading.filter(({ loaded }) => !loaded),
      false,
    );
    this.cover(
      loading.filter(({ loaded }) => loaded),
      true,
    );
    return tiles.filter((tile) => !loading.includes(tile)).map((tile) => overlap(rectOfTile(tile), rect));
  }

  private addBatches(lane: GroundLane, parts: readonly ColumnRect[]): void {
    for (const rect of byBatch(parts.toSorted((a, b) => byPosition(tileOf(a), tileOf(b))))) lane.add(rect);
    this.dealer.runner.expect(lane.length);
  }
}

function isNarrow({ startX, startZ, endX, endZ }: ColumnRect): boolean {
  return Math.max(endX - startX, endZ - startZ) <= BATCH_SIDE;
}

function isLow({ startY, endY }: CellBox): boolean {
  return endY - startY <= MOST_UNCHECKED_LAYERS;
}

function inWholeTiles({ startX, startZ, endX, endZ }: ColumnRect): ColumnRect {
  const down = (column: number): number => Math.floor(column / TILE_SIDE) * TILE_SIDE;
  return { startX: down(startX), startZ: down(startZ), endX: -down(-endX), endZ: -down(-endZ) };
}

function layersOf(bakes: readonly Bake[]): LaneSetting['layers'] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const { cells, plains } of bakes) {
    const ofPlains = plains?.all().flatMap(({ plain }) => plain.chunkHeights) ?? [];
    for (const height of [...cells.tiles.all().flatMap(({ heights }) => heights), ...ofPlains]) {
      [lowest, highest] = [Math.min(lowest, height), Math.max(highest, height)];
    }
  }
  return lowest <= highest ? { startY: lowest * TILE_SIDE, endY: (highest + 1) * TILE_SIDE } : { startY: 0, endY: 0 };
}

function runnerOn(probe: Probe): JobRunner<Job, JobResult> {
  const borrowed = Object.create(probe, { dispose: { value: () => {} } });
  return { hasWorkers: false, isReady: false, room: 0, expect: () => {}, post: () => false, probeFor: () => borrowed };
}
