import { copy, set, type Vec3, vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';
import type { Navigator } from './navigator/navigator.ts';

/** A body in the air has a floor to come down on if there is one within this many of its longest drops. */
const DROPS_TO_A_FLOOR = 2;

/**
 * Keeps an agent on ground that is not loaded where it is, since the colliders there may be gone too. It ends a move or
 * a fall first, if it has a floor to end on. Says whether it has used this tick.
 */
export function waitForGround(agent: Agent): boolean {
  const { body, navigator, move } = agent;
  const { position } = body;
  if (navigator.features.isLoaded(position)) return false;
  const isUnderWay = move !== undefined || !body.grounded;
  if (isUnderWay && hasFloorUnder(navigator, position)) return false;
  if (move && hasFloorUnder(navigator, move.to)) return false;
  copy(body.previous, position);
  agent.status = 'waiting';
  if (isUnderWay) return true;
  set(body.velocity, 0, 0, 0);
  body.state = 'idle';
  agent.steering.reset();
  if (agent.journey.plan) agent.journey.reset();
  return true;
}

function hasFloorUnder({ probe, profile }: Navigator, { x, y, z }: Vec3): boolean {
  const lowest = y - DROPS_TO_A_FLOOR * profile.maxDrop - profile.height;
  return probe.ray(vec3(x, y + profile.stepHeight, z), vec3(x, lowest, z)) !== undefined;
}
