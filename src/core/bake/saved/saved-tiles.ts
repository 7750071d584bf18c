import { type ColumnRect, holds, overlaps } from '../../graph/layout.ts';
import { type TilePosition, tileOf, tileParts } from '../../graph/tile-map.ts';
import { keyOfBatch } from '../jobs/batches.ts';
import type { GroundResult } from '../jobs/ground-job.ts';
import { emptyPatch } from '../jobs/ground-patch.ts';
import type { SavedResults } from '../jobs/lane-setting.ts';
import type { LinksResult, Sites } from '../jobs/links-job.ts';
import { gunzip } from './bytes.ts';
import { noLinks, readPack, type SavedTile } from './pack.ts';

/** A pack, gzipped, and a tile that is in it. */
export interface ZippedPack extends TilePosition {
  readonly bytes: Uint8Array;
}

/** The links of a batch are asked for soon after its ground. */
const PACKS_KEPT_OPEN = 16;

/** The tiles of a saved bake. Only those that are asked for are unpacked. */
export class SavedTiles implements SavedResults {
  private readonly packs: ReadonlyMap<string, ZippedPack>;
  private readonly open = new Map<string, Promise<SavedTile[]>>();
  private readonly known: ReadonlySet<string> | undefined;
  private spoilt: ColumnRect[] = [];

  /** A bake that was saved while streaming knows only of the `loaded` tiles. Otherwise a tile that it lacks is empty. */
  constructor(
    packs: readonly ZippedPack[],
    private readonly typeCount: number,
    loaded?: readonly TilePosition[],
  ) {
    this.packs = new Map(packs.map((pack) => [keyOfBatch(pack), pack]));
    this.known = loaded && new Set(loaded.map(keyOf));
  }

  get isWhole(): boolean {
    return this.known === undefined;
  }

  /** A tile of each batch that it holds. */
  get batches(): TilePosition[] {
    return [...this.packs.values()];
  }

  has(rect: ColumnRect): boolean {
    const { known } = this;
    if (this.spoilt.some((each) => overlaps(each, rect))) return false;
    return !known || tileParts(rect).every((part) => known.has(keyOf(tileOf(part))));
  }

  spoil(rect: ColumnRect): void {
    if (!this.spoilt.some((each) => holds(each, rect))) {
      this.spoilt = [...this.spoilt.filter((each) => !holds(rect, each)), rect];
    }
  }

  async readGround(rect: ColumnRect): Promise<GroundResult> {
    const read = async (part: ColumnRect): Promise<GroundResult[number]> =>
      (await this.readTile(tileOf(part)))?.types.map(({ ground }) => ground) ??
      Array.from({ length: this.typeCount }, () => emptyPatch(part));
    return Promise.all(tileParts(rect).map(read));
  }

  readLinks(sites: readonly Sites[]): Promise<LinksResult> {
    const read = async ({ type, rect }: Sites): Promise<LinksResult[number]> =>
      (await this.readTile(tileOf(rect)))?.types[type].links ?? noLinks(tileOf(rect));
    return Promise.all(sites.map(read));
  }

  /** The tiles of the batch that a tile is in. */
  readBatch(tile: TilePosition): Promise<SavedTile[]> {
    const key = keyOfBatch(tile);
    const pack = this.packs.get(key);
    if (!pack) return Promise.resolve([]);
    const tiles = this.open.get(key) ?? gunzip(pack.bytes).then(readPack);
    const [oldest] = this.open.set(key, tiles).keys();
    if (this.open.size > PACKS_KEPT_OPEN) this.open.delete(oldest);
    return tiles;
  }

  private async readTile(position: TilePosition): Promise<SavedTile | undefined> {
    return (await this.readBatch(position)).find(({ x, z }) => x === position.x && z === position.z);
  }
}

function keyOf({ x, z }: TilePosition): string {
  return `${x} ${z}`;
}
