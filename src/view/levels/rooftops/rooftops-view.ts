import { ROOFTOPS_LAYOUT } from '../../../game/levels/rooftops/layout.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import type { LevelView, Stage } from '../level-view.ts';

export function createRooftopsView({ environment }: Stage): LevelView {
  return buildScenery(environment, ROOFTOPS_LAYOUT);
}
