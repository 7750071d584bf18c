import type { MazeGame } from '../../../game/levels/maze/maze-game.ts';
import { Effects } from '../../effects/effects.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import type { Frame, LevelView, Marker, Stage } from '../level-view.ts';
import { drawDecoy } from '../parts/decoy-view.ts';
import { drawCreatureSigns } from './creature-signs.ts';
import { drawGate } from './gate-view.ts';
import { drawFires, drawQuicksand } from './ground-views.ts';
import { networkOverlays } from './network-overlays.ts';
import { drawBlock, drawFerry } from './shuttle-views.ts';

export function createMazeView({ game, scene, environment }: Stage<MazeGame>): LevelView {
  const { layout, machinery, decoy } = game;
  const { min, max } = layout.bounds;
  const top = Math.max(...layout.pieces.map(({ y }) => y[1]));
  const effects = new Effects(scene);
  // The shadows must take in the towers and the chasm, where nobody walks.
  const bounds = { min: { ...min, y: layout.chasm.y[0] }, max: { ...max, y: top } };
  buildScenery(environment, { pieces: layout.pieces, bounds });
  drawFires(environment, layout.fires);
  const parts = [
    ...machinery.gates.map((gate) => drawGate(environment, gate)),
    drawBlock(environment, effects, machinery.block),
    drawFerry(environment, machinery.ferry, layout.ferryDocks),
    drawQuicksand(environment, layout.quicksands),
    drawDecoy(environment, effects, decoy),
    drawCreatureSigns(environment, effects, game),
  ];

  return {
    buttons: { use: 'Pull lever', primary: 'Throw decoy' },
    overlays: networkOverlays(game),
    markers: (): Marker[] => (decoy.state === 'luring' ? [{ kind: 'place', position: decoy.position }] : []),
    update(frame: Frame): void {
      for (const part of parts) part(frame);
      effects.update(frame.seconds);
    },
    dispose: (): void => effects.dispose(),
  };
}
