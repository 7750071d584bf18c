import { along, vec3 } from 'hotfoot/math';
import { DIRECTIONS, middle, span } from '../../../src/game/layout/frame.ts';
import { ROOFTOPS_LAYOUT } from '../../../src/game/levels/rooftops/layout.ts';
import { createRooftops } from '../../../src/game/levels/rooftops/rooftops.ts';
import { play, startGame } from '../../support/game.ts';
import { HABITS, isCaught } from '../../support/parking.ts';

const habitNamed = (wanted) => HABITS.find(([name]) => name === wanted)[1];
let game;
const ladders = ROOFTOPS_LAYOUT.pieces.filter(({ kind }) => kind === 'ladder');

/** Puts the player some metres up a ladder, and gives the way to push to climb on. */
function climb({ x, y, z, facing }, metres) {
  const up = along(vec3(), DIRECTIONS[facing], -1);
  game.player.spawn(along(vec3(middle(x), y[0], middle(z)), up, -1));
  game.round.safeSeconds = 4;
  play(game, 4, { move: up, until: () => game.player.body.position.y > y[0] + metres });
  expect(game.player.body.state).toBe('ladder');
  return up;
}

beforeAll(async () => {
  game = await startGame(createRooftops);
});

beforeEach(() => game.restart());

test('a player who hangs on a ladder is caught, low or high', () => {
  expect(ladders.length).toBeGreaterThanOrEqual(3);
  for (const ladder of ladders) {
    for (const metres of [1.5, span(ladder.y) * 0.6]) {
      climb(ladder, metres);
      expect(isCaught(game, habitNamed('nothing'), 45)).toBe(true);
    }
  }
});

test('tapping slide lasts no longer than twice standing still', () => {
  const secondsToLose = (habit) => {
    game.restart();
    for (let tick = 0; tick < 60 * 60 && game.outcome === 'playing'; tick++) play(game, 1 / 120, habit(tick));
    return game.outcome === 'lost' ? game.seconds : Infinity;
  };
  expect(secondsToLose(habitNamed('tapping slide'))).toBeLessThan(2 * secondsToLose(habitNamed('nothing')));
});

test('a stone misses a player who gets clear of its ring', () => {
  const up = climb(
    ladders.find(({ y }) => y[0] === 0 && span(y) > 6),
    2.2,
  );
  expect(play(game, 45, { until: () => game.stone.progress !== undefined })).toContain('throw');
  const { lives } = game;
  const kinds = play(game, 2, { move: up, until: () => game.stone.progress === undefined });
  expect([kinds.includes('stone'), game.events.some(({ kind }) => kind === 'caught'), game.lives]).toEqual([
    true,
    false,
    lives,
  ]);
});
