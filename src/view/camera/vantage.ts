import { turnBetween, vec3 } from 'hotfoot/math';
import { type Boom, viewDirection } from './boom.ts';

export interface Angle {
  heading: number;
  pitch: number;
}

const HEADINGS = 12;
const PITCHES = [0.3, 0.6, 0.95];
/** What each flaw of an angle costs: a wholly blocked boom, and a radian of each of the others. */
const COSTS = { blocked: 6, offWish: 0.55, turn: 0.6, pitch: 1.3 };

const direction = vec3();

/** The angle that best shows a body to a spectator: clear of walls, near the wished heading, and no great turn away. */
export function chooseVantage(boom: Boom, length: number, current: number, wished: number): Angle {
  const best = { heading: current, pitch: PITCHES[0] };
  let lowestCost = Infinity;
  for (let step = 0; step < HEADINGS; step++) {
    const heading = (step * 2 * Math.PI) / HEADINGS;
    const turnCost =
      Math.abs(turnBetween(heading, wished)) * COSTS.offWish + turnBetween(current, heading) ** 2 * COSTS.turn;
    for (const pitch of PITCHES) {
      const blocked = 1 - boom.clearance(viewDirection(direction, heading, pitch), length) / length;
      const cost = turnCost + pitch * COSTS.pitch + blocked * COSTS.blocked;
      if (cost >= lowestCost) continue;
      lowestCost = cost;
      best.heading = heading;
      best.pitch = pitch;
    }
  }
  return best;
}
