import { along, directionAcross, distance, distanceAcross, type Vec3 } from '../../../vec3.ts';
import type { Beam } from '../beam.ts';
import { CLOSED, type Passage } from '../graph.ts';
import type { Survey } from '../survey/survey.ts';

const HALVINGS = 6;
/** How far short of a wall or an edge the place lies, as a share of the body's radius. */
const STAND_BACK = 0.5;

/** Goes to the reachable waypoint nearest the point, and from there straight at the point as far as a beam allows. */
export function nearestReachable(
  survey: Survey,
  beam: Beam,
  from: Vec3,
  point: Vec3,
  damageBudget: number,
): Vec3 | undefined {
  const { points, linksFrom } = survey.graph;
  const isOpen = ({ features, damage }: Passage): boolean => !(features & CLOSED) && damage <= damageBudget;
  const entry = survey.index
    .within(from, survey.range)
    .sort((a, b) => distance(points[a], from) - distance(points[b], from))
    .find((waypoint) => isOpen(beam.cast(from, points[waypoint])));
  if (entry === undefined) return undefined;
  const reached = new Set([entry]);
  let nearest = points[entry];
  for (const waypoint of reached) {
    if (distance(points[waypoint], point) < distance(nearest, point)) nearest = points[waypoint];
    for (const link of linksFrom[waypoint]) if (isOpen(link)) reached.add(link.to);
  }

  const direction = directionAcross(nearest, point);
  const placeAt = (metres: number): Vec3 | undefined => {
    const place = beam.standOn(along(nearest, direction, metres));
    const passage = place && beam.cast(nearest, place);
    return passage && isOpen(passage) && passage.damage === 0 ? place : undefined;
  };
  let [free, blocked] = [0, Math.min(distanceAcross(nearest, point), survey.range)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (free + blocked) / 2;
    if (placeAt(middle)) free = middle;
    else blocked = middle;
  }
  return placeAt(Math.max(0, free - STAND_BACK * beam.profile.radius)) ?? nearest;
}
