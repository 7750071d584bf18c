import type { CharacterKind } from '../src/view/characters/kinds.ts';
import { designBurrower } from './burrower/burrower.ts';
import { designCreature } from './creature/creature.ts';
import type { ModelDesign } from './kit/design.ts';
import { designPlayer } from './runner/player.ts';
import { designChaser, designDigger } from './runner/raiders.ts';

export const DESIGNS: Record<CharacterKind, () => ModelDesign> = {
  player: designPlayer,
  chaser: designChaser,
  digger: designDigger,
  creature: designCreature,
  burrower: designBurrower,
};
