import type { Crowd } from '../../../core/agents/planners/crowd.ts';
import { set, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { NavigationAgent } from '../../navigation/bodies/navigation-agent.ts';
import { crowdOf, recordedSearchOf, recordSearches } from '../agent-searches.ts';
import { COLOURS } from '../colours.ts';
import { PathPen } from '../path-pen.ts';
import { CELL_FILL, type Layer, type LayerContext } from './layer.ts';

/** Every other second of a crowd's flood is darker, which shows how it spread. */
const DARKER_CLOSED = 0x3a7fd0;

/** The agents that the view is asked to draw. */
export function shownAgents({ navigation, navigator, settings }: LayerContext): NavigationAgent[] {
  if (settings.agents) return settings.agents.filter(({ isDisposed }) => !isDisposed);
  return navigation.agents.filter((agent) => settings.type === undefined || agent.navigator === navigator);
}

export function pathsLayer(context: LayerContext): Layer {
  const pen = new PathPen(context.marks);
  return {
    update(): void {
      const { crowds, others } = byCrowd(shownAgents(context));
      for (const { navigator, path } of others) if (path) pen.addPath(navigator, path);
      for (const [crowd, starts] of crowds) pen.addCrowd(crowd, starts);
      for (const path of context.settings.extraPaths) pen.addPath(context.navigator, path);
      pen.show();
    },
  };
}

export function searchesLayer(context: LayerContext): Layer {
  const { navigation, findings } = context;
  const size = context.navigator.graph.layout.cellSize * CELL_FILL;
  const squares = context.marks({ shape: 'square', order: 'search', size, opacity: 0.85 });
  const point = vec3();
  let drawn: unknown[] = [];

  function addAll(coordinates: ArrayLike<number> = [], colour: number): void {
    for (let at = 0; at < coordinates.length; at += 3) {
      squares.add(set(point, coordinates[at], coordinates[at + 1], coordinates[at + 2]), colour);
    }
  }

  function addFlood({ navigator: { graph }, flood }: Crowd): void {
    flood?.costs.forEach((seconds, place) => {
      if (seconds >= flood.cutOff) return;
      squares.add(graph.pointOf(place, point), Math.floor(seconds) % 2 ? DARKER_CLOSED : COLOURS.closed);
    });
  }

  return {
    update(): void {
      // All record, so that there is no blank when `agents` changes.
      for (const agent of navigation.agents) recordSearches(agent, true);
      const { crowds, others } = byCrowd(shownAgents(context));
      const reports = others.flatMap((agent) => recordedSearchOf(agent) ?? []);
      const searches = [...Array.from(crowds.keys(), ({ flood }) => flood), ...reports];
      if (searches.length === drawn.length && searches.every((search, index) => search === drawn[index])) return;
      drawn = searches;
      for (const crowd of crowds.keys()) addFlood(crowd);
      for (const { closed } of reports) addAll(closed, COLOURS.closed);
      for (const { open } of reports) addAll(open, COLOURS.open);
      squares.show();
      findings.searched = { cells: reports.reduce((sum, { expansions }) => sum + expansions, 0), crowds: crowds.size };
    },
    dispose(): void {
      for (const agent of navigation.agents) recordSearches(agent, false);
      findings.searched = { cells: 0, crowds: 0 };
    },
  };
}

/** Where the members of each crowd are, and the agents whose paths have to be read one by one. */
function byCrowd(agents: readonly NavigationAgent[]): { crowds: Map<Crowd, Vec3[]>; others: NavigationAgent[] } {
  const crowds = new Map<Crowd, Vec3[]>();
  const others: NavigationAgent[] = [];
  for (const agent of agents) {
    const crowd = crowdOf(agent);
    if (!crowd) {
      others.push(agent);
      continue;
    }
    if (!crowds.has(crowd)) crowds.set(crowd, []);
    crowds.get(crowd)?.push(agent.core.move?.to ?? agent.body.position);
  }
  return { crowds, others };
}
