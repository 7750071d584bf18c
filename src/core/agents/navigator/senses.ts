import { NONE } from '../../graph/graph-fields.ts';
import { DIRECTIONS } from '../../graph/layout.ts';
import type { Body } from '../../motor/body.ts';
import type { SearchSpace } from '../../search/best-first.ts';
import { Flood } from '../../search/routes/flood.ts';
import type { Location } from '../../search/routes/locate.ts';
import { distance, distanceAcross, headingTo, type Vec3, vec3 } from '../../vec3.ts';
import type { Navigator } from './navigator.ts';

export interface Sight {
  readonly range: number;
  /** The whole width of the field of view, seen from above. */
  readonly degrees: number;
}

/** As a share of a body's height. */
const EYE_HEIGHT = 0.9;
/** A noise or a listener this far from any ground is still heard, or still hears, through the nearest. */
const OFF_GROUND = 3;

export function eyeOf({ position, state }: Body, { profile }: Navigator): Vec3 {
  const height = state === 'slide' ? profile.slideHeight : profile.height;
  return vec3(position.x, position.y + EYE_HEIGHT * height, position.z);
}

/** Whether the point is within range, and within the angle of the way that the body faces. */
export function isInView({ position, heading }: Body, point: Vec3, { range, degrees }: Sight): boolean {
  if (distance(position, point) > range) return false;
  const offCentre = Math.acos(Math.cos(headingTo(position, point) - heading));
  return distanceAcross(position, point) === 0 || (offCentre * 360) / Math.PI <= degrees;
}

const flood = new Flood();

/**
 * The metres that a noise travels to each listener, along the ground and the links of the moves; Infinity beyond
 * `range`. A shut door stops it.
 */
export function metresToListeners(
  navigator: Navigator,
  noise: Vec3,
  range: number,
  listeners: readonly Vec3[],
): number[] {
  const locate = (point: Vec3): Location | undefined =>
    navigator.locate(point) ?? navigator.nearestLocation(point, OFF_GROUND);
  const source = listeners.some((point) => distance(point, noise) <= range) ? locate(noise) : undefined;
  if (!source) return listeners.map(() => Infinity);
  const locations = listeners.map((point) => (distance(point, noise) <= range ? locate(point) : undefined));
  // Each way is a flood of its own, or a noise would go up one drop and down another, over any wall.
  const [outwards, inwards] = [false, true].map((isReversed) => {
    const space = spaceOfSound(navigator, noise, range, isReversed);
    flood.run({ graph: navigator.graph, space, costPerMetre: () => 1 }, [source], range);
    return locations.map((location) => (location ? flood.costAt(location) : Infinity));
  });
  return outwards.map((metres, index) => Math.min(metres, inwards[index]));
}

/** Sound takes the baked links, and no teleporter. */
function spaceOfSound({ graph, zoning }: Navigator, noise: Vec3, range: number, isReversed: boolean): SearchSpace {
  const { site } = graph.links;
  const [from, to] = isReversed ? [graph.links.to, graph.links.from] : [graph.links.from, graph.links.to];
  const [here, there] = [vec3(), vec3()];
  const linked = new Map<number, number[]>();
  const join = (place: number, other: number): void => void linked.set(place, [...(linked.get(place) ?? []), other]);
  for (let link = 0; link < graph.linkCount; link++) {
    if (
      graph.links.from[link] === NONE ||
      site[link] === NONE ||
      distance(graph.pointOf(from[link], here), noise) > range
    )
      continue;
    if (zoning.atLink(link).doors.some(({ isOpen }) => !isOpen)) continue;
    join(from[link], to[link]);
  }
  return {
    nodeCount: graph.placeCount,
    estimate: () => 0,
    expand(place, search): void {
      if (zoning.atPlace(place).doors.some(({ isOpen }) => !isOpen)) return;
      graph.pointOf(place, here);
      const reach = (next: number): void => search.reach(next, distance(here, graph.pointOf(next, there)), NONE);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        if (graph.neighbour(place, direction) !== NONE) reach(graph.neighbour(place, direction));
      }
      for (const next of linked.get(place) ?? []) reach(next);
    },
  };
}
