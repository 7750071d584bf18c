export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a difficulty changes, in every level. */
export interface Challenge {
  /** The share of its run speed at which an enemy runs. Its moves are as fast as ever, or they would fall short. */
  readonly pace: number;
  /** Multiplies a level's number of enemies on easy. */
  readonly numbers: number;
  /** How long a strike is signalled before it lands. */
  readonly windUpSeconds: number;
  /** How long the player cannot be caught again. */
  readonly safeSeconds: number;
}

export const CHALLENGES: Readonly<Record<Difficulty, Challenge>> = {
  easy: { pace: 0.7, numbers: 1, windUpSeconds: 0.6, safeSeconds: 4 },
  normal: { pace: 0.84, numbers: 4 / 3, windUpSeconds: 0.45, safeSeconds: 3 },
  hard: { pace: 0.96, numbers: 5 / 3, windUpSeconds: 0.32, safeSeconds: 2.5 },
};
