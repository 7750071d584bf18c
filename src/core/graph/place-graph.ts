import { clamp, set, type Vec3, vec3 } from '../vec3.ts';
import type { Surface } from '../world/probe.ts';
import {
  createLinks,
  createPlaces,
  createViaPoints,
  type Links,
  NONE,
  Place,
  type Places,
  type ViaPoints,
} from './graph-fields.ts';
import { GraphTiles, type TileFields } from './graph-tiles.ts';
import {
  boxOfCells,
  type ColumnRect,
  cellCentre,
  cellX,
  cellZ,
  DIRECTIONS,
  EVERYWHERE,
  type GridLayout,
  hasColumn,
  opposite,
  overlap,
} from './layout.ts';
import { type Fields, Table, type TablePatch } from './table.ts';
import { columnBeyondTile, columnInTile, rectOfTile, TILE_COLUMNS, WITHIN_TILE } from './tile-map.ts';

/** Plain data that makes a copy of a graph, or brings one up to date. */
export interface GraphPatch {
  surfaces: Surface[];
  moveNames: string[];
  places: TablePatch<Places>;
  links: TablePatch<Links>;
  viaPoints: TablePatch<ViaPoints>;
  tiles: TablePatch<TileFields>;
}

/** A place that can be kept across edits, which give its number to other places. */
export interface PlaceReference {
  readonly place: number;
  /** Of its tile, when the reference was made. */
  readonly generation: number;
}

export interface NewLink {
  move: string;
  from: number;
  to: number;
  cost: number;
  site: number;
  via: readonly Vec3[];
}

/** A place stores its surface in one byte, and a link its move. */
const MOST_SURFACES = 256;
const MOST_MOVES = 256;
/** Far more than any trajectory needs. A move that gives more has run away. */
export const MOST_VIA_POINTS = 256;

export function checkViaPoints(move: string, via: readonly Vec3[]): void {
  if (via.length <= MOST_VIA_POINTS) return;
  throw new RangeError(
    `The move "${move}" gave a link ${via.length} via points. A link has at most ${MOST_VIA_POINTS}.`,
  );
}

/** The standing places, the runs between neighbours, and the links of every other move: what a search walks. */
export class PlaceGraph {
  readonly tiles = new GraphTiles();
  readonly placeTable = new Table(createPlaces);
  readonly linkTable = new Table(createLinks);
  readonly places: Places = this.placeTable.fields;
  readonly links: Links = this.linkTable.fields;
  surfaces: Surface[] = [];
  moveNames: string[] = [];
  private readonly viaTable = new Table(createViaPoints);
  /** By the row of the tile. */
  private readonly linksBySiteTile: Array<Set<number>> = [];

  constructor(readonly layout: GridLayout) {}

  /** Place numbers are below this. After an edit some are not in use: their column is NONE. */
  get placeCount(): number {
    return this.placeTable.count;
  }

  get linkCount(): number {
    return this.linkTable.count;
  }

  /** The smallest rectangle that holds every place. It is measured each time. */
  get extent(): ColumnRect {
    const { startX, startZ, endX, endZ } = boxOfCells((add) =>
      this.forEachPlace(EVERYWHERE, (place) => add(this.columnX(place), 0, this.columnZ(place))),
    );
    return { startX, startZ, endX, endZ };
  }

  referenceTo(place: number): PlaceReference {
    return { place, generation: this.tiles.generationOf(this.places.column[place]) };
  }

  /** The place's number; NONE if its tile has been baked again since the reference was made. */
  placeOf({ place, generation }: PlaceReference): number {
    const column = this.places.column[place];
    return column !== NONE && this.tiles.generationOf(column) === generation ? place : NONE;
  }

  /** The highest place of a column; `places.nextBelow` leads to the others. */
  highestIn(x: number, z: number): number {
    const column = this.tiles.columnAt(x, z);
    return column === NONE ? NONE : this.tiles.highestPlace(column);
  }

  /** The place of a column whose height is closest to `y`, if it is within the tolerance. */
  closestIn(x: number, z: number, y: number, tolerance: number): number {
    let closest = NONE;
    let least = tolerance;
    for (let place = this.highestIn(x, z); place !== NONE; place = this.places.nextBelow[place]) {
      const difference = Math.abs(this.places.y[place] - y);
      if (difference > least) continue;
      closest = place;
      least = difference;
    }
    return closest;
  }

  placeAt(point: Vec3, tolerance: number): number {
    return this.closestIn(cellX(this.layout, point.x), cellZ(this.layout, point.z), point.y, tolerance);
  }

