import { NONE } from './graph-fields.ts';
import { BY_RUNNING, type Part, type Parts } from './parts.ts';
import type { PlaceGraph } from './place-graph.ts';
import { isBarred, type Prices } from './zones.ts';

const MOST_REMEMBERED = 256;

/**
 * The stretches of ground that running joins within one zone, and the ways between them. This answers "can it be
 * reached?" without a search, at any prices. It holds until the graph or its zones change.
 */
export class Islands {
  /** For each island, its parts, how many cells they have, and its zone. */
  readonly partsOf: Part[][] = [];
  readonly sizes: number[] = [];
  readonly zoneOf: number[] = [];
  private readonly ofPart: Int32Array;
  /** For each island, those to which a way leads, each with the zones of those ways. */
  private readonly ways: Array<Map<number, Set<number>>>;
  private readonly reachable = new Map<string | number, Uint8Array>();
  private ofPlace: Int32Array | undefined;

  constructor(
    private readonly graph: PlaceGraph,
    private readonly parts: Parts,
  ) {
    this.ofPart = new Int32Array(parts.all.length).fill(NONE);
    for (const part of parts.all) if (part && this.ofPart[part.id] === NONE) this.fill(part);
    this.ways = this.partsOf.map((_, island) => this.waysFrom(island));
  }

  /** A place's island, or NONE for a row that is not in use. */
  of(place: number): number {
    const part = this.parts.idOf[place];
    return part >= 0 ? this.ofPart[part] : NONE;
  }

  /** The same for every place. It takes a pass over them all, so it is for surveys. */
  get islandOf(): Int32Array {
    this.ofPlace ??= new Int32Array(this.graph.placeCount).map((_, place) => this.of(place));
    return this.ofPlace;
  }

  canReach(from: number, to: number, prices?: Prices): boolean {
    return this.reachableFrom(from, prices)[this.of(to)] === 1;
  }

  /** For each island, 1 if it can be reached from the place. */
  reachableFrom(place: number, prices?: Prices): Uint8Array {
    const island = this.of(place);
    const key = prices ? `${island} ${prices.map((price) => +(price === Infinity)).join('')}` : island;
    const known = this.reachable.get(key);
    if (known) return known;
    const reached = spread((from) => this.exitsOf(from, prices), this.sizes.length, island);
    if (this.reachable.size === MOST_REMEMBERED) this.reachable.clear();
    this.reachable.set(key, reached);
    return reached;
  }

  /** For each island, 1 if the place can be reached from it. */
  leadingTo(place: number, prices?: Prices): Uint8Array {
    const { comesFrom } = this.connections(prices);
    return spread((island) => comesFrom[island], this.sizes.length, this.of(place));
  }

  /** For each island, those to which an open way leads, and those from which one comes. */
  connections(prices?: Prices): { leadsTo: number[][]; comesFrom: number[][] } {
    const leadsTo = this.sizes.map((_, island) => this.exitsOf(island, prices));
    const comesFrom = this.sizes.map((): number[] => []);
    for (const [island, exits] of leadsTo.entries()) for (const next of exits) comesFrom[next].push(island);
    return { leadsTo, comesFrom };
  }

  private exitsOf(island: number, prices: Prices | undefined): number[] {
    const exits: number[] = [];
    if (isBarred(prices, this.zoneOf[island])) return exits;
    for (const [next, zones] of this.ways[island]) {
      if (!isBarred(prices, this.zoneOf[next]) && [...zones].some((zone) => !isBarred(prices, zone))) exits.push(next);
    }
    return exits;
  }

  private fill(seed: Part): void {
    const island = this.partsOf.length;
    const members = [seed];
    let size = 0;
    this.ofPart[seed.id] = island;
    for (const part of members) {
      size += part.size;
      for (const { to, zone } of part.exits) {
        if (zone !== BY_RUNNING || to.zone !== seed.zone || this.ofPart[to.id] !== NONE) continue;
        this.ofPart[to.id] = island;
        members.push(to);
      }
    }
    this.partsOf.push(members);
    this.sizes.push(size);
    this.zoneOf.push(seed.zone);
  }

  private waysFrom(island: number): Map<number, Set<number>> {
    const ways = new Map<number, Set<number>>();
    for (const { exits } of this.partsOf[island]) {
      for (const { to, zone } of exits) {
        const next = this.ofPart[to.id];
        if (next !== island) ways.set(next, (ways.get(next) ?? new Set<number>()).add(zone));
      }
    }
    return ways;
  }
}

function spread(nextOf: (island: number) => number[], count: number, start: number): Uint8Array {
  const reached = new Uint8Array(count);
  const queue = start === NONE ? [] : [start];
  reached[start] = 1;
  for (const island of queue) {
    for (const next of nextOf(island)) {
      if (reached[next] === 0) queue.push(next);
      reached[next] = 1;
    }
  }
  return reached;
}
