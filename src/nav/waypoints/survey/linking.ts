import type { Task } from '../../task.ts';
import { distance, type Vec3 } from '../../vec3.ts';
import { type Link, type Passage, RIDE } from '../graph.ts';
import type { PointIndex } from '../point-index.ts';

/** A platform that carries bodies to and fro between two places on firm ground. */
export interface Ferry {
  readonly landings: readonly [Vec3, Vec3];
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

/** Adds a waypoint on each landing, and returns the two rides. */
export function addFerry(waypoints: PointIndex, { landings, seconds }: Ferry, runSpeed: number): Link[] {
  const [a, b] = landings.map((landing) => waypoints.add(landing));
  const ride: Passage = { cost: Math.max(seconds * runSpeed, distance(...landings)), damage: 0, features: RIDE };
  return [createLink(a, b, ride), createLink(b, a, ride)];
}

function createLink(from: number, to: number, { cost, damage, features }: Passage): Link {
  return { from, to, cost, damage, features };
}
