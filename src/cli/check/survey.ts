import { distance, type Vec3, vec3 } from 'hotfoot/math';
import type { Navigator } from '../../core/agents/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { findRegions } from '../../core/graph/regions.ts';
import { MOVES } from '../../core/moves/registry.ts';

/** How a stretch of ground stands to the largest one. An `island` cannot be reached from it. */
export type GroundKind = 'main' | 'no-way-back' | 'island';

export interface Patch {
  /** Square metres. */
  area: number;
  /** A standing point near its middle. */
  position: Vec3;
}

export interface Survey {
  groundArea: number;
  main: Patch;
  /** The largest first, in both lists. */
  islands: Patch[];
  noWayBack: Patch[];
  /** How many links each move has. */
  links: Record<string, number>;
  kindOf(place: number): GroundKind;
}

export function surveyGround({ graph, islands }: Navigator): Survey {
  const { regionOf, sizes, largest } = findRegions(islands);
  const cellArea = graph.layout.cellSize ** 2;
  const reachable = islands.reachableFrom(regionOf.indexOf(largest));
  const kindOf = (place: number): GroundKind => {
    if (regionOf[place] === largest) return 'main';
    return reachable[islands.islandOf[place]] ? 'no-way-back' : 'island';
  };

  const centres = sizes.map(() => vec3());
  regionOf.forEach((region, place) => {
    for (const axis of ['x', 'y', 'z'] as const) centres[region][axis] += graph.places[axis][place] / sizes[region];
  });
  const middles = sizes.map(() => NONE);
  regionOf.forEach((region, place) => {
    const offCentre = (candidate: number): number => distance(graph.pointOf(candidate), centres[region]);
    if (middles[region] === NONE || offCentre(place) < offCentre(middles[region])) middles[region] = place;
  });
  const patchesOf = (kind: GroundKind): Patch[] =>
    middles
      .filter((place) => kindOf(place) === kind)
      .map((place) => ({ area: sizes[regionOf[place]] * cellArea, position: graph.pointOf(place) }))
      .sort((a, b) => b.area - a.area);

  const links = Object.fromEntries(MOVES.filter(({ baked }) => baked).map(({ name }) => [name, 0]));
  for (let link = 0; link < graph.linkCount; link++) links[graph.moveNames[graph.links.move[link]]]++;
  return {
    groundArea: graph.placeCount * cellArea,
    main: patchesOf('main')[0],
    islands: patchesOf('island'),
    noWayBack: patchesOf('no-way-back'),
    links,
    kindOf,
  };
}
