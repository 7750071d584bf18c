import type { LevelFactory } from '../level.ts';

export interface LevelEntry {
  /** As in `?level=` and the soak's argument. Links and best times depend on it, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** One line for the menu. */
  readonly blurb: string;
  /** A dynamic import, so that a level's code is downloaded when it is first played. */
  readonly load: () => Promise<LevelFactory>;
}

/** The built-in levels, in the menu's order. */
export const LEVELS: readonly LevelEntry[] = [
  {
    id: 'rooftops',
    name: 'Rooftops',
    blurb: 'Five relics, a desert town, and a pack that jumps, climbs and slides as well as you do.',
    load: async (): Promise<LevelFactory> => (await import('./rooftops/rooftops.ts')).createRooftops,
  },
  {
    id: 'market',
    name: 'Night Market',
    blurb: 'The guards know only what they see and hear. Sneak, hide, and lose them among the stalls.',
    load: async (): Promise<LevelFactory> => (await import('./market/market.ts')).createMarket,
  },
  {
    id: 'maze',
    name: 'Sand Maze',
    blurb: 'Giants of sand know every turn of the labyrinth. Gates, fire and a decoy are all that you have.',
    load: async (): Promise<LevelFactory> => (await import('./maze/maze.ts')).createMaze,
  },
  {
    id: 'siege',
    name: 'Siege',
    blurb: 'Wall up the fort. Diggers will find its weakest block.',
    load: async (): Promise<LevelFactory> => (await import('./siege/siege.ts')).createSiege,
  },
  {
    id: 'horde',
    name: 'Horde',
    blurb: 'Hundreds of chasers pour over the walls. The way out is behind them.',
    load: async (): Promise<LevelFactory> => (await import('./horde/horde.ts')).createHorde,
  },
  {
    id: 'endless',
    name: 'Endless',
    blurb: 'The horde at your heels, and a town that never ends. How far can you get?',
    load: async (): Promise<LevelFactory> => (await import('./endless/endless.ts')).createEndless,
  },
  {
    id: 'lab',
    name: 'Search Lab',
    blurb: 'Paint a course, move the target, and watch four searches find the way, step by step.',
    load: async (): Promise<LevelFactory> => (await import('./lab/lab-game.ts')).createLab,
  },
];

export function findLevel(id: string): LevelEntry | undefined {
  return LEVELS.find((level) => level.id === id);
}
