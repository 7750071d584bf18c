import type { GridLayout } from '../graph/layout.ts';
import { type GraphPatch, PlaceGraph } from '../graph/place-graph.ts';
import type { SpaceExtension } from '../search/routes/place-space.ts';
import { Planner } from '../search/routes/planner.ts';
import type { Route, RouteRequest } from '../search/routes/route.ts';
import type { Task } from '../task.ts';

/** By name, what a request's `extension` adds to its search. */
export type Extensions = Record<string, (graph: PlaceGraph, request: RouteRequest) => SpaceExtension>;

/** The worker's copy of the place graph, and the searches on it. */
export class RouteHandler {
  private loaded: Planner | undefined;

  constructor(private readonly extensions: Extensions = {}) {}

  private get planner(): Planner {
    if (!this.loaded) throw new Error('No level has been loaded.');
    return this.loaded;
  }

  load({ layout, runSpeed, graph }: { layout: GridLayout; runSpeed: number; graph: GraphPatch }): void {
    this.loaded = new Planner(new PlaceGraph(layout), runSpeed);
    this.loaded.apply(graph);
  }

  patch(patch: GraphPatch): void {
    this.planner.apply(patch);
  }

  route(request: RouteRequest): Task<Route> {
    const { planner } = this;
    const extension = request.extension === undefined ? undefined : this.extensions[request.extension];
    return planner.route(request, extension?.(planner.graph, request));
  }

  chaseField(goal: number): Task<Float32Array> {
    return this.planner.chaseField(goal);
  }
}
