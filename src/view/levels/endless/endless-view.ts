import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { EndlessGame } from '../../../game/levels/endless/endless.ts';
import { PlotWindow } from '../../../game/levels/endless/plot-window.ts';
import { createPlot, plotIndexAt } from '../../../game/levels/endless/plots.ts';
import { Batch, levelCorners } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { EVENING, type Hour } from '../../scenery/hours.ts';
import { PALETTE } from '../../scenery/palette.ts';
import { buildInSteps } from '../../scenery/scenery.ts';
import type { LevelView, Stage } from '../level-view.ts';

/** The dust is thick enough to hide the plot that is being built. */
const DRAWN_PLOTS = 10;
const DUSTY_EVENING: Hour = { ...EVENING, hazeDensity: 0.011 };
/** Plots this near are drawn at once, as at the start of a round. The others get this long in each frame. */
const URGENT_PLOTS = 3;
const BUILDING_MS = 2;
const DESERT = { reach: 600, height: -0.05 };

export function createEndlessView({ game, environment }: Stage<EndlessGame>): LevelView {
  environment.setHour(DUSTY_EVENING);
  environment.fitShadows(game.bounds);
  const desert = createDesert(environment);
  const plots = new PlotWindow(function* (index, disposables) {
    const { pieces, backdrop } = createPlot(game.town.seed, index);
    yield* buildInSteps(environment, [...pieces, ...backdrop], (scenery) => disposables.keep(scenery));
  }, DRAWN_PLOTS);
  const { position } = game.player.body;
  plots.moveTo(plotIndexAt(position));
  plots.finish();
  return {
    update(): void {
      desert.position.z = position.z;
      plots.moveTo(plotIndexAt(position));
      plots.finish(URGENT_PLOTS);
      const end = performance.now() + BUILDING_MS;
      while (performance.now() < end && plots.step());
    },
  };
}

/** Flat and of one colour, so that it can move with the player unnoticed. */
function createDesert({ materials }: Environment): Mesh {
  const { reach, height } = DESERT;
  const batch = new Batch(Number.POSITIVE_INFINITY);
  batch.polygon(levelCorners({ x: [-reach, reach], z: [-reach, reach] }, height), PALETTE.sand);
  return batch.toMesh('desert', materials.grains.sand);
}
