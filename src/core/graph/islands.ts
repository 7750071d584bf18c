import { NONE } from './graph-fields.ts';
import { DIRECTIONS } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';
import { isBarred, NO_ZONES, type Prices, unpackZones, type ZoneMap } from './zones.ts';

const MOST_REMEMBERED = 256;
/** A way between two islands that lies in no zone. */
const ALWAYS_OPEN = 0;

/**
 * The stretches of ground that running joins within one zone, and the ways between them. This answers "can it be
 * reached?" without a search, at any prices. It holds until the graph or its zones change.
 */
export class Islands {
  /** For each place its island, or NONE for a row that is not in use. */
  readonly islandOf: Int32Array;
  /** For each island, how many places it has, and its zone. */
  readonly sizes: number[] = [];
  readonly zoneOf: number[] = [];
  /** For each island, those to which a way leads, each with the zones of those ways. */
  private readonly ways: Array<Map<number, Set<number>>> = [];
  private readonly reachable = new Map<string, Uint8Array>();

  constructor(graph: PlaceGraph, zones: ZoneMap = unpackZones(NO_ZONES, graph.placeCount, graph.linkCount)) {
    this.islandOf = new Int32Array(graph.placeCount).fill(NONE);
    const stack = new Int32Array(graph.placeCount);
    for (let place = 0; place < graph.placeCount; place++) {
      if (this.islandOf[place] === NONE && graph.places.column[place] !== NONE) this.fill(graph, zones, place, stack);
    }
    const { from, to } = graph.links;
    for (let link = 0; link < graph.linkCount; link++) {
      if (from[link] === NONE) continue;
      this.addWay(this.islandOf[from[link]], this.islandOf[to[link]], zones.ofLink[link] ?? ALWAYS_OPEN);
    }
  }

  canReach(from: number, to: number, prices?: Prices): boolean {
    return this.reachableFrom(from, prices)[this.islandOf[to]] === 1;
  }

  /** For each island, 1 if it can be reached from the place. */
  reachableFrom(place: number, prices?: Prices): Uint8Array {
    const island = this.islandOf[place];
    const key = `${island} ${prices?.map((price) => +(price === Infinity)).join('')}`;
    const reached = this.reachable.get(key) ?? spread((from) => this.exitsOf(from, prices), this.sizes.length, island);
    if (this.reachable.size === MOST_REMEMBERED) this.reachable.clear();
    this.reachable.set(key, reached);
    return reached;
  }

  /** For each island, 1 if the place can be reached from it. */
  leadingTo(place: number, prices?: Prices): Uint8Array {
    const { comesFrom } = this.connections(prices);
    return spread((island) => comesFrom[island], this.sizes.length, this.islandOf[place]);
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

  private addWay(from: number, to: number, zone: number): void {
    if (from === to) return;
    const zones = this.ways[from].get(to) ?? new Set<number>();
    this.ways[from].set(to, zones.add(zone));
  }

  private fill(graph: PlaceGraph, { ofPlace }: ZoneMap, seed: number, stack: Int32Array): void {
    const { islandOf } = this;
    const { neighbours } = graph.places;
    const island = this.ways.push(new Map()) - 1;
    const zone = ofPlace[seed];
    let size = 0;
    let depth = 0;
    stack[depth++] = seed;
    islandOf[seed] = island;
    for (; depth > 0; size++) {
      const first = stack[--depth] * DIRECTIONS;
      for (let at = first; at < first + DIRECTIONS; at++) {
        const neighbour = neighbours[at];
        if (neighbour === NONE || islandOf[neighbour] === island) continue;
        if (islandOf[neighbour] !== NONE) {
          this.addWay(island, islandOf[neighbour], ALWAYS_OPEN);
          this.addWay(islandOf[neighbour], island, ALWAYS_OPEN);
        } else if (ofPlace[neighbour] === zone) {
          islandOf[neighbour] = island;
          stack[depth++] = neighbour;
        }
      }
    }
    this.sizes.push(size);
    this.zoneOf.push(zone);
  }
}

function spread(nextOf: (island: number) => number[], count: number, start: number): Uint8Array {
  const reached = new Uint8Array(count);
  const queue = [start];
  reached[start] = 1;
  for (const island of queue) {
    for (const next of nextOf(island)) {
      if (reached[next] === 0) queue.push(next);
      reached[next] = 1;
    }
  }
  return reached;
}
