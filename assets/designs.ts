import type { ModelName } from '../src/view/characters/looks.ts';
import { designBurrower } from './burrower/burrower.ts';
import { designCreature } from './creature/creature.ts';
import type { ModelDesign } from './kit/design.ts';
import { designPlayer } from './runner/player.ts';
import { designChaser, designDigger } from './runner/raiders.ts';

export const DESIGNS: Record<ModelName, () => ModelDesign> = {
  player: designPlayer,
  chaser: designChaser,
  digger: designDigger,
  creature: designCreature,
  burrower: designBurrower,
};
