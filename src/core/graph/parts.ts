import { withRoomFor } from '../typed-arrays.ts';
import { NONE } from './graph-fields.ts';
import { DIRECTIONS } from './layout.ts';
import type { GraphPatch, PlaceGraph } from './place-graph.ts';
import { TILE_COLUMNS } from './tile-map.ts';
import type { ZoneMap } from './zones.ts';

/** The places of one tile and one zone that running joins without leaving either. */
export interface Part {
  readonly id: number;
  /** Its tile's row. */
  readonly tile: number;
  readonly zone: number;
  readonly places: Int32Array;
  /** How many cells its places stand for. */
  readonly size: number;
  /** The list is replaced, never changed, so what is worked out from it can be kept by it. */
  exits: readonly Exit[];
  /** The parts that have an exit to this one. */
  readonly entrances: Set<Part>;
}

/** All the runs, or all the links of one zone, from one part to another. */
export interface Exit {
  readonly to: Part;
  /** The zone of the links, or `BY_RUNNING`. */
  readonly zone: number;
}

export const BY_RUNNING = -1;
/** Making a part takes about as long as this many of its places do. */
const WORK_OF_PART = 16;

/** The row of the tile that holds a place. */
export function tileOf({ places }: PlaceGraph, place: number): number {
  return Math.floor(places.column[place] / TILE_COLUMNS);
}

/** The coarse graph: the parts of every tile, and the exits between them. An edit costs only the tiles that it touches. */
export class Parts {
  /** By number, with holes. */
  readonly all: Array<Part | undefined> = [];
  /** For each place, its part's number and its position among that part's places. */
  idOf = new Int32Array(0);
  indexOf = new Int32Array(0);
  private readonly ofTile: Part[][] = [];
  private readonly freeIds: number[] = [];
  private readonly staleTiles = new Set<number>();
  /** What is left of a refresh that has paused. */
  private readonly undividedTiles = new Set<number>();
  private readonly lackingExits = new Set<Part>();
  private readonly filled: number[] = [];

  constructor(private readonly graph: PlaceGraph) {
    for (const { row } of graph.tiles.all()) this.staleTiles.add(row);
  }

  of(place: number): Part | undefined {
    const id = this.idOf[place];
    return id >= 0 ? this.all[id] : undefined;
  }

  /** Call once the graph has the patch. A link that goes changes the row that led to it, so its tile is found too. */
  noticePatch({ places, links, tiles }: GraphPatch): void {
    if (!tiles.rows) for (let row = 0; row < Math.max(tiles.count, this.ofTile.length); row++) this.staleTiles.add(row);
    for (const row of tiles.rows ?? []) this.staleTiles.add(row);
    for (const place of places.rows ?? []) this.noticePlace(place);
    for (const link of links.rows ?? []) this.noticeLink(link);
  }

  noticePlace(place: number): void {
    if (this.graph.places.column[place] >= 0) this.staleTiles.add(tileOf(this.graph, place));
  }

  noticeLink(link: number): void {
    this.noticePlace(this.graph.links.from[link]);
  }

  get isFresh(): boolean {
    return this.staleTiles.size + this.undividedTiles.size + this.lackingExits.size === 0;
  }

  /** Redoes the tiles that have changed, or stops after about `mostPlaces`. Read nothing until it is fresh. */
  refresh(zones: ZoneMap, mostPlaces = Infinity): void {
    if (this.isFresh) return;
    const { staleTiles, undividedTiles, lackingExits } = this;
    this.idOf = withRoomFor(this.graph.placeCount, this.idOf);
    this.indexOf = withRoomFor(this.graph.placeCount, this.indexOf);
    // All go before any comes back, since a place's row may have passed from one tile to another.
    for (const tile of staleTiles) {
      for (const part of this.ofTile[tile] ?? []) this.remove(part);
      this.ofTile[tile] = [];
      undividedTiles.add(tile);
    }
    staleTiles.clear();
    let left = mostPlaces;
    for (const tile of undividedTiles) {
      if (left <= 0) return;
      undividedTiles.delete(tile);
      this.ofTile[tile] = this.divide(tile, zones);
      for (const part of this.ofTile[tile]) {
        lackingExits.add(part);
        left -= part.places.length + WORK_OF_PART;
      }
    }
    for (const part of lackingExits) {
      if (left <= 0) return;
      lackingExits.delete(part);
      if (this.all[part.id] === part) this.setExits(part, this.findExits(part, zones));
      left -= part.places.length + WORK_OF_PART;
    }
  }

