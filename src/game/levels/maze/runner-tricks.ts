import { DEFAULT_PROFILE } from 'hotfoot';
import { distance } from 'hotfoot/math';
import type { ChaseGame } from '../../chase/chase-game.ts';
import { DIRECTIONS } from '../../layout/frame.ts';
import type { Machinery } from './machines/machinery.ts';

/** In metres. */
const THROW_DISTANCE = 9;
const SHUT_OUT_DISTANCE = 25;
const CLEAR_OF_GATE = 2 * DEFAULT_PROFILE.radius;

/** The buttons that the watch-mode runner holds: it throws the decoy when pressed, and shuts gates behind it. */
export function runnerTricks({ player, enemies }: ChaseGame, machinery: Machinery): { primary: boolean; use: boolean } {
  const { position, velocity } = player.body;
  const nearest = Math.min(...enemies.map(({ body }) => distance(body.position, position)));
  const gate = machinery.gateAt(position);
  let use = false;
  if (gate && !gate.isShut && nearest < SHUT_OUT_DISTANCE) {
    const { x, z } = DIRECTIONS[gate.edge.facing];
    const beyond = (position.x - gate.edge.at.x) * x + (position.z - gate.edge.at.z) * z;
    use = Math.abs(beyond) > CLEAR_OF_GATE && beyond * (velocity.x * x + velocity.z * z) > 0;
  }
  return { primary: nearest < THROW_DISTANCE, use };
}
