import { vault } from 'hotfoot/moves';
import { bakeArena } from '../../chase/arena.ts';
import { addLayoutColliders } from '../../layout/colliders.ts';
import { building, type LevelContext } from '../../level.ts';
import { MARKET_LAYOUT } from './layout.ts';
import { MarketGame } from './market-game.ts';

export function createMarket(context: LevelContext): Promise<MarketGame> {
  return building(async (disposables) => {
    disposables.keep(addLayoutColliders(context.scene, MARKET_LAYOUT.pieces));
    return new MarketGame(context, await bakeArena(context, disposables, MARKET_LAYOUT.bounds, { moves: [vault] }));
  });
}
