import { ROOFTOPS_LAYOUT } from '../../../game/levels/rooftops/layout.ts';
import type { RooftopsGame } from '../../../game/levels/rooftops/rooftops-game.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import type { Frame, LevelView, Stage } from '../level-view.ts';
import { DoorView } from '../parts/door-view.ts';
import { LiftView } from '../parts/lift-view.ts';
import { drawPad } from './pad-view.ts';

const LAUNCH_DUST = 1.5;

export function createRooftopsView({ game, environment, effects }: Stage<RooftopsGame>): LevelView {
  const scenery = buildScenery(environment, ROOFTOPS_LAYOUT);
  const doors = game.doors.map((door) => new DoorView(environment, effects, door));
  const lift = new LiftView(environment, game.lift);
  for (const pad of game.pads) drawPad(environment, pad);
  return {
    buttons: { use: 'Slam door' },
    afterTick(): void {
      for (const { kind, at } of game.events) if (kind === 'launch') effects.dust(at, LAUNCH_DUST);
    },
    update({ seconds, blend }: Frame): void {
      lift.update(blend);
      for (const door of doors) door.update(seconds);
    },
    dispose: (): void => scenery.dispose(),
  };
}
