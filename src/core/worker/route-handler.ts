import type { GridLayout } from '../graph/layout.ts';
import { type GraphPatch, PlaceGraph } from '../graph/place-graph.ts';
import { NO_ZONES, type PackedZones, type Prices, unpackZones } from '../graph/zones.ts';
import type { ChaseField } from '../search/routes/chase-field.ts';
import type { SpaceExtension } from '../search/routes/place-space.ts';
import type { Route, RouteRequest } from '../search/routes/route.ts';
import { RouteFinder } from '../search/routes/route-finder.ts';
import type { Task } from '../task.ts';

/** By name, what a request's `extension` adds to its search. */
export type Extensions = Record<string, (graph: PlaceGraph, request: RouteRequest) => SpaceExtension>;

interface ForType {
  /** The name of the agent type. */
  type: string;
}

/** The worker's copy of each agent type's graph, and the searches on it. */
export class RouteHandler {
  private readonly finders = new Map<string, RouteFinder>();

  constructor(private readonly extensions: Extensions = {}) {}

  /** The graph is empty until its first patch. */
  load({ type, layout, runSpeed }: ForType & { layout: GridLayout; runSpeed: number }): void {
    this.finders.set(type, new RouteFinder(new PlaceGraph(layout), runSpeed, unpackZones(NO_ZONES, 0, 0)));
  }

  patch({ type, graph, zones }: ForType & { graph: GraphPatch | undefined; zones: PackedZones }): void {
    const finder = this.finderOf(type);
    if (graph) {
      finder.graph.apply(graph);
      finder.noticeEdit();
    }
    finder.setZones(unpackZones(zones, finder.graph.placeCount, finder.graph.linkCount));
  }

  route(request: ForType & RouteRequest): Task<Route> {
    const finder = this.finderOf(request.type);
    const extension = request.extension === undefined ? undefined : this.extensions[request.extension];
    return finder.route(request, extension?.(finder.graph, request));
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
