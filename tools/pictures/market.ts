import type { MarketGame } from '../../src/game/levels/market/market-game.ts';
import type { GamePage } from '../../test/browser/support/game-page.ts';
import { viewFrom } from './picture.ts';

/** A guard comes down the bazaar to look into a noise, and the runner waits round the corner of a stall. */
export async function showMarket(game: GamePage): Promise<void> {
  await game.stepUntil(({ enemies }) => enemies[2].body.position.z > -2.5, 20);
  await game.read(({ player, navigation }: MarketGame) => {
    player.spawn({ x: -20.5, y: 0, z: 8.5 });
    player.controller.heading = -Math.PI / 2;
    navigation.makeNoise({ x: -23, y: 0, z: 7 }, { range: 10 });
  });
  await game.step(30);
  await viewFrom(game, [-24.2, 3.1, 13.2], [-21.2, 1.2, 2]);
}
