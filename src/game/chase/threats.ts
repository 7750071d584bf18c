import type { Spot } from 'hotfoot';
import { along, distance, type Vec3 } from 'hotfoot/math';
import type { Enemy } from '../actor.ts';

/** Enemies farther off than this will have moved on by the time that the runner gets there. */
const SIGHT = 28;
const THREAT_RADIUS = 6;
/** A threat lies where its enemy will be in this many seconds. */
const FORESIGHT_SECONDS = 0.25;
/**
 * Enemies this close together count as one, and only the nearest groups count, so a horde costs no more to plan for.
 */
const GROUP_SIZE = 2.5;
const MOST_THREATS = 24;

/** The places that a runner at `feet` should keep away from, nearest first. */
export function threatsAround(feet: Vec3, enemies: readonly Enemy[]): Spot[] {
  const inSight = enemies
    .filter(({ body }) => distance(body.position, feet) < SIGHT)
    .sort((a, b) => distance(a.body.position, feet) - distance(b.body.position, feet));
  const threats: Spot[] = [];
  for (const { body } of inSight) {
    if (threats.length === MOST_THREATS) break;
    if (threats.some(({ point }) => distance(point, body.position) < GROUP_SIZE)) continue;
    const point = along(body.position, body.velocity, FORESIGHT_SECONDS);
    point.y = body.position.y;
    threats.push({ point, radius: THREAT_RADIUS });
  }
  return threats;
}
