import { DEFAULT_PROFILE } from 'hotfoot';
import { type Vec3, vec3 } from 'hotfoot/math';
import { Tile } from './tiles.ts';

export const METHODS = ['breadth-first', 'dijkstra', 'a-star', 'waypoints'] as const;
export type Method = (typeof METHODS)[number];

/** The settings that are numbers. A range may be widened, but narrowing one would break saved links. */
export const RANGES = {
  heuristicWeight: { min: 0, max: 5, step: 0.25 },
  /** Its top is more cells than the course has. */
  budget: { min: 0, max: 3000, step: 25 },
  obstaclePenalty: { min: 0, max: 3, step: 0.1 },
  blurCells: { min: 0, max: 6, step: 1 },
  jumpHeight: { min: 0, max: 2.5, step: 0.1 },
  reach: { min: 0, max: 3.5, step: 0.1 },
  maxDrop: { min: 0, max: 8, step: 0.5 },
  slideLength: { min: 0, max: 8, step: 0.5 },
} as const;

export type NumberSetting = keyof typeof RANGES;

export interface Settings extends Readonly<Record<NumberSetting, number>> {
  readonly method: Method;
  readonly earlyExit: boolean;
  readonly diagonals: boolean;
}

export const MOST_SEEKERS = 24;

/** All that a link to the lab holds. */
export interface LabCase {
  readonly map: string;
  /** Where each seeker sets off from. There is at least one. */
  readonly starts: readonly Vec3[];
  /** The position in `starts` of the seeker whose search is on show. */
  readonly selected: number;
  readonly target: Vec3;
  readonly settings: Settings;
}

/** `#` is a wall, and `~` is rough ground. The gap, the tunnel and the ledge are not painted, so they do not show. */
const DEFAULT_PLAN = [
  '..............................',
  '..............................',
  '....#.........................',
  '....#.........................',
  '....#.........................',
  '....#.........................',
  '....#...~~~......~~...........',
  '....#.~~~~~~.....~~~..........',
  '......~~~~~~.....~~~..........',
  '.......~~~~~.....~~~..........',
  '........#~~......~~...........',
  '..~~....#.....................',
  '.~~~~...#.....................',
  '.~~~~...#.....................',
  '..~~....#.............~~......',
  '........#.............~~~.....',
  '.....####.............~~~.....',
  '...........~~~~~~~....~~~~....',
  '..........~~~~~~~~~...~~~~....',
  '..........~~~~~~~~~...~~~~....',
];

const PLAN_TILES: Readonly<Record<string, Tile>> = { '.': Tile.Paving, '~': Tile.Rough, '#': Tile.Wall };

export const DEFAULT_CASE: LabCase = {
  map: [...DEFAULT_PLAN.join('')].map((symbol) => PLAN_TILES[symbol]).join(''),
  starts: [vec3(-13.25, 0, 5.75)],
  selected: 0,
  target: vec3(13.25, 2, 6.25),
  settings: {
    method: 'a-star',
    earlyExit: true,
    diagonals: true,
    heuristicWeight: 1,
    budget: RANGES.budget.max,
    obstaclePenalty: 0.6,
    blurCells: 2,
    // Less than the runner's, whose jump and reach together would get over every wall.
    jumpHeight: 1,
    reach: 1.5,
    maxDrop: DEFAULT_PROFILE.maxDrop,
    slideLength: DEFAULT_PROFILE.slideLength,
  },
};
