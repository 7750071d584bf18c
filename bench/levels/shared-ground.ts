import type { Random } from 'hotfoot/math';
import { clone, distance, type Vec3 } from 'hotfoot/math';
import type { NavMeshQuery } from 'recast-navigation';
import type { Navigator } from '../../src/core/agents/navigator.ts';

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

/** Seeded points on the largest ground that both Hotfoot and Recast, which cannot jump, find connected. */
export function pointsOnSharedGround(navigator: Navigator, query: NavMeshQuery, random: Random, count: number): Vec3[] {
  const { graph } = navigator;
  const candidates = Array.from({ length: count * TRIES_A_POINT }, () =>
    graph.pointOf(Math.floor(random() * graph.placeCount)),
  );
  const joinedTo = (hub: Vec3, points: Vec3[]): Vec3[] =>
    points.filter(
      (point) => recastConnects(query, hub, point) && navigator.canReach(hub, point) && navigator.canReach(point, hub),
    );
  const [hub] = candidates
    .slice(0, CANDIDATE_HUBS)
    .map((point) => ({ point, size: joinedTo(point, candidates.slice(0, count)).length }))
    .sort((a, b) => b.size - a.size);
  return joinedTo(hub.point, candidates).slice(0, count);
}
