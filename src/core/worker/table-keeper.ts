import type { WaypointGraph } from '../search/waypoints/graph.ts';
import { packEdges } from '../search/waypoints/tables/edges.ts';
import { RouteTable } from '../search/waypoints/tables/route-table.ts';
import type { NavService, PendingRequest } from './nav-service.ts';

let networksSoFar = 0;
/** Tables that have failed this often, as when they are too large, are done without. */
const MOST_TRIES = 3;

/** Has the worker build a graph's tables and keep them up to date, with one request in flight at a time. */
export class TableKeeper {
  /** The latest tables, which may lag behind the links. Undefined until the first have come. */
  table: RouteTable | undefined;
  private readonly network = networksSoFar++;
  private readonly unsentCosts = new Map<number, number>();
  private readonly stopLoading: () => void;
  private request: PendingRequest | undefined;
  private tries = 0;

  constructor(
    private readonly service: NavService,
    private readonly graph: WaypointGraph,
    private readonly useSubNetworks: boolean,
  ) {
    this.stopLoading = service.keepLoaded(() => this.build());
  }

  /** The tables, unless the worker is still busy with them. */
  get current(): RouteTable | undefined {
    return this.request ? undefined : this.table;
  }

  /** Takes the new costs by link number. */
  change(costs: ReadonlyMap<number, number>): void {
    for (const [link, cost] of costs) this.unsentCosts.set(link, cost);
    if (!this.request) this.sendChanges();
  }

  dispose(): void {
    this.stopLoading();
    this.request?.cancel();
    this.service.call('waypoints', 'forget', { network: this.network });
  }

  private build(): void {
    const { network, graph, useSubNetworks } = this;
    if (++this.tries > MOST_TRIES) return;
    this.unsentCosts.clear();
    const request = { network, edges: packEdges(graph.points.length, graph.links), useSubNetworks };
    this.request = this.service.call('waypoints', 'build', request, ({ plan, tables }) => {
      this.table = new RouteTable(plan, tables);
      this.tries = 0;
      this.onAnswered();
    });
  }

  private onAnswered(): void {
    this.request = undefined;
    this.sendChanges();
  }

  private sendChanges(): void {
    if (this.unsentCosts.size === 0) return;
    const request = { network: this.network, costs: new Map(this.unsentCosts) };
    this.unsentCosts.clear();
    this.request = this.service.call('waypoints', 'change', request, (tables) => {
      this.table?.replace(tables);
      this.onAnswered();
    });
  }
}
