import { MARKET_LAYOUT } from '../../../game/levels/market/layout.ts';
import type { MarketGame } from '../../../game/levels/market/market-game.ts';
import { NIGHT } from '../../scenery/hours.ts';
import { buildScenery } from '../../scenery/scenery.ts';
import { Space } from '../../scenery/space.ts';
import type { Frame, LevelView, Marker, Stage } from '../level-view.ts';
import { drawDecoy } from '../parts/decoy-view.ts';
import { DoorView } from '../parts/door-view.ts';
import { LiftView } from '../parts/lift-view.ts';
import { GuardView } from './guard-view.ts';
import { drawRipples } from './ripples.ts';
import { drawTents } from './tents.ts';

export function createMarketView({ game, environment, effects }: Stage<MarketGame>): LevelView {
  const { decoy, navigation } = game;
  environment.setHour(NIGHT);
  const scenery = buildScenery(environment, MARKET_LAYOUT);
  const space = new Space(MARKET_LAYOUT.pieces);
  const doors = game.doors.all.map((door) => new DoorView(environment, effects, door));
  const lift = new LiftView(environment, game.lift);
  const guards = game.enemies.map(() => new GuardView(environment, navigation.probe, space));
  const parts = [
    drawDecoy(environment, effects, decoy),
    drawTents(environment, game.player),
    drawRipples(environment, navigation),
  ];
  return {
    buttons: { secondary: 'Sneak', primary: 'Throw decoy', use: 'Slam door' },
    markers: (): Marker[] => (decoy.state === 'luring' ? [{ kind: 'place', position: decoy.position }] : []),
    update(frame: Frame): void {
      for (const part of parts) part(frame);
      lift.update(frame.blend);
      for (const door of doors) door.update(frame.seconds);
      for (const [index, guard] of guards.entries()) guard.update(game.enemies[index], frame);
    },
    dispose: (): void => scenery.dispose(),
  };
}
