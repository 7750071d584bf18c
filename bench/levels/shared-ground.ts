import type { Navigation } from 'hotfoot';
import { surveyGround } from 'hotfoot/debug';
import type { Random } from 'hotfoot/math';
import { clone, distance, type Vec3 } from 'hotfoot/math';
import type { NavMeshQuery } from 'recast-navigation';

const SAME_SPOT = 0.4;
const CANDIDATE_HUBS = 12;
const TRIES_A_POINT = 20;

/** Copied into points of Hotfoot's own kind, which its arithmetic is compiled for. */
export function recastRoute(query: NavMeshQuery, from: Vec3, to: Vec3): Vec3[] {
  return query.computePath(from, to).path.map(clone);
}

/** Whether Recast's route really ends at the target: it returns a partial one as a success. */
export function recastConnects(query: NavMeshQuery, from: Vec3, to: Vec3): boolean {
  const path = recastRoute(query, from, to);
  return path.length > 0 && distance(path[0], from) < SAME_SPOT && distance(path[path.length - 1], to) < SAME_SPOT;
}

/** Seeded standing points, from all of the ground. */
export function randomPoints(navigation: Navigation, random: Random, count: number): Vec3[] {
  const { cells } = surveyGround(navigation);
  return Array.from({ length: count }, () => clone(cells[Math.floor(random() * cells.length)].point));
}

/** Seeded points on the largest ground that both Hotfoot and Recast, which cannot jump, find connected. */
export function pointsOnSharedGround(
  navigation: Navigation,
  query: NavMeshQuery,
  random: Random,
  count: number,
): Vec3[] {
  const candidates = randomPoints(navigation, random, count * TRIES_A_POINT);
  const joinedTo = (hub: Vec3, points: Vec3[]): Vec3[] =>
    points.filter(
      (point) =>
        recastConnects(query, hub, point) && navigation.canReach(hub, point) && navigation.canReach(point, hub),
    );
  const [hub] = candidates
    .slice(0, CANDIDATE_HUBS)
    .map((point) => ({ point, size: joinedTo(point, candidates.slice(0, count)).length }))
    .sort((a, b) => b.size - a.size);
  return joinedTo(hub.point, candidates).slice(0, count);
}
