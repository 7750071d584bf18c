import { CHALLENGES } from '../difficulty.ts';
import type { LevelContext } from '../level.ts';
import type { Arena } from './arena.ts';
import { Pack } from './pack.ts';
import { RelicChase, type Spots } from './relic-chase.ts';

const CHASERS_ON_EASY = 6;

/** A whole game on any baked level: relics, an exit and a pack of chasers, who share spawns if there are too few. */
export function createChase(context: LevelContext, arena: Arena, spots: Spots, onEasy = CHASERS_ON_EASY): RelicChase {
  const { chaserSpawns } = spots;
  const count = chaserSpawns.length === 0 ? 0 : Math.round(onEasy * CHALLENGES[context.difficulty].numbers);
  const spawns = Array.from({ length: count }, (_, index) => chaserSpawns[index % chaserSpawns.length]);
  return new RelicChase(context, arena, spots, (game) => new Pack(game, spawns));
}
