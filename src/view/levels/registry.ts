import type { LevelViewFactory } from './level-view.ts';

/** A dynamic import, so that a view is downloaded with its level. It is only ever given the game of the same id. */
type LoadView = () => Promise<LevelViewFactory<never>>;

/** The view of each level in the game's registry, by id. */
export const LEVEL_VIEWS: Readonly<Record<string, LoadView>> = {
  rooftops: async () => (await import('./rooftops/rooftops-view.ts')).createRooftopsView,
  market: async () => (await import('./market/market-view.ts')).createMarketView,
  maze: async () => (await import('./maze/maze-view.ts')).createMazeView,
  siege: async () => (await import('./siege/siege-view.ts')).createSiegeView,
  horde: async () => (await import('./horde/horde-view.ts')).createHordeView,
  endless: async () => (await import('./endless/endless-view.ts')).createEndlessView,
  lab: async () => (await import('./lab/lab-view.ts')).createLabView,
};
