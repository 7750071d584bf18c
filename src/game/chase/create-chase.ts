import type { Vec3 } from 'hotfoot/math';
import { CHALLENGES, type Difficulty } from '../difficulty.ts';
import type { LevelContext } from '../level.ts';
import type { Arena } from './arena.ts';
import { Pack } from './pack.ts';
import { RelicChase, type Spots } from './relic-chase.ts';

const CHASERS_ON_EASY = 6;

/** A whole game on any baked level: relics, an exit and a pack of chasers. */
export function createChase(context: LevelContext, arena: Arena, spots: Spots, onEasy = CHASERS_ON_EASY): RelicChase {
  const spawns = packSpawns(spots.chaserSpawns, context.difficulty, onEasy);
  return new RelicChase(context, arena, spots, (game) => new Pack(game, spawns));
}

/** One for each chaser of the difficulty. They share spawns if there are too few. */
export function packSpawns(spawns: readonly Vec3[], difficulty: Difficulty, onEasy = CHASERS_ON_EASY): Vec3[] {
  const count = spawns.length === 0 ? 0 : Math.round(onEasy * CHALLENGES[difficulty].numbers);
  return Array.from({ length: count }, (_, index) => spawns[index % spawns.length]);
}