  private remove(part: Part): void {
    for (const place of part.places) if (this.idOf[place] === part.id) this.idOf[place] = NONE;
    for (const before of part.entrances) this.lackingExits.add(before);
    this.setExits(part, []);
    this.all[part.id] = undefined;
    this.freeIds.push(part.id);
  }

  private divide(tile: number, zones: ZoneMap): Part[] {
    const { graph, idOf } = this;
    const { nextBelow } = graph.places;
    const parts: Part[] = [];
    if (graph.tiles.generationOf(tile * TILE_COLUMNS) === NONE) return parts;
    for (let column = tile * TILE_COLUMNS; column < (tile + 1) * TILE_COLUMNS; column++) {
      for (let place = graph.tiles.highestPlace(column); place >= 0; place = nextBelow[place]) {
        if (idOf[place] === NONE) parts.push(this.fill(tile, zones, place));
        if (graph.isWide(place)) return parts;
      }
    }
    return parts;
  }

  private fill(tile: number, { ofPlace }: ZoneMap, seed: number): Part {
    const { graph, idOf, indexOf, filled } = this;
    const { neighbours, column } = graph.places;
    const id = this.freeIds.pop() ?? this.all.length;
    const zone = ofPlace[seed] ?? 0;
    const firstColumn = tile * TILE_COLUMNS;
    let count = 0;
    filled[count++] = seed;
    idOf[seed] = id;
    for (let index = 0; index < count; index++) {
      const place = filled[index];
      indexOf[place] = index;
      for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
        const next = neighbours[at];
        if (next === NONE || idOf[next] !== NONE || (ofPlace[next] ?? 0) !== zone) continue;
        if (column[next] < firstColumn || column[next] >= firstColumn + TILE_COLUMNS) continue;
        idOf[next] = id;
        filled[count++] = next;
      }
    }
    const places = new Int32Array(filled.slice(0, count));
    const size = graph.isWide(seed) ? TILE_COLUMNS : count;
    const part: Part = { id, tile, zone, places, size, exits: [], entrances: new Set() };
    this.all[id] = part;
    return part;
  }

  private findExits({ id, places }: Part, { ofLink }: ZoneMap): Exit[] {
    const { idOf } = this;
    const { neighbours, firstLink } = this.graph.places;
    const { links } = this.graph;
    const exits: Exit[] = [];
    for (let index = 0; index < places.length; index++) {
      const place = places[index];
      for (let at = place * DIRECTIONS; at < (place + 1) * DIRECTIONS; at++) {
        const next = neighbours[at];
        if (next !== NONE && idOf[next] !== id) addExit(exits, this.of(next), BY_RUNNING);
      }
      for (let link = firstLink[place]; link !== NONE; link = links.next[link]) {
        addExit(exits, this.of(links.to[link]), ofLink[link] ?? 0);
      }
    }
    return exits;
  }

  private setExits(part: Part, exits: readonly Exit[]): void {
    for (const { to } of part.exits) to.entrances.delete(part);
    for (const { to } of exits) to.entrances.add(part);
    part.exits = exits;
  }
}

/** A place has no part while the patch that brings it is still to come. That patch will redo this end too. */
function addExit(exits: Exit[], to: Part | undefined, zone: number): void {
  for (let index = exits.length - 1; index >= 0; index--)
    if (exits[index].to === to && exits[index].zone === zone) return;
  if (to) exits.push({ to, zone });
}
