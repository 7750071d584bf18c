import type { GridLayout } from '../graph/layout.ts';
import { type GraphPatch, PlaceGraph } from '../graph/place-graph.ts';
import type { PackedZones, Prices } from '../graph/zones.ts';
import type { DigSite } from '../search/dig/dig-site.ts';
import type { ChaseField } from '../search/routes/chase-field.ts';
import type { Route, RouteRequest } from '../search/routes/route.ts';
import { RouteFinder } from '../search/routes/route-finder.ts';
import type { Task } from '../task.ts';

interface ForType {
  /** The name of the agent type. */
  type: string;
}

/** The worker's copy of each agent type's graph, and the searches on it. */
export class RouteHandler {
  private readonly finders = new Map<string, RouteFinder>();

  constructor(private readonly sites: ReadonlyMap<number, DigSite> = new Map()) {}

  /** The graph is empty until its first patch. */
  load({ type, layout, runSpeed }: ForType & { layout: GridLayout; runSpeed: number }): void {
    this.finders.set(type, new RouteFinder(new PlaceGraph(layout), runSpeed));
  }

  patch({ type, graph, zones }: ForType & { graph: GraphPatch | undefined; zones: PackedZones }): void {
    const finder = this.finderOf(type);
    if (graph) finder.graph.apply(graph);
    finder.noticeEdit(graph, zones);
  }

  route(request: ForType & RouteRequest): Task<Route> {
    return this.finderOf(request.type).route(request, request.digger && [...this.sites.values()]);
  }

  chaseField({ type, goal, prices }: ForType & { goal: number; prices: Prices | undefined }): Task<ChaseField> {
    return this.finderOf(type).chaseField(goal, prices);
  }

  private finderOf(type: string): RouteFinder {
    const finder = this.finders.get(type);
    if (!finder) throw new Error(`No level has been loaded for the agent type "${type}".`);
    return finder;
  }
}
