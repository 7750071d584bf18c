import type { Task } from '../../../task.ts';
import { distance, type Vec3 } from '../../../vec3.ts';
import { type Link, type Passage, RIDE } from '../graph.ts';
import type { PointIndex } from '../point-index.ts';

/** A crossing on a moving platform, one way. Give the way back a lane of its own, so that riders pass each other. */
export interface Ride {
  /** Where to wait, on firm ground. The platform docks on the straight line from here to `to`. */
  readonly from: Vec3;
  readonly to: Vec3;
  /** The usual wait, and the crossing. */
  readonly seconds: number;
}

/** The passages from a to b and back. One that is undefined makes no link; one that is closed may open later. */
export type SurveyPair = (a: Vec3, b: Vec3) => ReadonlyArray<Passage | undefined>;

export function* linkWaypoints(waypoints: PointIndex, range: number, surveyPair: SurveyPair): Task<Link[]> {
  const { points } = waypoints;
  const links: Link[] = [];
  for (const [a, point] of points.entries()) {
    for (const b of waypoints.within(point, range).filter((b) => b > a)) {
      const [there, back] = surveyPair(point, points[b]);
      if (there) links.push(createLink(a, b, there));
      if (back) links.push(createLink(b, a, back));
      yield a / points.length;
    }
  }
  return links;
}

/** Adds a waypoint at each end of the ride, and returns its link. */
export function addRide(waypoints: PointIndex, { from, to, seconds }: Ride, runSpeed: number): Link {
  const cost = Math.max(seconds * runSpeed, distance(from, to));
  return createLink(waypoints.add(from), waypoints.add(to), { cost, damage: 0, features: RIDE });
}

function createLink(from: number, to: number, { cost, damage, features }: Passage): Link {
  return { from, to, cost, damage, features };
}
