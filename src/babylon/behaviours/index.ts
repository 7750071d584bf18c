// The entry `hotfoot/behaviours`: what decides where an agent goes.
export type { Behaviour, BehaviourRun } from '../navigation/bodies/behaviour.ts';
export { type FleeOptions, flee } from './flee.ts';
export { type GuardOptions, guard } from './guard.ts';
export { intercept } from './intercept.ts';
export { type PatrolOptions, patrol, type WanderOptions, wander } from './rounds.ts';
