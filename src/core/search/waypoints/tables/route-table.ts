import { bytesOf, type FlatTable, NO_HOP } from './flat-table.ts';
import type { PocketPlan } from './pockets.ts';
import type { FreshTables } from './table-builder.ts';

const NONE = -1;

/**
 * Looks up the cheapest route between any two waypoints. A route between pockets leaves the first by one of its doors,
 * follows the top table, and enters the last by one of its doors.
 */
export class RouteTable {
  private readonly tables: FlatTable[] = [];
  private top: FlatTable;
  /** For each door, the pockets that it joins. */
  private readonly pocketsAtDoor: number[][];
  /** Queries compare many starts for one goal, so each door's way to the latest goal is kept. */
  private readonly doorGoal: Int32Array;
  private readonly doorCost: Float64Array;
  private readonly doorLastSeat: Int32Array;
  /** The seat of the door by which the route that `cost` last priced leaves its pocket; NONE if it stays inside. */
  private firstSeat = NONE;
  /** A route is gathered here and copied once, which is faster than growing a new array. */
  private readonly hops: number[] = [];
  private hopCount = 0;

  constructor(
    readonly plan: PocketPlan,
    tables: FreshTables,
  ) {
    this.top = tables.top;
    this.doorGoal = new Int32Array(plan.doorCount);
    this.doorCost = new Float64Array(plan.doorCount);
    this.doorLastSeat = new Int32Array(plan.doorCount);
    this.pocketsAtDoor = Array.from({ length: plan.doorCount }, () => []);
    for (const [pocket, { doors }] of plan.pockets.entries()) {
      for (const door of doors) this.pocketsAtDoor[door].push(pocket);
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
    this.doorGoal.fill(NONE);
  }

  /** Infinite if there is no way. */
  cost(from: number, to: number): number {
    const { home, seat, pockets } = this.plan;
    const { size, cost } = this.tables[home[from]];
    const { doors } = pockets[home[from]];
    let best = home[from] === home[to] ? cost[seat[to] * size + seat[from]] : Number.POSITIVE_INFINITY;
    this.firstSeat = NONE;
    for (let doorSeat = 0; doorSeat < doors.length; doorSeat++) {
      const total = cost[doorSeat * size + seat[from]] + this.costFromDoor(doors[doorSeat], to);
      if (total >= best) continue;
      best = total;
      this.firstSeat = doorSeat;
    }
    return best;
  }

  /** The waypoints from `from` to `to`, both included; undefined if there is no way. */
  route(from: number, to: number): number[] | undefined {
    if (!this.chooseWay(from, to)) return undefined;
    const { home, seat, pockets } = this.plan;
    this.hops[0] = from;
    this.hopCount = 1;
    if (this.firstSeat === NONE) {
      this.walk(home[from], seat[from], seat[to]);
      return this.hops.slice(0, this.hopCount);
    }
    const firstDoor = pockets[home[from]].doors[this.firstSeat];
    const lastSeat = this.doorLastSeat[firstDoor];
    const lastDoor = pockets[home[to]].doors[lastSeat];
    this.walk(home[from], seat[from], this.firstSeat);
    for (let door = firstDoor; door !== lastDoor; ) {
      const nextDoor = this.top.next[lastDoor * this.top.size + door];
      this.walkBetweenDoors(door, nextDoor);
      door = nextDoor;
    }
    this.walk(home[to], lastSeat, seat[to]);
    return this.hops.slice(0, this.hopCount);
  }

  /** Says whether there is one. A pocket without doors leaves no choice, so its costs need not be fetched. */
  private chooseWay(from: number, to: number): boolean {
    const { home, seat, pockets } = this.plan;
    if (pockets[home[from]].doors.length > 0) return this.cost(from, to) < Number.POSITIVE_INFINITY;
    const { size, next } = this.tables[home[from]];
    this.firstSeat = NONE;
    return home[from] === home[to] && next[seat[to] * size + seat[from]] !== NO_HOP;
  }

  private costFromDoor(door: number, goal: number): number {
    if (this.doorGoal[door] === goal) return this.doorCost[door];
    const { home, seat, pockets } = this.plan;
    const { size, cost } = this.tables[home[goal]];
    const { doors } = pockets[home[goal]];
    let best = Number.POSITIVE_INFINITY;
    for (let doorSeat = 0; doorSeat < doors.length; doorSeat++) {
      const total = this.top.cost[doors[doorSeat] * this.top.size + door] + cost[seat[goal] * size + doorSeat];
      if (total >= best) continue;
      best = total;
      this.doorLastSeat[door] = doorSeat;
    }
    this.doorGoal[door] = goal;
    this.doorCost[door] = best;
    return best;
  }

  /** Two doors can share several pockets, of which the cheapest is meant. */
  private walkBetweenDoors(from: number, to: number): void {
    let best = { pocket: NONE, fromSeat: NONE, toSeat: NONE, cost: Number.POSITIVE_INFINITY };
    for (const pocket of this.pocketsAtDoor[from]) {
      const { doors } = this.plan.pockets[pocket];
      const toSeat = doors.indexOf(to);
      if (toSeat === NONE) continue;
      const fromSeat = doors.indexOf(from);
      const table = this.tables[pocket];
      const cost = table.cost[toSeat * table.size + fromSeat];
      if (cost < best.cost) best = { pocket, fromSeat, toSeat, cost };
    }
    this.walk(best.pocket, best.fromSeat, best.toSeat);
  }

  private walk(pocket: number, fromSeat: number, toSeat: number): void {
    const { members } = this.plan.pockets[pocket];
    const { size, next } = this.tables[pocket];
    const row = toSeat * size;
    const { hops } = this;
    let count = this.hopCount;
    for (let seat = fromSeat; seat !== toSeat; ) {
      seat = next[row + seat];
      hops[count++] = members[seat];
    }
    this.hopCount = count;
  }
}
