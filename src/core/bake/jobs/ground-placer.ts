import { NONE, Place } from '../../graph/graph-fields.ts';
import { type ColumnRect, cellCentre, DIRECTIONS, overlaps, rectAround, widened } from '../../graph/layout.ts';
import type { PlainTile } from '../../graph/plain.ts';
import {
  columnBeyondTile,
  isWholeTile,
  rectOfTile,
  TILE_COLUMNS,
  TILE_SIDE,
  TileMap,
  type TilePosition,
  tileOf,
} from '../../graph/tile-map.ts';
import type { Bake } from '../bake-context.ts';
import { linkReachOf, removeLinksAcross } from '../find-links.ts';
import { priceGround, priceRuns } from '../penalties.ts';
import { addGround, copyGround, type GroundPatch } from './ground-patch.ts';
import { inDetail, type Patch, PLAIN_FLAGS, plainColumnOf } from './plain-patch.ts';

/** A tile that is no plain, and the columns around it that must have places of their own. */
interface Detail extends TilePosition {
  readonly reach: ColumnRect;
}

/** Puts patches of ground into one agent type's bake, and keeps each plain as one wide place wherever it can be. */
export class GroundPlacer {
  /** How many columns from a site its moves can reach. */
  readonly linkReach: number;
  /** Told before places in a rectangle, or links that were found there, are replaced. */
  onReplace: (rect: ColumnRect) => void = () => {};
  private readonly borderReach: number;
  private readonly details = new TileMap<Detail>();

  /** No plain within the `kept` rectangles is made wide. */
  constructor(
    readonly bake: Bake,
    private readonly kept: () => Iterable<ColumnRect> = () => [],
  ) {
    this.linkReach = linkReachOf(bake);
    this.borderReach = Math.max(this.linkReach, bake.settings.blurCells + 1);
    if (bake.plains) for (const tile of bake.graph.tiles.all()) this.noteDetail(tile);
  }

  /** Replaces the ground of the patch's rectangle. `wanted` is as for `addGround`. */
  place(patch: Patch, isEdit: boolean, wanted?: Uint8Array): void {
    const { plains } = this.bake;
    const { rect } = patch;
    const position = tileOf(rect);
    const old = plains?.at(rect.startX, rect.startZ);
    const oldDetail = this.details.at(rect.startX, rect.startZ);
    if (old && !isWholeTile(rect)) this.setWide(old, false);
    if (old) plains?.delete(old);
    if (oldDetail) this.details.delete(oldDetail);
    this.clear(rect, isEdit);
    if (plains && 'plain' in patch && !wanted) {
      const tile = plains.add({ ...position, plain: patch.plain });
      this.fill(tile, this.mayBeWide(tile));
    } else {
      this.add('plain' in patch ? inDetail(patch) : patch, wanted);
    }
    for (const detail of [oldDetail, this.noteDetail(position)]) if (detail) this.reconsider(detail.reach);
  }

  /** Whether a tile that was edited in part may now be a plain, which only a job on all of it can settle. */
  looksPlain(position: TilePosition): boolean {
    if (!this.bake.plains) return false;
    const patch = copyGround(this.bake, rectOfTile(position));
    return patch.heights.length === TILE_COLUMNS && plainColumnOf(patch) !== undefined;
  }

  /** Makes the plains in a rectangle wide, or gives them all their places, as what is near them now asks. */
  reconsider(rect: ColumnRect): void {
    for (const tile of this.bake.plains?.within(rect) ?? []) this.setWide(tile, this.mayBeWide(tile));
  }

  private mayBeWide(tile: PlainTile): boolean {
    const rect = rectOfTile(tile);
    for (const kept of this.kept()) if (overlaps(kept, rect)) return false;
    return !this.details.within(widened(rect, this.borderReach)).some(({ reach }) => overlaps(reach, rect));
  }

  /** Gives undefined for a plain, for a tile with no places, and in a bake that keeps no plains. */
  private noteDetail(position: TilePosition): Detail | undefined {
    const { graph, plains } = this.bake;
    const [x, z] = [position.x * TILE_SIDE, position.z * TILE_SIDE];
    if (!plains || plains.at(x, z) || graph.tiles.columnAt(x, z) === NONE) return undefined;
    const rect = rectOfTile(position);
    let reach = widened(rect, 1);
    graph.forEachPlace(rect, (place) => {
      if ((graph.places.flags[place] & Place.Border) === 0) return;
      const [startX, startZ] = [graph.columnX(place), graph.columnZ(place)];
      reach = rectAround(reach, widened({ startX, startZ, endX: startX + 1, endZ: startZ + 1 }, this.borderReach));
    });
    return this.details.add({ x: position.x, z: position.z, reach });
  }

  private setWide(tile: PlainTile, isWide: boolean): void {
    const { graph } = this.bake;
    const rect = rectOfTile(tile);
    if (graph.isWide(graph.highestIn(rect.startX, rect.startZ)) === isWide) return;
    this.clear(rect, false);
    this.fill(tile, isWide);
  }

  private clear(rect: ColumnRect, isEdit: boolean): void {
    const { graph, cells } = this.bake;
    const sites = widened(rect, this.linkReach);
    this.onReplace(sites);
    if (isEdit || graph.tiles.columnAt(rect.startX, rect.startZ) !== NONE)
      removeLinksAcross(graph, rect, sites, isEdit);
    graph.removePlaces(rect);
    cells.clear(rect);
  }

  private fill(tile: PlainTile, isWide: boolean): void {
    if (isWide) this.addWidePlace(tile);
    else this.add(inDetail({ rect: rectOfTile(tile), plain: tile.plain }));
  }

  private add(patch: GroundPatch, wanted?: Uint8Array): void {
    addGround(this.bake, patch, wanted);
    priceGround(this.bake, patch.rect);
  }

  private addWidePlace(tile: PlainTile): void {
    const { bake } = this;
    const { graph, settings } = bake;
    const { height, surface, headroom, clearance } = tile.plain;
    const x = (tile.x + 0.5) * TILE_SIDE;
    const z = (tile.z + 0.5) * TILE_SIDE;
    const point = cellCentre(graph.layout, x, 0, z);
    point.y = height;
    const place = graph.addPlace(x, z, point, surface);
    const { places } = graph;
    graph.tiles.setWholeTile(places.column[place], place);
    places.flags[place] = PLAIN_FLAGS | Place.Wide;
    places.headroom[place] = headroom ?? Infinity;
    places.clearance[place] = clearance;
    places.penaltyAlongX[place] = 0;
    places.penalty[place] = 0;
    places.secondsPerMetre[place] = 1 / (settings.profile.runSpeed * surface.speed);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const beyond = columnBeyondTile(x, z, direction);
      const other = graph.closestIn(beyond.x, beyond.z, height, settings.profile.stepHeight);
      if (other !== NONE) graph.join(place, direction, other);
    }
    // The places around it may have lost their neighbours here.
    graph.forEachPlace(widened(rectOfTile(tile), 1), (each) => priceRuns(bake, each));
  }
}
