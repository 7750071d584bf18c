import type { Task } from '../../../task.ts';
import { findClusters } from './clusters.ts';
import { type Edge, type Edges, packEdges } from './edges.ts';
import { buildFlatTable, type FlatTable } from './flat-table.ts';
import { type PocketPlan, planPockets } from './pockets.ts';

/** The tables that a build or a change produced. */
export interface FreshTables {
  /** By pocket number. */
  readonly pockets: ReadonlyMap<number, FlatTable>;
  /** Between all portals. */
  readonly top: FlatTable;
}

/** Builds the tables of one network, and rebuilds those that a change touches. This is the worker's half. */
export class TableBuilder {
  readonly plan: PocketPlan;
  private readonly linksByPocket: number[][];
  /** For each pocket, the ways through it from portal to portal: the edges of the top level. */
  private readonly throughWays: Edge[][] = [];

  constructor(
    private readonly edges: Edges,
    useSubNetworks: boolean,
  ) {
    this.plan = planPockets(edges, findClusters(edges), useSubNetworks);
    this.linksByPocket = this.plan.pockets.map(() => []);
    for (const [link, pocket] of this.plan.pocketOfLink.entries()) this.linksByPocket[pocket].push(link);
  }

  buildAll(): Task<FreshTables> {
    return this.rebuild(this.plan.pockets.keys());
  }

  /** Takes the new costs by link number. */
  change(costs: ReadonlyMap<number, number>): Task<FreshTables> {
    for (const [link, cost] of costs) this.edges.cost[link] = cost;
    return this.rebuild(new Set(Array.from(costs.keys(), (link) => this.plan.pocketOfLink[link])));
  }

  private *rebuild(pocketNumbers: Iterable<number>): Task<FreshTables> {
    const pockets = new Map<number, FlatTable>();
    for (const pocket of pocketNumbers) {
      const table = yield* buildFlatTable(this.edgesOf(pocket));
      pockets.set(pocket, table);
      this.throughWays[pocket] = throughWaysOf(table, this.plan.pockets[pocket].portals);
    }
    return { pockets, top: yield* buildFlatTable(packEdges(this.plan.portalCount, this.throughWays.flat())) };
  }

  private edgesOf(pocket: number): Edges {
    const { from, to, cost } = this.edges;
    const { members } = this.plan.pockets[pocket];
    const slots = new Map(Array.from(members, (waypoint, slot) => [waypoint, slot]));
    const slotOf = (waypoint: number): number => slots.get(waypoint) ?? 0;
    const local = (link: number): Edge => ({ from: slotOf(from[link]), to: slotOf(to[link]), cost: cost[link] });
    return packEdges(members.length, this.linksByPocket[pocket].map(local));
  }
}

/** A way that passes a third portal is left out, since the top level can put it together from its two halves. */
function throughWaysOf({ size, cost, next }: FlatTable, portals: Int32Array): Edge[] {
  const ways: Edge[] = [];
  for (let to = 0; to < portals.length; to++) {
    const row = to * size;
    for (let from = 0; from < portals.length; from++) {
      if (from === to || cost[row + from] === Number.POSITIVE_INFINITY) continue;
      let hop = next[row + from];
      while (hop >= portals.length) hop = next[row + hop];
      if (hop === to) ways.push({ from: portals[from], to: portals[to], cost: cost[row + from] });
    }
  }
  return ways;
}
