import { along, directionAcross, distanceAcross, type Vec3, vec3 } from 'hotfoot/math';
import type { Enemy } from '../../actor.ts';

/** A ring of open ground around the courtyard. */
const REFUGES: readonly Vec3[] = [
  [-7, 7],
  [0, 7],
  [7, 7],
  [7, 3],
  [6.5, -2],
  [1, -4],
  [0, -8],
  [-7, -7],
  [-8, -1],
].map(([x, z]) => vec3(x, 0, z));

/** The runner looks for the next refuge when it is this close to the last, so that it never stops. */
const AT_REFUGE = 3.5;
/** It expects an enemy to cover this many metres for each of its own. */
const THEIR_PACE = 0.7;
/** The way is judged from this far along it, since its start is the same for all. */
const FIRST_STRIDE = 2;
/** In metres of lead: what keeps it from changing its mind. */
const LOYALTY = 0.7;

/** The refuge on the way to which no enemy can come close to the runner, or least close. */
export function chooseRefuge(feet: Vec3, current: Vec3, enemies: readonly Enemy[]): Vec3 {
  const choices = REFUGES.filter((refuge) => distanceAcross(feet, refuge) > AT_REFUGE);
  const leads = choices.map((refuge) => leastLead(feet, refuge, enemies) + (refuge === current ? LOYALTY : 0));
  return choices[leads.indexOf(Math.max(...leads))];
}

function leastLead(from: Vec3, to: Vec3, enemies: readonly Enemy[]): number {
  const direction = directionAcross(from, to);
  let least = Infinity;
  for (let metres = FIRST_STRIDE; metres <= distanceAcross(from, to); metres++) {
    const point = along(from, direction, metres);
    for (const { body } of enemies) least = Math.min(least, distanceAcross(body.position, point) - metres * THEIR_PACE);
  }
  return least;
}
