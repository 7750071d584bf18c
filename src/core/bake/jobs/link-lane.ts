import { boundsOfRect, type ColumnRect, overlap, overlaps, rectAround, widened } from '../../graph/layout.ts';
import type { NewLink } from '../../graph/place-graph.ts';
import { rectOfTile, TILE_SIDE, TileMap, type TilePosition } from '../../graph/tile-map.ts';
import type { Bounds } from '../../vec3.ts';
import type { Probe } from '../../world/probe.ts';
import { type BakedMove, createBakeContext } from '../bake-context.ts';
import { batchOf } from './batches.ts';
import { queryReachOf } from './ground-job.ts';
import { copyGround, type GroundPatch } from './ground-patch.ts';
import type { LaneSetting } from './lane-setting.ts';
import { type LinkPatch, replaceLinks, unpackLinks } from './link-patch.ts';
import { findLinksIn, type LinksJob, type LinksResult, type Sites, sitesIn } from './links-job.ts';
import { type Steps, type Work, WorkQueue } from './work-queue.ts';

/** The columns of a tile whose links are to be found again, for each agent type. */
interface StaleTile extends TilePosition {
  readonly rects: Array<ColumnRect | undefined>;
}

interface LinksWork extends Work {
  readonly sites: readonly Sites[];
  /** For the first few of the sites, all their links. */
  readonly found: NewLink[][];
}

/** An edit's job takes in the tiles this many columns around it, which are all that a small one touches. */
const EDIT_WINDOW = 2 * TILE_SIDE;
const TILES_COPIED_A_STEP = 2;

/** Finds links again wherever ground has been replaced, the oldest first. */
export class LinkLane {
  readonly queue = new WorkQueue<LinksWork>(() => this.begin());
  private readonly stale = new TileMap<StaleTile>();
  private readonly inOrder = new Set<StaleTile>();

  /** `isGroundDue`: whether ground in a rectangle is about to be replaced, which would waste the work. */
  constructor(
    private readonly setting: LaneSetting,
    private readonly isEdit: boolean,
    private readonly isGroundDue: (rect: ColumnRect) => boolean,
  ) {}

  get staleTileCount(): number {
    return this.inOrder.size;
  }

  get isEmpty(): boolean {
    return this.inOrder.size === 0 && this.queue.underWay.length === 0;
  }

  isDue(rect: ColumnRect): boolean {
    return this.stale.within(rect).length > 0 || this.queue.underWay.some((work) => overlaps(work.rect, rect));
  }

  /** Call after the ground of a rectangle has been replaced. */
  noticeGround(rect: ColumnRect): void {
    for (const [type, { linkReach }] of this.setting.placers.entries()) {
      this.add({ type, rect });
      this.add({ type, rect: widened(rect, linkReach) });
    }
  }

  /** Call before it is. Work that can reach it keeps the links that it has found, and the rest is done anew. */
  interrupt(rect: ColumnRect): void {
    for (const work of this.queue.underWay.filter((each) => overlaps(this.reachOf(each.rect), rect))) {
      this.queue.drop(work);
      this.putIn(work);
      for (const sites of work.sites.slice(work.found.length)) this.add(sites);
    }
  }

  clear(): void {
    for (const tile of this.inOrder) this.stale.delete(tile);
    this.inOrder.clear();
    for (const work of [...this.queue.underWay]) this.queue.drop(work);
  }

  private add({ type, rect }: Sites): void {
    const { graph, plains } = this.setting.placers[type].bake;
    for (const { x, z } of graph.tiles.within(rect)) {
      if (plains?.at(x * TILE_SIDE, z * TILE_SIDE)) continue;
      const part = overlap(rectOfTile({ x, z }), rect);
      const tile = this.stale.at(part.startX, part.startZ) ?? this.stale.add({ x, z, rects: [] });
      tile.rects[type] = rectAround(tile.rects[type] ?? part, part);
      this.inOrder.add(tile);
    }
  }

  private reachOf(rect: ColumnRect): ColumnRect {
    return widened(rect, Math.max(...this.setting.placers.map(({ linkReach }) => linkReach)));
  }

