import type { Enemy } from '../../../game/actor.ts';
import { BOUNDS, PROPS, START } from '../../../game/levels/siege/ground-plan.ts';
import type { Siege } from '../../../game/levels/siege/siege.ts';
import { Effects } from '../../effects/effects.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import { VoxelView } from '../../voxels/voxel-view.ts';
import type { Frame, LevelView, Marker, Stage } from '../level-view.ts';
import { BlockPreview } from './block-preview.ts';
import { routesOverlay } from './routes-overlay.ts';

/** The dunes around the blocks start just under their sand. */
const DESERT_LEVEL = -0.03;
/** The dust in which an enemy comes and goes. */
const CLOUD_STRENGTH = 2.5;

export function createSiegeView(stage: Stage<Siege>): LevelView {
  const { game, scene, environment } = stage;
  buildScenery(environment, { pieces: PROPS, bounds: { ...BOUNDS, min: { ...BOUNDS.min, y: DESERT_LEVEL } } });
  const blocks = new VoxelView(environment, game.blocks);
  const preview = new BlockPreview(scene, game.blocks);
  const effects = new Effects(scene);
  let enemies: readonly Enemy[] = game.enemies;

  return {
    buttons: { primary: 'Place block', secondary: 'Break block', use: 'Call the wave' },
    hasCrosshair: stage.mode === 'play',
    overlays: [routesOverlay(scene, game)],
    markers: (): Marker[] => (game.isDeserted ? [{ kind: 'place', position: START.playerSpawn }] : []),
    afterTick(): void {
      for (const { kind, material } of game.events) {
        if (kind === 'out-of-blocks') stage.announce(`No ${material} left. Break some, or change slots.`);
        if (kind === 'unbreakable') stage.announce(`Nothing breaks ${material}.`);
      }
      if (enemies === game.enemies) return;
      for (const { body } of [...enemies, ...game.enemies]) effects.dust(body.position, CLOUD_STRENGTH);
      if (game.enemies.length > 0) stage.announce(`Wave ${game.waves.index + 1}`);
      else if (game.waves.index > 0 && game.outcome === 'playing') stage.announce('They fall back. Mend the walls.');
      enemies = game.enemies;
    },
    update({ seconds }: Frame): void {
      blocks.update(seconds);
      effects.update(seconds);
      preview.show(game.outcome === 'playing' ? game.builder.aim : undefined, game.builder.chosen.material);
    },
    dispose(): void {
      blocks.dispose();
      effects.dispose();
    },
  };
}
