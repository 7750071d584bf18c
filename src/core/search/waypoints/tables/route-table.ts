import { bytesOf, type FlatTable, NO_HOP } from './flat-table.ts';
import type { PocketPlan } from './pockets.ts';
import type { FreshTables } from './table-builder.ts';

const NONE = -1;

/**
 * Looks up the cheapest route between any two waypoints. A route between pockets leaves the first by one of its portals,
 * follows the top table, and enters the last by one of its portals.
 */
export class RouteTable {
  private readonly tables: FlatTable[] = [];
  private top: FlatTable;
  /** For each portal, the pockets that it joins. */
  private readonly pocketsAtPortal: number[][];
  /** Queries compare many starts for one goal, so each portal's way to the latest goal is kept. */
  private readonly portalGoal: Int32Array;
  private readonly portalCost: Float64Array;
  private readonly portalLastSlot: Int32Array;
  /** The slot of the portal by which the route that `cost` last priced leaves its pocket; NONE if it stays inside. */
  private firstSlot = NONE;
  /** A route is gathered here and copied once, which is faster than growing a new array. */
  private readonly hops: number[] = [];
  private hopCount = 0;

  constructor(
    readonly plan: PocketPlan,
    tables: FreshTables,
  ) {
    this.top = tables.top;
    this.portalGoal = new Int32Array(plan.portalCount);
    this.portalCost = new Float64Array(plan.portalCount);
    this.portalLastSlot = new Int32Array(plan.portalCount);
    this.pocketsAtPortal = Array.from({ length: plan.portalCount }, () => []);
    for (const [pocket, { portals }] of plan.pockets.entries()) {
      for (const portal of portals) this.pocketsAtPortal[portal].push(pocket);
    }
    this.replace(tables);
  }

  /** The memory that the tables take. */
  get bytes(): number {
    return this.tables.reduce((total, table) => total + bytesOf(table), bytesOf(this.top));
  }

  replace({ pockets, top }: FreshTables): void {
    for (const [pocket, table] of pockets) this.tables[pocket] = table;
    this.top = top;
    this.portalGoal.fill(NONE);
  }

  /** Infinite if there is no way. */
  cost(from: number, to: number): number {
    const { home, slot, pockets } = this.plan;
    const { size, cost } = this.tables[home[from]];
    const { portals } = pockets[home[from]];
    let best = home[from] === home[to] ? cost[slot[to] * size + slot[from]] : Number.POSITIVE_INFINITY;
    this.firstSlot = NONE;
    for (let portalSlot = 0; portalSlot < portals.length; portalSlot++) {
      const total = cost[portalSlot * size + slot[from]] + this.costFromPortal(portals[portalSlot], to);
      if (total >= best) continue;
      best = total;
      this.firstSlot = portalSlot;
    }
    return best;
  }

  /** The waypoints from `from` to `to`, both included; undefined if there is no way. */
  route(from: number, to: number): number[] | undefined {
    if (!this.chooseWay(from, to)) return undefined;
    const { home, slot, pockets } = this.plan;
    this.hops[0] = from;
    this.hopCount = 1;
    if (this.firstSlot === NONE) {
      this.walk(home[from], slot[from], slot[to]);
      return this.hops.slice(0, this.hopCount);
    }
    const firstPortal = pockets[home[from]].portals[this.firstSlot];
    const lastSlot = this.portalLastSlot[firstPortal];
    const lastPortal = pockets[home[to]].portals[lastSlot];
    this.walk(home[from], slot[from], this.firstSlot);
    for (let portal = firstPortal; portal !== lastPortal; ) {
      const nextPortal = this.top.next[lastPortal * this.top.size + portal];
      this.walkBetweenPortals(portal, nextPortal);
      portal = nextPortal;
    }
    this.walk(home[to], lastSlot, slot[to]);
    return this.hops.slice(0, this.hopCount);
  }

  /** Says whether there is one. A pocket without portals leaves no choice, so its costs need not be fetched. */
  private chooseWay(from: number, to: number): boolean {
    const { home, slot, pockets } = this.plan;
    if (pockets[home[from]].portals.length > 0) return this.cost(from, to) < Number.POSITIVE_INFINITY;
    const { size, next } = this.tables[home[from]];
    this.firstSlot = NONE;
    return home[from] === home[to] && next[slot[to] * size + slot[from]] !== NO_HOP;
  }

  private costFromPortal(portal: number, goal: number): number {
    if (this.portalGoal[portal] === goal) return this.portalCost[portal];
    const { home, slot, pockets } = this.plan;
    const { size, cost } = this.tables[home[goal]];
    const { portals } = pockets[home[goal]];
    let best = Number.POSITIVE_INFINITY;
    for (let portalSlot = 0; portalSlot < portals.length; portalSlot++) {
      const total = this.top.cost[portals[portalSlot] * this.top.size + portal] + cost[slot[goal] * size + portalSlot];
      if (total >= best) continue;
      best = total;
      this.portalLastSlot[portal] = portalSlot;
    }
    this.portalGoal[portal] = goal;
    this.portalCost[portal] = best;
    return best;
  }

  /** Two portals can share several pockets, of which the cheapest is meant. */
  private walkBetweenPortals(from: number, to: number): void {
    let best = { pocket: NONE, fromSlot: NONE, toSlot: NONE, cost: Number.POSITIVE_INFINITY };
    for (const pocket of this.pocketsAtPortal[from]) {
      const { portals } = this.plan.pockets[pocket];
      const toSlot = portals.indexOf(to);
      if (toSlot === NONE) continue;
      const fromSlot = portals.indexOf(from);
      const table = this.tables[pocket];
      const cost = table.cost[toSlot * table.size + fromSlot];
      if (cost < best.cost) best = { pocket, fromSlot, toSlot, cost };
    }
    this.walk(best.pocket, best.fromSlot, best.toSlot);
  }

  private walk(pocket: number, fromSlot: number, toSlot: number): void {
    const { members } = this.plan.pockets[pocket];
    const { size, next } = this.tables[pocket];
    const row = toSlot * size;
    const { hops } = this;
    let count = this.hopCount;
    for (let slot = fromSlot; slot !== toSlot; ) {
      slot = next[row + slot];
      hops[count++] = members[slot];
    }
    this.hopCount = count;
  }
}
