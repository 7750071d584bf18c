import { HORDE_LAYOUT } from '../../../game/levels/horde/layout.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import type { LevelView, Stage } from '../level-view.ts';

export function createHordeView({ environment }: Stage): LevelView {
  return buildScenery(environment, HORDE_LAYOUT);
}
