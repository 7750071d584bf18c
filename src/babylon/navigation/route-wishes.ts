import type { Traveller } from '../../core/agents/navigator/features.ts';
import { checkCost } from './arguments.ts';
import type { RouteWishes } from './options.ts';

const NO_COSTS = Object.freeze({});

export function travellerOf({ areaCosts, damageBudget = Number.POSITIVE_INFINITY }: RouteWishes): Traveller {
  const costs = areaCosts === undefined ? NO_COSTS : checkAreaCosts(areaCosts);
  return { areaCosts: costs, damageBudget: checkDamageBudget(damageBudget), pace: 1 };
}

/** Gives a copy that cannot be changed, since nobody would hear of a change. */
export function checkAreaCosts(costs: Readonly<Record<string, number>>): Readonly<Record<string, number>> {
  if (typeof costs !== 'object' || costs === null)
    throw new TypeError('areaCosts must be costs by the name of an area.');
  for (const [name, cost] of Object.entries(costs)) checkCost(`areaCosts.${name}`, cost);
  return Object.freeze({ ...costs });
}

export function checkDamageBudget(points: number): number {
  if (typeof points === 'number' && points >= 0) return points;
  throw new RangeError(`damageBudget must be a number from 0, not ${points}.`);
}
