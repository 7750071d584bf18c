import { findLevel } from '../../../src/game/levels/registry.ts';
import { playRounds } from '../../../tools/soak/run-soak.ts';
import { createContext, play, startGame } from '../../support/game.ts';

const start = async (id, choices) => startGame(await findLevel(id).load(), choices);

/** A whole round with the full horde is the soak's to play: it is too slow for a unit test. */
async function startSmall(id, choices) {
  const game = await start(id, choices);
  for (const dial of game.dials ?? []) dial.value = 30;
  game.restart();
  return game;
}

describe.each(['rooftops', 'horde'])('%s', (id) => {
  test('the watch-mode runner wins a round on easy, and chasers use every move without getting stuck', async () => {
    const game = await startSmall(id, { mode: 'watch', difficulty: 'easy' });
    expect(game.enemies.length).toBeGreaterThanOrEqual(6);
    const faults = [];
    let unused = ['jump', 'climb', 'fall', 'slide'];
    let won = 0;
    for (let minute = 0; minute < 10 && (won === 0 || unused.length > 0); minute++) {
      const { totals, rounds } = playRounds(game, 1, (fault) => faults.push(fault));
      won += rounds.won;
      unused = unused.filter((move) => totals.moves[move] === 0);
    }
    expect(won).toBeGreaterThan(0);
    expect(unused).toEqual([]);
    expect(faults).toEqual([]);
  });

  test('standing still loses, even on easy', async () => {
    const game = await startSmall(id, { difficulty: 'easy' });
    play(game, 90);
    expect(game.outcome).toBe('lost');
  });

  test('nothing is left in the scene after a game, or after a bake that is aborted', async () => {
    const context = await createContext();
    const createLevel = await findLevel(id).load();
    const count = () => context.scene.transformNodes.length + context.scene.getPhysicsEngine().getBodies().length;
    const aborter = new AbortController();
    const building = createLevel({ ...context, signal: aborter.signal });
    expect(count()).toBeGreaterThan(0);
    aborter.abort('left');
    await expect(building).rejects.toBe('left');
    expect(count()).toBe(0);

    const game = await createLevel(context);
    play(game, 0.1);
    game.dispose();
    expect(count()).toBe(0);
    expect(game.navigation.agents).toEqual([]);
  });
});

test("the horde's dial changes its size in mid-round, within its limits, and outlasts a restart", async () => {
  const game = await start('horde');
  const [dial] = game.dials;
  const sizeAt = (value) => {
    dial.value = value;
    play(game, 0.1);
    expect(game.navigation.agents).toHaveLength(game.enemies.length);
    return game.enemies.length;
  };
  expect(game.enemies).toHaveLength(500);
  expect([1000, 10, 5000, -1, Number.NaN, 99.6].map(sizeAt)).toEqual([1000, 10, 1000, 10, 500, 100]);
  game.restart();
  expect(game.enemies).toHaveLength(100);
});

test('a horde asks the worker no more for 1,000 chasers than for 10', async () => {
  const game = await start('horde');
  const answersFor = (size) => {
    const before = game.navigation.statistics.searches;
    game.dials[0].value = size;
    game.restart();
    play(game, 2, { move: { x: 1, y: 0, z: 0 } });
    return game.navigation.statistics.searches - before;
  };
  const few = answersFor(10);
  expect(few).toBeGreaterThan(1);
  expect(answersFor(1000)).toBe(few);
});
