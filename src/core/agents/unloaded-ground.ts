import { copy, set, vec3 } from '../vec3.ts';
import type { Agent } from './agent.ts';

/** A body in the air has a floor to come down on if there is one within this many of its longest drops. */
const DROPS_TO_A_FLOOR = 2;

const below = vec3();

/**
 * Keeps an agent on ground that is not loaded where it is, since the colliders there may be gone too. It ends a move or
 * a fall first, if there is anything under it. Says whether it has used this tick.
 */
export function waitForGround(agent: Agent): boolean {
  const { body, navigator, move } = agent;
  const { position } = body;
  const { features, probe, profile } = navigator;
  if (features.isLoaded(position)) return false;
  const isUnderWay = move !== undefined || !body.grounded;
  set(below, position.x, position.y - DROPS_TO_A_FLOOR * profile.maxDrop - profile.height, position.z);
  if (isUnderWay && probe.ray(vec3(position.x, position.y + profile.stepHeight, position.z), below)) return false;
  copy(body.previous, position);
  agent.status = 'waiting';
  if (isUnderWay) return true;
  set(body.velocity, 0, 0, 0);
  body.state = 'idle';
  agent.steering.reset();
  if (agent.journey.plan) agent.journey.reset();
  return true;
}
