import { boundsOfRect, type ColumnRect, overlap, overlaps, rectAround, widened } from '../../graph/layout.ts';
import { isWholeTile, rectOfTile, tileOf, tileParts } from '../../graph/tile-map.ts';
import type { Bounds } from '../../vec3.ts';
import { BAKE_LIMITS, LimitPassed } from '../limits.ts';
import { BATCH_SIDE } from './batches.ts';
import { type CoveredTile, isWhole } from './coverage.ts';
import { type GroundJob, type GroundResult, queryReachOf, runGroundJob } from './ground-job.ts';
import { emptyPatch } from './ground-patch.ts';
import type { LaneSetting } from './lane-setting.ts';
import type { Patch } from './plain-patch.ts';
import { type Steps, type Work, WorkQueue } from './work-queue.ts';

type TilesAsWanted = ReadonlyMap<string, CoveredTile | undefined>;

/** A rectangle whose ground is to be baked again. */
interface Request {
  rect: ColumnRect;
  /** In a streamed world, the tiles that it loads or unloads, each as it was wanted then. An edit has none. */
  readonly tiles?: TilesAsWanted;
  /** For an edit there, its tiles as they were when its job began. */
  edited?: TilesAsWanted;
}

/** What is to be done around each replacing of ground. */
export interface GroundHooks {
  before(rect: ColumnRect): void;
  after(rect: ColumnRect): void;
}

/** The scan looks this many columns past the places that it is for. */
const SOLID_MARGIN = 2;
const PLAINS_A_STEP = 4;

/** Bakes rectangles of ground, and puts them in the bakes in the order in which they were asked for. */
export class GroundLane {
  readonly queue = new WorkQueue<Work>(() => this.begin());
  private readonly waiting: Request[] = [];

  constructor(
    private readonly setting: LaneSetting,
    private readonly isEdit: boolean,
    private readonly hooks: GroundHooks,
  ) {}

  get length(): number {
    return this.waiting.length + this.queue.underWay.length;
  }

  /** Whether ground in the rectangle is yet to be replaced. */
  isDue(rect: ColumnRect): boolean {
    const isThere = (request: Request): boolean => overlaps(request.rect, rect);
    return this.queue.underWay.some(isThere) || this.waiting.some(isThere);
  }

  partsDueIn(rect: ColumnRect): ColumnRect[] {
    return [...this.queue.underWay, ...this.waiting].flatMap((request) =>
      overlaps(request.rect, rect) ? tileParts(overlap(request.rect, rect)) : [],
    );
  }

  /** For at most a batch. Steady editing of one spot makes no more than one request wait. */
  add({ startX, startZ, endX, endZ }: ColumnRect): void {
    const rect = { startX, startZ, endX, endZ };
    const near = this.waiting.find((other) => !other.tiles && overlaps(other.rect, rect));
    const both = near && rectAround(near.rect, rect);
    if (both && Math.max(both.endX - both.startX, both.endZ - both.startZ) <= BATCH_SIDE) near.rect = both;
    else this.waiting.push({ rect });
  }

  /** Brings whole tiles of one batch to what the coverage now wants of them. */
  addTiles(parts: readonly ColumnRect[]): void {
    this.waiting.push({ rect: parts.reduce(rectAround), tiles: this.asWantedNow(parts) });
  }

  clear(): void {
    this.waiting.length = 0;
    for (const work of [...this.queue.underWay]) this.queue.drop(work);
  }

  private begin(): Work | undefined {
    const request = this.waiting.shift();
    if (!request) return undefined;
    const work: Work = { rect: request.rect, isHandedOver: false };
    work.steps = this.perform(work, request);
    return work;
  }

  private *perform(work: Work, request: Request): Steps {
    const { placers, coverage } = this.setting;
    const parts = tileParts(work.rect);
    if (coverage && !request.tiles) request.edited = this.asWantedNow(parts);
    const isWanted = (part: ColumnRect): boolean => !coverage || this.coveredAt(part) !== undefined;
    const needsGround = parts.some((part) => this.isCurrent(request, part) && isWanted(part));
    const result = needsGround ? yield* this.bake(work) : undefined;
    yield* this.queue.turnOf(work);
    for (const [index, part] of parts.entries()) {
      if (!this.isCurrent(request, part)) continue;
      this.putIn(request, part, (isWanted(part) && result?.[index]) || placers.map(() => emptyPatch(part)));
      // A plain is far less work than any other tile.
      if (!result?.[index].every((patch) => 'plain' in patch) || index % PLAINS_A_STEP === 0) yield 0;
    }
  }

  private *bake(work: Work): Steps<GroundResult> {
    const { rules, layers, placers, dealer, saved } = this.setting;
    const { rect } = work;
    const read =
      !this.isEdit && saved?.has(rect) ? yield* dealer.fromFile(work, () => saved.readGround(rect)) : undefined;
    if (read) return read;
    const findsPlains = placers[0].bake.plains !== undefined;
    const job: GroundJob = { ...rules, kind: 'ground', box: { ...rect, ...layers }, findsPlains };
    const bounds: Bounds = boundsOfRect(rules.layout, widened(rect, queryReachOf(rules) + SOLID_MARGIN));
    const posted = yield* dealer.inWorker<GroundResult>(work, job, bounds);
    return posted ?? (yield* dealer.here(work, bounds, (probe) => runGroundJob(probe, job)));
  }

  /** A tile that has been asked for anew since, or that an edit finds not yet loaded, is left to the later request. */
  private isCurrent({ tiles, edited }: Request, part: ColumnRect): boolean {
    const covered = this.coveredAt(part);
    if (tiles) return tiles.has(keyOf(part)) && tiles.get(keyOf(part)) === covered;
    return (
      !edited || (covered !== undefined && edited.get(keyOf(part)) === covered && covered.loaded === covered.wanted)
    );
  }

  private putIn(request: Request, rect: ColumnRect, patches: readonly Patch[]): void {
    const { placers, listener } = this.setting;
    const covered = this.coveredAt(rect);
    const wanted = covered && !isWhole(covered.wanted) ? covered.wanted : undefined;
    const count = placers.reduce((sum, { bake }) => sum + bake.graph.placeTable.rowsInUse, 0);
    const isAdding = patches.some((patch) => 'plain' in patch || patch.heights.length > 0);
    if (count > BAKE_LIMITS.floorCells && isAdding) throw new LimitPassed('floorCells');
    this.hooks.before(rect);
    for (const [type, placer] of placers.entries()) placer.place(patches[type], this.isEdit && !request.tiles, wanted);
    if (covered) covered.loaded = covered.wanted;
    this.hooks.after(rect);
    if (request.tiles) listener.noticeLoad(rect);
    const position = tileOf(rect);
    if (!isWholeTile(rect) && placers.some((placer) => placer.looksPlain(position))) this.add(rectOfTile(position));
  }

  private asWantedNow(parts: readonly ColumnRect[]): TilesAsWanted {
    return new Map(parts.map((part) => [keyOf(part), this.coveredAt(part)]));
  }

  private coveredAt({ startX, startZ }: ColumnRect): CoveredTile | undefined {
    return this.setting.coverage?.tiles.at(startX, startZ);
  }
}

function keyOf(part: ColumnRect): string {
  const { x, z } = tileOf(part);
  return `${x} ${z}`;
}
