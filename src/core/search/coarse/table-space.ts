import type { LandmarkBounds } from '../landmarks.ts';
import { type PlaceSpace, RUN_EDGE } from '../routes/place-space.ts';
import { emptyTrail, type Trail } from '../routes/trail.ts';
import type { SearchSpace, SteppedSearch } from '../stepped-search.ts';
import type { Crossings } from './crossings.ts';
import type { GateTable, MeasuredPart } from './gate-table.ts';
import { secondsThrough } from './rough-space.ts';

/** The table of gates, as one search sees it: with its prices, and with two more nodes for the ends of its trip. */
export class TableSpace implements SearchSpace {
  readonly nodeCount: number;
  readonly startNode: number;
  readonly goalNode: number;
  private readonly first: MeasuredPart;
  private readonly last: MeasuredPart;
  private readonly lastId: number;
  /** The goal's position in its part. */
  private readonly goalIndex: number;
  private readonly bounds: LandmarkBounds | undefined;

  constructor(
    private readonly table: GateTable,
    private readonly fine: PlaceSpace,
    private readonly start: number,
    goal: number,
  ) {
    const { idOf, indexOf } = table.parts;
    this.startNode = table.gates.length;
    this.goalNode = this.startNode + 1;
    this.nodeCount = this.goalNode + 1;
    this.first = table.measured[idOf[start]];
    this.lastId = idOf[goal];
    this.last = table.measured[this.lastId];
    this.goalIndex = indexOf[goal];
    this.bounds = this.boundsToGoal();
  }

  estimate(node: number): number {
    if (node >= this.startNode) return 0;
    const { fine, table, bounds } = this;
    const straight = fine.secondsFrom(table.x[node], table.z[node]);
    return fine.lowestPrice * (bounds ? Math.max(straight, bounds.from(node)) : straight);
  }

  expand(node: number, search: SteppedSearch): void {
    const { table, fine } = this;
    if (node === this.startNode) {
      this.expandAtPrices(this.first, this.start, search);
      return;
    }
    const { firstEdge, partOf } = table;
    if (fine.priced) this.expandAtPrices(table.measured[partOf[node]], table.gates[node].to, search);
    else search.reachAll(table.edgeTo, table.edgeSeconds, firstEdge[node], firstEdge[node + 1], 0, RUN_EDGE);
    if (partOf[node] !== this.lastId) return;
    const seconds = this.last.crossings.secondsBetween(this.goalIndex, table.stopOf[node]);
    search.reach(this.goalNode, seconds * this.priceAt(table.gates[node].to), RUN_EDGE);
  }

  /** The way that a search has found, place by place. */
  trailOf(search: SteppedSearch): Trail {
    const { gates, measured, partOf, stopOf } = this.table;
    const path = search.pathTo(this.goalNode);
    const trail = emptyTrail();
    trail.add(this.start, 0, RUN_EDGE);
    let part = this.first;
    for (let leg = 1; leg < path.length - 1; leg++) {
      const gate = path[leg];
      this.addRunToStop(trail, part.crossings, part.exitStops[gate - part.firstGate]);
      trail.add(gates[gate].to, search.costOf(gate), gates[gate].edge);
      part = measured[partOf[gate]];
    }
    this.addRunToGoal(trail, stopOf[path[path.length - 2]]);
    return trail;
  }

  private boundsToGoal(): LandmarkBounds | undefined {
    const { table, goalIndex, first } = this;
    const { crossings, entrances, entranceStops, exits, exitStops } = this.last;
    if (!table.landmarks || first.exits.length === 0) return undefined;
    const costsIn = entranceStops.map((stop) => crossings.secondsBetween(goalIndex, stop));
    const costsOut = exitStops.map(
      (stop, exit) => crossings.secondsBetween(goalIndex, stop) + table.seconds[exits[exit]],
    );
    return table.landmarks.towards(
      first.firstGate,
      { nodes: entrances, costs: costsIn },
      { nodes: exits, costs: costsOut },
    );
  }

  private expandAtPrices(
    { crossings, exitStops, firstGate }: MeasuredPart,
    place: number,
    search: SteppedSearch,
  ): void {
    const { table, fine } = this;
    const price = this.priceAt(place);
    const index = table.parts.indexOf[place];
    for (let exit = 0; exit < exitStops.length; exit++) {
      const gate = firstGate + exit;
      let through = table.seconds[gate];
      if (fine.priced) through = secondsThrough(fine, table.gates[gate].to, table.gates[gate].edge, through, price);
      const seconds = crossings.secondsBetween(index, exitStops[exit]) * price + through;
      if (seconds < Infinity) search.reach(gate, seconds, RUN_EDGE);
    }
  }

  private priceAt(place: number): number {
    return this.fine.priced ? this.fine.priced.ofPlace(place) : 1;
  }

  private addRunToStop(trail: Trail, crossings: Crossings, stop: number): void {
    const { next, stops } = crossings;
    const { places } = crossings.part;
    const from = trail.end;
    const price = this.priceAt(from);
    let index = this.table.parts.indexOf[from];
    const costAtStop = trail.cost + crossings.secondsBetween(index, stop) * price;
    while (places[index] !== stops[stop]) {
      index = next[stop * places.length + index];
      trail.add(places[index], costAtStop - crossings.secondsBetween(index, stop) * price, RUN_EDGE);
    }
  }

  /** From the stop at the trail's end. The crossings lead the other way, so the new places are turned round. */
  private addRunToGoal(trail: Trail, stop: number): void {
    const { crossings } = this.last;
    const { next, stops } = crossings;
    const { places } = crossings.part;
    const costAtStop = trail.cost;
    const price = this.priceAt(stops[stop]);
    const first = trail.length;
    for (let index = this.goalIndex; places[index] !== stops[stop]; index = next[stop * places.length + index]) {
      trail.add(places[index], costAtStop + crossings.secondsBetween(index, stop) * price, RUN_EDGE);
    }
    trail.reverseFrom(first);
  }
}
