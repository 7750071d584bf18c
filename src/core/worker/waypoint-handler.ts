import type { Edges } from '../search/waypoints/tables/edges.ts';
import type { PocketPlan } from '../search/waypoints/tables/pockets.ts';
import { type FreshTables, TableBuilder } from '../search/waypoints/tables/table-builder.ts';
import type { Task } from '../task.ts';

export interface BuildRequest {
  network: number;
  edges: Edges;
  useSubNetworks: boolean;
}

export interface ChangeRequest {
  network: number;
  /** New costs, by link number. */
  costs: ReadonlyMap<number, number>;
}

/** Fills the route tables of waypoint networks, in the worker. */
export class WaypointHandler {
  private readonly builders = new Map<number, TableBuilder>();

  *build({ network, edges, useSubNetworks }: BuildRequest): Task<{ plan: PocketPlan; tables: FreshTables }> {
    const builder = new TableBuilder(edges, useSubNetworks);
    this.builders.set(network, builder);
    return { plan: builder.plan, tables: yield* builder.buildAll() };
  }

  change({ network, costs }: ChangeRequest): Task<FreshTables> {
    const builder = this.builders.get(network);
    if (!builder) throw new Error(`Waypoint network ${network} was changed before it was built.`);
    return builder.change(costs);
  }

  forget({ network }: { network: number }): void {
    this.builders.delete(network);
  }
}