  private begin(): LinksWork | undefined {
    const [oldest] = this.inOrder;
    if (!oldest) return undefined;
    const window = this.isEdit ? widened(rectOfTile(oldest), EDIT_WINDOW) : batchOf(oldest);
    if (this.isGroundDue(this.reachOf(window))) return undefined;
    const ringOf = ({ x, z }: TilePosition): number => Math.max(Math.abs(x - oldest.x), Math.abs(z - oldest.z));
    // The links nearest an edit are those that it changes, and a later edit may cut this work short.
    const tiles = this.stale.within(window).sort((a, b) => (this.isEdit ? ringOf(a) - ringOf(b) : 0));
    for (const tile of tiles) {
      this.stale.delete(tile);
      this.inOrder.delete(tile);
    }
    const sites = tiles.flatMap(({ rects }) => rects.flatMap((rect, type) => (rect ? [{ type, rect }] : [])));
    const rect = sites.map((each) => each.rect).reduce(rectAround);
    const work: LinksWork = { rect, sites, found: [], isHandedOver: false };
    work.steps = this.perform(work);
    return work;
  }

  private *perform(work: LinksWork): Steps {
    const { dealer, placers, saved } = this.setting;
    const [{ bake }] = placers;
    const moves = bake.moves.filter(({ baked }) => baked);
    const hasSites = work.sites.some(({ type, rect }) => sitesIn(placers[type].bake, rect).length > 0);
    const isSaved = saved && hasSites && !this.isEdit && saved.has(this.reachOf(work.rect));
    const read = isSaved ? yield* dealer.fromFile(work, () => saved.readLinks(work.sites)) : undefined;
    const posted = hasSites && !read && dealer.mayPost ? yield* this.inWorker(work, moves) : undefined;
    const movesLeft = read || !hasSites ? [] : moves.filter(({ baked }) => !posted || baked?.isLocal);
    const given = read ?? posted;
    if (movesLeft.length === 0) yield* this.gather(work, given);
    else
      yield* dealer.here(work, this.boundsOf(work), (probe) => this.gather(work, given, { probe, moves: movesLeft }));
    yield* this.queue.turnOf(work);
    this.putIn(work);
  }

  /** Takes the links that are `given`, and looks for those of the moves that are `left`. */
  private *gather(
    { sites, found }: LinksWork,
    given: readonly LinkPatch[] | undefined,
    left?: { probe: Probe; moves: readonly BakedMove[] },
  ): Steps {
    const { placers } = this.setting;
    const contexts = left && placers.map(({ bake }) => createBakeContext(left.probe, { ...bake, moves: left.moves }));
    for (const [index, { type, rect }] of sites.entries()) {
      const links = given ? unpackLinks(placers[type].bake.graph, given[index], rect) : [];
      found.push(contexts ? links.concat(yield* findLinksIn(contexts[type], rect)) : links);
      if (links.length > 0) yield 0;
    }
  }

  private *inWorker(work: LinksWork, moves: readonly BakedMove[]): Steps<LinksResult | undefined> {
    const { dealer, placers, rules } = this.setting;
    const ground: GroundPatch[][] = placers.map(() => []);
    for (const [type, { bake, linkReach }] of placers.entries()) {
      const reach = widened(work.rect, Math.max(linkReach, bake.settings.blurCells + 1));
      for (const tile of bake.cells.tiles.within(reach)) {
        const count = ground[type].push(copyGround(bake, overlap(rectOfTile(tile), reach)));
        if (count % TILES_COPIED_A_STEP === 0) yield 0;
      }
    }
    const moveNames = moves.filter(({ baked }) => !baked?.isLocal).map(({ name }) => name);
    const job: LinksJob = { ...rules, kind: 'links', moveNames, sites: work.sites, ground };
    return yield* dealer.inWorker<LinksResult>(work, job, this.boundsOf(work));
  }

  private boundsOf({ rect }: LinksWork): Bounds {
    const { rules } = this.setting;
    return boundsOfRect(rules.layout, widened(this.reachOf(rect), queryReachOf(rules)));
  }

  private putIn({ rect, sites, found }: LinksWork): void {
    const { placers, listener } = this.setting;
    if (found.length === 0) return;
    listener.beforeReplacing(rect);
    for (const [index, links] of found.entries())
      replaceLinks(placers[sites[index].type].bake, sites[index].rect, links);
    if (!this.isEdit) listener.noticeLoad(rect);
  }
}
