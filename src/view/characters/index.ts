export type { Action } from './clip.ts';
export { type ActionOf, Crowd } from './crowd.ts';
export type { CharacterKind } from './kinds.ts';
export { loadModel, type Model } from './model.ts';