  pointOf(place: number, out: Vec3 = vec3()): Vec3 {
    return set(out, this.places.x[place], this.places.y[place], this.places.z[place]);
  }

  isWide(place: number): boolean {
    return (this.places.flags[place] & Place.Wide) !== 0;
  }

  /** The place's standing point. A wide place has one in each of its cells, and gives that nearest to `point`. */
  pointNear(place: number, point: Vec3, out: Vec3 = vec3()): Vec3 {
    if (!this.isWide(place)) return this.pointOf(place, out);
    const { layout } = this;
    const [startX, startZ] = [this.columnX(place) & ~WITHIN_TILE, this.columnZ(place) & ~WITHIN_TILE];
    const x = clamp(cellX(layout, point.x), startX, startX + WITHIN_TILE);
    const z = clamp(cellZ(layout, point.z), startZ, startZ + WITHIN_TILE);
    cellCentre(layout, x, 0, z, out).y = this.places.y[place];
    return out;
  }

  columnX(place: number): number {
    return this.tiles.columnX(this.places.column[place]);
  }

  columnZ(place: number): number {
    return this.tiles.columnZ(this.places.column[place]);
  }

  neighbour(place: number, direction: number): number {
    return this.places.neighbours[place * DIRECTIONS + direction];
  }

  viaOf(link: number): Vec3[] {
    const { point, next } = this.viaTable.fields;
    const via: Vec3[] = [];
    for (let row = this.links.firstVia[link]; row !== NONE; row = next[row]) {
      via.push(vec3(point[3 * row], point[3 * row + 1], point[3 * row + 2]));
    }
    return via;
  }

  /** Goes tile by tile, so the empty part of a rectangle costs nothing. A wide place is visited once. */
  forEachPlace(rect: ColumnRect, visit: (place: number) => void): void {
    const { tiles, places } = this;
    for (const tile of tiles.within(rect)) {
      const { startX, startZ, endX, endZ } = overlap(rectOfTile(tile), rect);
      const firstColumn = tile.row * TILE_COLUMNS;
      const first = tiles.highestPlace(firstColumn);
      if (first !== NONE && this.isWide(first)) {
        visit(first);
        continue;
      }
      for (let z = startZ; z < endZ; z++) {
        for (let x = startX; x < endX; x++) {
          let place = tiles.highestPlace(firstColumn + columnInTile(x, z));
          for (; place !== NONE; place = places.nextBelow[place]) visit(place);
        }
      }
    }
  }

  /** The baked links whose sites lie in the rectangle, oldest first in each tile. A patched copy knows of none. */
  linksFoundIn(rect: ColumnRect): number[] {
    const { tiles, links } = this;
    const found: number[] = [];
    for (const { row } of tiles.within(rect)) {
      for (const link of this.linksBySiteTile[row] ?? []) {
        if (hasColumn(rect, tiles.columnX(links.site[link]), tiles.columnZ(links.site[link]))) found.push(link);
      }
    }
    return found;
  }

  addPlace(columnX: number, columnZ: number, point: Vec3, surface: Surface): number {
    const surfaceIndex = this.surfaceIndex(surface);
    const column = this.tiles.openColumn(columnX, columnZ);
    const place = this.placeTable.add();
    const { places, tiles } = this;
    places.x[place] = point.x;
    places.y[place] = point.y;
    places.z[place] = point.z;
    places.surface[place] = surfaceIndex;
    places.column[place] = column;
    places.flags[place] = 0;
    places.firstLink[place] = NONE;
    for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) places.neighbours[at] = NONE;

