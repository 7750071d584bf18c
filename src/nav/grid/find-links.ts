import type { Site } from '../moves/move.ts';
import { MOVES } from '../moves/registry.ts';
import { distanceAcross } from '../vec3.ts';
import type { BakeContext } from './bake-context.ts';
import { NONE, Place } from './graph-fields.ts';
import type { Area } from './layout.ts';
import type { PlaceGraph } from './place-graph.ts';

/** Lets every move look for its links around a place. */
export function findLinks(context: BakeContext, place: number): void {
  const { graph, profile } = context;
  const { flags, column } = graph.places;
  if ((flags[place] & Place.Border) === 0) return;
  let move = '';
  const site: Site = {
    place,
    point: graph.pointOf(place),
    isLedge: (flags[place] & Place.Ledge) !== 0,
    addLink: ({ from, to, via, seconds }): void => {
      const runSeconds = distanceAcross(graph.pointOf(from), graph.pointOf(to)) / profile.runSpeed;
      // The search's estimate counts on nothing being faster across than a run. And a move pays the full penalty,
      // or a runner would leap along every ledge to dodge it.
      const cost = Math.max(seconds, runSeconds) + runSeconds * context.settings.obstaclePenalty;
      graph.addLink({ move, from, to, via, cost, site: column[place] });
    },
  };
  for (const { name, baked } of MOVES) {
    move = name;
    baked?.findLinks(context, site);
  }
}

export function removeLinksFoundIn(graph: PlaceGraph, area: Area): void {
  const { from, site } = graph.links;
  const { sizeX } = graph.layout;
  for (let link = 0; link < graph.linkCount; link++) {
    const [x, z] = [site[link] % sizeX, Math.floor(site[link] / sizeX)];
    const isInArea = x >= area.startX && x < area.endX && z >= area.startZ && z < area.endZ;
    if (isInArea && from[link] !== NONE) graph.removeLink(link);
  }
}
