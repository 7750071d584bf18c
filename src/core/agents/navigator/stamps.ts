// Which places and links of one agent type's graph an area or a door covers.
import type { BakeContext } from '../../bake/bake-context.ts';
import { linkReachOf } from '../../bake/find-links.ts';
import { NONE } from '../../graph/graph-fields.ts';
import { boxAround, DIRECTIONS, widened } from '../../graph/layout.ts';
import { type Bounds, distance, distanceAcross, isWithin, lerp, type Vec3, vec3 } from '../../vec3.ts';
import { AREA_MARGIN, type Area, areaContains, areaCrosses, boundsOfArea } from '../../world/area.ts';
import type { Door } from '../../world/door.ts';

export interface Stamp {
  readonly places: readonly number[];
  readonly links: readonly number[];
}

/** The line that the feet follow over a link. */
export type TraceLink = (link: number) => Vec3[];

const SAMPLE_METRES = 0.25;
/** Feet this close to a floor are on it. */
const ON_FLOOR = 0.08;
/** A link's first and last stretch belongs to the places at its ends. */
const END_METRES = 0.5;

/** A place is in an area if any of its cell is, so that no run past the area touches it. */
export function stampArea(context: BakeContext, area: Area, trace: TraceLink): Stamp {
  const { graph, layout, probe } = context;
  const margin = layout.cellSize / 2 + AREA_MARGIN;
  const bounds = boundsOfArea(area);
  const isOnFloor = ({ x, y, z }: Vec3): boolean =>
    probe.ray(vec3(x, y + ON_FLOOR, z), vec3(x, y - ON_FLOOR, z)) !== undefined;
  const treadsIn = (line: Vec3[]): boolean =>
    line.some((point, at) => at > 0 && areaCrosses(area, line[at - 1], point)) &&
    samplesAlong(line).some((feet) => areaContains(area, feet) && (area.holdsInAir || isOnFloor(feet)));
  return {
    places: placesNear(context, bounds, 2 * margin).filter((place) => areaContains(area, graph.pointOf(place), margin)),
    links: linksNear(context, bounds).filter((link) => treadsIn(trace(link))),
  };
}

/** The places where the body would touch the shut door, and one end of any run that passes through it all the same. */
export function stampDoor(context: BakeContext, { mover }: Door, trace: TraceLink): Stamp {
  const { graph, shapes, profile, layout } = context;
  const reach = profile.radius + 2 * layout.cellSize;
  const near = placesNear(context, mover.bounds, reach + profile.height);
  const gapAt = (place: number): number =>
    mover.probe.nearest(shapes.standing, graph.pointOf(place), reach)?.gap ?? reach;
  const gaps = new Map(near.map((place) => [place, gapAt(place)]));
  const isCrossed = (from: Vec3, to: Vec3): boolean => mover.probe.sweep(shapes.standing, from, to) !== undefined;
  const isInDoorway = (place: number, gap: number): boolean => {
    for (let direction = 0; gap > 0 && gap < reach && direction < DIRECTIONS; direction++) {
      const other = graph.neighbour(place, direction);
      const isNearer = other !== NONE && gap <= (gaps.get(other) ?? reach);
      if (isNearer && isCrossed(graph.pointOf(place), graph.pointOf(other))) return true;
    }
    return gap <= 0;
  };
  const passesThrough = (line: Vec3[]): boolean => line.some((point, at) => at > 0 && isCrossed(line[at - 1], point));
  return {
    places: [...gaps].filter(([place, gap]) => isInDoorway(place, gap)).map(([place]) => place),
    links: linksNear(context, mover.bounds).filter((link) => passesThrough(trace(link))),
  };
}

function placesNear({ graph, layout }: BakeContext, bounds: Bounds, reach: number): number[] {
  const places: number[] = [];
  const point = vec3();
  graph.forEachPlace(widened(boxAround(layout, bounds), Math.ceil(reach / layout.cellSize)), (place) => {
    if (isWithin(bounds, graph.pointOf(place, point), reach)) places.push(place);
  });
  return places;
}

/** The baked links that could come near. None strays farther from its start than twice its own length. */
function linksNear(context: BakeContext, bounds: Bounds): number[] {
  const { graph, profile, layout } = context;
  const { from, to } = graph.links;
  const [start, end] = [vec3(), vec3()];
  const reach = linkReachOf(context) + Math.ceil(profile.radius / layout.cellSize);
  return graph.linksFoundIn(widened(boxAround(layout, bounds), reach)).filter((link) => {
    const length = distance(graph.pointOf(from[link], start), graph.pointOf(to[link], end));
    return isWithin(bounds, start, 2 * length + profile.height + profile.jumpHeight);
  });
}

function samplesAlong(line: Vec3[]): Vec3[] {
  const samples = line.slice(1).flatMap((to, at) => {
    const count = Math.ceil(distance(line[at], to) / SAMPLE_METRES);
    return Array.from({ length: count }, (_, index) => lerp(vec3(), line[at], to, index / count));
  });
  const ends = [line[0], line[line.length - 1]];
  return samples.filter((sample) => ends.every((end) => distanceAcross(sample, end) > END_METRES));
}
