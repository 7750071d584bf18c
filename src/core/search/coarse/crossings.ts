import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { Part, Parts } from '../../graph/parts.ts';
import type { PlaceGraph } from '../../graph/place-graph.ts';
import { MinHeap } from '../heap.ts';

const heap = new MinHeap();

/**
 * The best runs within a part, from each of its places to each of its stops: the places where gates begin or end.
 * Places and stops go by their positions in those lists.
 */
export class Crossings {
  /** Both go stop by stop, since a run is followed to one stop. */
  readonly seconds: Float32Array;
  /** The next place on the way. */
  readonly next: Uint16Array;
  private readonly placeCount: number;

  constructor(
    readonly part: Part,
    readonly stops: readonly number[],
  ) {
    this.placeCount = part.places.length;
    this.seconds = new Float32Array(part.places.length * stops.length);
    this.next = new Uint16Array(this.seconds.length);
  }

  secondsBetween(place: number, stop: number): number {
    return this.seconds[stop * this.placeCount + place];
  }

  /** Dijkstra's search from one stop. A run costs the same both ways. */
  measure(graph: PlaceGraph, { idOf, indexOf }: Parts, stop: number): void {
    const { seconds, next } = this;
    const { id, places } = this.part;
    const { neighbours, runCosts } = graph.places;
    const row = stop * places.length;
    seconds.fill(Infinity, row, row + places.length);
    seconds[row + indexOf[this.stops[stop]]] = 0;
    heap.push(indexOf[this.stops[stop]], 0);
    while (heap.size > 0) {
      const soFar = heap.lowestKey;
      const index = heap.pop();
      if (soFar > seconds[row + index]) continue;
      for (let at = places[index] * DIRECTIONS, end = at + DIRECTIONS; at < end; at++) {
        if (neighbours[at] === NONE || idOf[neighbours[at]] !== id) continue;
        const other = indexOf[neighbours[at]];
        const cost = Math.fround(soFar + runCosts[at]);
        if (cost >= seconds[row + other]) continue;
        seconds[row + other] = cost;
        next[row + other] = index;
        heap.push(other, cost);
      }
    }
  }
}
