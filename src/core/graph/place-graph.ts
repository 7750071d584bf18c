import { set, type Vec3, vec3 } from '../vec3.ts';
import type { Surface } from '../world/probe.ts';
import {
  createLinks,
  createPlaces,
  createViaPoints,
  type Links,
  NONE,
  type Places,
  type ViaPoints,
} from './graph-fields.ts';
import { type ColumnRect, cellX, cellZ, columnAt, DIRECTIONS, type GridLayout, opposite } from './layout.ts';
import { type Fields, Table, type TablePatch } from './table.ts';

/** Plain data that makes a copy of a graph, or brings one up to date. */
export interface GraphPatch {
  surfaces: Surface[];
  moveNames: string[];
  places: TablePatch<Places>;
  links: TablePatch<Links>;
  viaPoints: TablePatch<ViaPoints>;
  columns: TablePatch<Columns>;
}

interface Columns {
  highestPlace: Int32Array;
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

/** The standing places, the runs between neighbours, and the links of every other move: what a search walks. */
export class PlaceGraph {
  readonly placeTable = new Table(createPlaces);
  readonly linkTable = new Table(createLinks);
  readonly places: Places = this.placeTable.fields;
  readonly links: Links = this.linkTable.fields;
  surfaces: Surface[] = [];
  moveNames: string[] = [];
  private readonly viaTable = new Table(createViaPoints);
  private readonly columnTable = new Table<Columns>((rows) => ({ highestPlace: new Int32Array(rows) }));
  private readonly columns = this.columnTable.fields;

  constructor(readonly layout: GridLayout) {
    const count = layout.sizeX * layout.sizeZ;
    this.columnTable.apply({ count, values: { highestPlace: new Int32Array(count).fill(NONE) } });
  }

  /** Place numbers are below this. After an edit some are not in use: their column is NONE. */
  get placeCount(): number {
    return this.placeTable.count;
  }

  get linkCount(): number {
    return this.linkTable.count;
  }

  /** The highest place of a column; `places.nextBelow` leads to the others. */
  highestIn(x: number, z: number): number {
    const column = columnAt(this.layout, x, z);
    return column === NONE ? NONE : this.columns.highestPlace[column];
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

  columnX(place: number): number {
    return this.places.column[place] % this.layout.sizeX;
  }

  columnZ(place: number): number {
    return Math.floor(this.places.column[place] / this.layout.sizeX);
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

  forEachPlace(rect: ColumnRect, visit: (place: number) => void): void {
    for (let z = rect.startZ; z < rect.endZ; z++) {
      for (let x = rect.startX; x < rect.endX; x++) {
        for (let place = this.highestIn(x, z); place !== NONE; place = this.places.nextBelow[place]) visit(place);
      }
    }
  }

  addPlace(column: number, point: Vec3, surface: Surface): number {
    const place = this.placeTable.add();
    const { places, columns } = this;
    places.x[place] = point.x;
    places.y[place] = point.y;
    places.z[place] = point.z;
    places.surface[place] = this.surfaceIndex(surface);
    places.column[place] = column;
    places.firstLink[place] = NONE;
    places.neighbours.fill(NONE, place * DIRECTIONS, (place + 1) * DIRECTIONS);

    let above = NONE;
    let below = columns.highestPlace[column];
    while (below !== NONE && places.y[below] > point.y) {
      above = below;
      below = places.nextBelow[below];
    }
    places.nextBelow[place] = below;
    if (above === NONE) columns.highestPlace[column] = place;
    else places.nextBelow[above] = place;
    this.columnTable.touch(column);
    return place;
  }

  /** Links to and from these places must be gone already. */
  removePlaces(rect: ColumnRect): void {
    const { places } = this;
    this.forEachPlace(rect, (place) => {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const neighbour = this.neighbour(place, direction);
        if (neighbour !== NONE) places.neighbours[neighbour * DIRECTIONS + opposite(direction)] = NONE;
      }
      this.columns.highestPlace[places.column[place]] = NONE;
      this.columnTable.touch(places.column[place]);
      places.column[place] = NONE;
      this.placeTable.release(place);
    });
  }

  /** Gives the link's number. */
  addLink({ move, from, to, cost, site, via }: NewLink): number {
    if (via.length > MOST_VIA_POINTS) {
      throw new RangeError(
        `The move "${move}" gave a link ${via.length} via points. A link has at most ${MOST_VIA_POINTS}.`,
      );
    }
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
    links.from[link] = NONE;
    this.linkTable.release(link);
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
    this.columnTable.apply(patch.columns);
  }

  private patchOf(copyRows: <Shape extends Fields<Shape>>(table: Table<Shape>) => TablePatch<Shape>): GraphPatch {
    return {
      surfaces: [...this.surfaces],
      moveNames: [...this.moveNames],
      places: copyRows(this.placeTable),
      links: copyRows(this.linkTable),
      viaPoints: copyRows(this.viaTable),
      columns: copyRows(this.columnTable),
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
    const known = this.surfaces.findIndex((surface) => surface.name === name && surface.speed === speed);
    if (known >= 0) return known;
    if (this.surfaces.length === MOST_SURFACES) {
      throw new RangeError(`A level has at most ${MOST_SURFACES} kinds of ground. Use fewer different speeds.`);
    }
    return this.surfaces.push({ name, speed }) - 1;
  }
}
