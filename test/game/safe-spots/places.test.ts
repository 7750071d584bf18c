import { LEVELS } from '../../../src/game/levels/registry.ts';
import { startGame } from '../../support/game.ts';
import { parkingPlaces, safeSpotsAmong } from '../../support/parking.ts';

const PLACES = 200;
/** The endless town repeats a few lots, and its chasers cannot be made fewer. */
const ENDLESS_PLACES = 13;
/** Guards have to find the player first, and diggers to break in. */
const SECONDS = 120;
const TIMEOUT_MS = 900_000;

test.each(LEVELS.filter(({ id }) => id !== 'lab'))(
  'in $name, a player is caught wherever they stay and whatever they press',
  async ({ id, load }) => {
    const game = await startGame(await load());
    // The fewest chasers are the hardest case.
    for (const dial of game.dials ?? []) dial.value = dial.min;
    const places = parkingPlaces(game, id === 'endless' ? ENDLESS_PLACES : PLACES);
    expect(safeSpotsAmong(game, places, SECONDS)).toEqual([]);
  },
  TIMEOUT_MS,
);
