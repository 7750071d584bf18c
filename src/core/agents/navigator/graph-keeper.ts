import { type BakeContext, createBakeContext } from '../../bake/bake-context.ts';
import { NONE } from '../../graph/graph-fields.ts';
import type { GraphPatch } from '../../graph/place-graph.ts';
import type { GivenLink } from '../../moves/given-link.ts';
import { locate } from '../../search/routes/locate.ts';
import { stepOf } from '../../search/routes/place-space.ts';
import { type Bounds, type Vec3, vec3 } from '../../vec3.ts';
import { boundsOfArea } from '../../world/area.ts';
import type { Probe } from '../../world/probe.ts';
import type { Navigator } from './navigator.ts';
import { type Stamp, stampArea, stampDoor } from './stamps.ts';
import type { Feature } from './zoning.ts';

/** A feature covers places and links this many metres outside it, besides the range of the moves. */
const REBAKE_MARGIN = 4;

/** The boxes in which a feature changes what agents can do. */
export function regionsOf(feature: Feature): readonly Bounds[] {
  if ('boxes' in feature) return [boundsOfArea(feature)];
  return 'mover' in feature ? [feature.mover.bounds] : feature.regions;
}

/** Keeps one agent type's graph in step with the world's features, and the worker's copy in step with the graph. */
export class GraphKeeper {
  /** On the level as it is baked: without movers. */
  readonly context: BakeContext;
  private readonly editReach: number;
  /** Those whose stamps have been taken off for an edit. */
  private readonly lifted = new Set<Feature>();
  private isGraphChanged = false;
  private areZonesChanged = false;

  constructor(
    readonly navigator: Navigator,
    fixedProbe: Probe,
  ) {
    const { bake, service, type, graph, profile } = navigator;
    this.context = createBakeContext(fixedProbe, bake);
    this.editReach = REBAKE_MARGIN + Math.max(0, ...bake.moves.map(({ baked }) => baked?.range(profile) ?? 0));
    service.keepLoaded(() => {
      service.call('routes', 'load', { type, layout: graph.layout, runSpeed: profile.runSpeed });
      this.send(graph.whole());
      graph.takeChanges();
    });
  }

  /** For a feature that is new, or has changed its shape. */
  place(feature: Feature): void {
    this.lifted.delete(feature);
    this.removeGivenLinks(feature);
    this.areZonesChanged = this.navigator.zoning.set(feature, this.stampOf(feature)) || this.areZonesChanged;
  }

  remove(feature: Feature): void {
    this.lifted.delete(feature);
    this.removeGivenLinks(feature);
    this.areZonesChanged = this.navigator.zoning.set(feature, undefined) || this.areZonesChanged;
  }

  /** Call before a rebake, which gives new numbers to the places and links around it. `publish` puts them back. */
  liftFeaturesNear(changed: Bounds): void {
    const { areas, doors, links } = this.navigator.features;
    this.isGraphChanged = true;
    for (const feature of [...areas, ...doors, ...links]) {
      if (this.lifted.has(feature)) continue;
      if (!regionsOf(feature).some((region) => gapAcross(region, changed) < this.editReach)) continue;
      this.remove(feature);
      this.lifted.add(feature);
    }
  }

  dropLinksOf(move: string): void {
    const { graph } = this.context;
    const { from, move: moveOf } = graph.links;
    this.liftFeaturesNear({ min: vec3(-Infinity, 0, -Infinity), max: vec3(Infinity, 0, Infinity) });
    for (let link = 0; link < graph.linkCount; link++) {
      if (from[link] !== NONE && graph.moveNames[moveOf[link]] === move) graph.removeLink(link);
    }
  }

  /** Makes the changes so far known to the searches. Says whether there were any. */
  publish(): boolean {
    const { navigator } = this;
    const { zoning, graph } = navigator;
    for (const feature of this.lifted) this.place(feature);
    if (!this.isGraphChanged && !this.areZonesChanged) return false;
    zoning.rebuild();
    this.send(this.isGraphChanged ? graph.takeChanges() : undefined);
    this.isGraphChanged = false;
    this.areZonesChanged = false;
    navigator.version++;
    return true;
  }

  private send(graph: GraphPatch | undefined): void {
    const { service, type, zoning, finder } = this.navigator;
    finder.noticeEdit(graph, zoning.packed);
    service.call('routes', 'patch', { type, graph, zones: zoning.packed });
  }

  private stampOf(feature: Feature): Stamp {
    const { navigator, context } = this;
    const trace = (link: number): Vec3[] => navigator.traceOf(stepOf(navigator.graph, link));
    if ('boxes' in feature) return stampArea(context, feature, trace);
    return 'mover' in feature ? stampDoor(context, feature, trace) : this.addGivenLinks(feature);
  }

  private addGivenLinks(given: GivenLink): Stamp {
    const { context } = this;
    const links: number[] = [];
    given.findLinks({
      type: this.navigator.type,
      profile: this.navigator.profile,
      context,
      placeOf: (point) => locate(context, point)?.place,
      addLink: ({ from, to, via, seconds }): void => {
        links.push(context.graph.addLink({ move: given.move.name, from, to, via, cost: seconds, site: NONE }));
      },
    });
    this.isGraphChanged ||= links.length > 0;
    return { places: [], links };
  }

  private removeGivenLinks(feature: Feature): void {
    if (!('move' in feature)) return;
    for (const link of this.navigator.zoning.stampOf(feature)?.links ?? []) {
      this.context.graph.removeLink(link);
      this.isGraphChanged = true;
    }
  }
}

function gapAcross(a: Bounds, b: Bounds): number {
  return Math.max(a.min.x - b.max.x, b.min.x - a.max.x, a.min.z - b.max.z, b.min.z - a.max.z);
}