    let above = NONE;
    let below = tiles.highestPlace(column);
    while (below !== NONE && places.y[below] > point.y) {
      above = below;
      below = places.nextBelow[below];
    }
    places.nextBelow[place] = below;
    if (above === NONE) tiles.setHighestPlace(column, place);
    else places.nextBelow[above] = place;
    return place;
  }

  /** Makes two places each other's neighbours. A wide place has just one in each direction, and takes no other. */
  join(place: number, direction: number, other: number): void {
    const { neighbours } = this.places;
    const back = opposite(direction);
    if (this.neighbour(other, back) !== NONE) return;
    if (this.isWide(other) && !this.isWide(place)) {
      const { x, z } = columnBeyondTile(this.columnX(other), this.columnZ(other), back);
      if (x !== this.columnX(place) || z !== this.columnZ(place)) return;
    }
    neighbours[place * DIRECTIONS + direction] = other;
    neighbours[other * DIRECTIONS + back] = place;
  }

  /** Links to and from these places, and those found from them, must be gone already. */
  removePlaces(rect: ColumnRect): void {
    const { places } = this;
    this.forEachPlace(rect, (place) => {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const neighbour = this.neighbour(place, direction);
        if (neighbour !== NONE) places.neighbours[neighbour * DIRECTIONS + opposite(direction)] = NONE;
      }
      if (this.isWide(place)) this.tiles.setWholeTile(places.column[place], NONE);
      else this.tiles.setHighestPlace(places.column[place], NONE);
      places.column[place] = NONE;
      this.placeTable.release(place);
    });
    for (const tile of this.tiles.within(rect)) this.tiles.renew(tile);
  }

  /** Gives the link's number. */
  addLink({ move, from, to, cost, site, via }: NewLink): number {
    checkViaPoints(move, via);
    const moveIndex = this.moveIndex(move);
    const link = this.linkTable.add();
    const { links, places } = this;
    links.move[link] = moveIndex;
    links.from[link] = from;
    links.to[link] = to;
    links.cost[link] = cost;
    links.site[link] = site;
    links.firstVia[link] = this.addViaPoints(via);
    links.next[link] = places.firstLink[from];
    places.firstLink[from] = link;
    this.placeTable.touch(from);
    if (site === NONE) return link;
    this.linksBySiteTile[this.tiles.rowOf(site)] ??= new Set();
    this.linksBySiteTile[this.tiles.rowOf(site)].add(link);
    return link;
  }

  removeLink(link: number): void {
    const { links, places } = this;
    const from = links.from[link];
    let before = places.firstLink[from];
    if (before === link) {
      places.firstLink[from] = links.next[link];
      this.placeTable.touch(from);
    } else {
      while (links.next[before] !== link) before = links.next[before];
      links.next[before] = links.next[link];
      this.linkTable.touch(before);
    }
    const { next } = this.viaTable.fields;
    for (let row = links.firstVia[link]; row !== NONE; row = next[row]) this.viaTable.release(row);
    this.linksBySiteTile[this.tiles.rowOf(links.site[link])]?.delete(link);
    links.from[link] = NONE;
    this.linkTable.release(link);
  }

  /** Gives back the room that growing left unused. */
  trim(): void {
    for (const table of [this.placeTable, this.linkTable, this.viaTable, this.tiles.table]) table.trim();
  }

  whole(): GraphPatch {
    return this.patchOf((table) => table.whole());
  }

  /** What has changed since the last call. The first call starts the record, and has nothing to tell. */
  takeChanges(): GraphPatch {
    return this.patchOf((table) => table.takeChanges());
  }

  apply(patch: GraphPatch): void {
    this.surfaces = patch.surfaces;
    this.moveNames = patch.moveNames;
    this.placeTable.apply(patch.places);
    this.linkTable.apply(patch.links);
    this.viaTable.apply(patch.viaPoints);
    this.tiles.apply(patch.tiles);
  }

  private patchOf(copyRows: <Shape extends Fields<Shape>>(table: Table<Shape>) => TablePatch<Shape>): GraphPatch {
    return {
      surfaces: [...this.surfaces],
      moveNames: [...this.moveNames],
      places: copyRows(this.placeTable),
      links: copyRows(this.linkTable),
      viaPoints: copyRows(this.viaTable),
      tiles: copyRows(this.tiles.table),
    };
  }

  private addViaPoints(via: readonly Vec3[]): number {
    return via.reduceRight((next, { x, y, z }) => {
      const row = this.viaTable.add();
      this.viaTable.fields.point.set([x, y, z], 3 * row);
      this.viaTable.fields.next[row] = next;
      return row;
    }, NONE);
  }

  private moveIndex(move: string): number {
    const known = this.moveNames.indexOf(move);
    if (known >= 0) return known;
    if (this.moveNames.length === MOST_MOVES) throw new RangeError(`A level has at most ${MOST_MOVES} kinds of move.`);
    return this.moveNames.push(move) - 1;
  }

  private surfaceIndex({ name, speed }: Surface): number {
    const { surfaces } = this;
    for (let index = 0; index < surfaces.length; index++) {
      if (surfaces[index].name === name && surfaces[index].speed === speed) return index;
    }
    if (surfaces.length === MOST_SURFACES) {
      throw new RangeError(`A level has at most ${MOST_SURFACES} kinds of ground. Use fewer different speeds.`);
    }
    return surfaces.push({ name, speed }) - 1;
  }
}
