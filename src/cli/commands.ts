import type { Command } from './command.ts';

export interface Listing {
  /** What follows the command's name. */
  usage: string;
  summary: string;
  /** Each command loads only when it is wanted, so that `--help` does not wait for Babylon. */
  load(): Promise<{ command: Command }>;
}

export const COMMANDS: Record<string, Listing> = {
  serve: {
    usage: '[LEVEL]',
    summary: 'Serve the game on localhost, with LEVEL open in it',
    load: () => import('./serve.ts'),
  },
  run: {
    usage: 'LEVEL',
    summary: 'Bake a level, and run a body over trips in it',
    load: () => import('./run.ts'),
  },
  check: {
    usage: 'LEVEL',
    summary: 'Report on a level, and fail unless bodies can run the routes planned on it',
    load: () => import('./check.ts'),
  },
  bake: {
    usage: 'LEVEL --out FILE',
    summary: 'Bake a level ahead of time, into a file for Navigation.load',
    load: () => import('./bake.ts'),
  },
  path: {
    usage: 'LEVEL|MAP',
    summary: 'Plan routes without simulating, on a level or a Moving AI .map or .3dmap',
    load: () => import('./path.ts'),
  },
};
