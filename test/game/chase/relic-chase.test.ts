import { distance, vec3 } from 'hotfoot/math';
import { masonry, tunnel } from '../../../src/game/layout/pieces.ts';
import { play, startGame, yard } from '../../support/game.ts';

const EAST = vec3(1, 0, 0);
const WEST = vec3(-1, 0, 0);

test('running over the relic to the exit wins, and then the clock and the player stop', async () => {
  const game = await startGame(yard());
  expect(play(game, 10, { move: EAST })).toEqual(['relic', 'exit-open', 'won']);
  const { seconds } = game;
  expect(play(game, 10, { move: EAST, until: () => false })).toEqual([]);
  expect(game.seconds).toBe(seconds);
  expect(game.player.body.position.x).toBeLessThan(20);
});

test('a catch moves nobody, three lose the round, and a restart puts everything back on the same bake', async () => {
  const game = await startGame(yard({ relics: [vec3(), vec3(10, 0, 0)] }));
  const { navigation } = game;
  expect(play(game, 30).filter((kind) => kind === 'caught')).toHaveLength(3);
  expect(game).toMatchObject({ outcome: 'lost', lives: 0, relics: [{ taken: true }, { taken: false }] });
  expect(distance(game.player.body.position, vec3())).toBeLessThan(0.01);

  game.restart();
  expect(game).toMatchObject({ outcome: 'playing', lives: 3, seconds: 0, relics: [{ taken: false }, {}] });
  expect(game.enemies.map(({ body }) => body.position)).toEqual([vec3(-25, 0, 0)]);
  expect(game.navigation).toBe(navigation);
  expect(navigation.agents).toHaveLength(1);
});

test('running straight at a chaser is caught, but a slide at its wind-up gets past', async () => {
  const game = await startGame(yard());
  play(game, 5, { move: WEST, until: () => game.player.body.position.x < -20 });
  expect(game.lives).toBe(2);

  game.restart();
  play(game, 5, { move: WEST, until: () => game.enemies[0].action?.progress > 0.25 });
  expect(play(game, 0.6, { move: WEST, slide: true })).toEqual(['strike']);
  expect(game.lives).toBe(3);
});

test('a player who falls off the level loses a life and starts again', async () => {
  const game = await startGame(yard({ chaserSpawns: [] }));
  play(game, 10, { move: WEST, until: () => game.lives < 3 });
  expect(game.lives).toBe(2);
  expect(game.player.body.position).toEqual(vec3());
});

test('a held jump key jumps once', async () => {
  const game = await startGame(yard({ chaserSpawns: [] }));
  play(game, 0.2, { jump: true });
  expect(game.player.body.state).toBe('jump');
  play(game, 0.8, { jump: true });
  expect(game.player.body.state).toBe('idle');
});

test('hints teach running, then the slide until it gets the player through, and not again in the next round', async () => {
  const pieces = [tunnel([8, 9], [-15, 15], 5, 'east')];
  const game = await startGame(yard({ pieces, chaserSpawns: [], hints: [{ move: 'slide', position: vec3(7, 0, 0) }] }));
  const runTo = (x) => play(game, 5, { move: EAST, until: () => game.player.body.position.x > x });
  play(game, 1);
  expect(game.hint.control).toBe('move');
  runTo(2);
  expect(game.hint).toBeUndefined();
  runTo(4.5);
  expect(game.hint.control).toBe('slide');
  play(game, 0.2, { move: vec3(0, 0, 1), slide: true });
  expect(game.player.body.state).toBe('slide');
  expect(game.hint.control).toBe('slide');
  play(game, 2);
  runTo(6);
  play(game, 2, { move: EAST, slide: true });
  expect(game.player.body.position.x).toBeGreaterThan(12);

  game.restart();
  runTo(6);
  expect(game.hint).toBeUndefined();
});

test('some of a pack head a running player off, while others follow', async () => {
  const game = await startGame(yard({ chasers: 6, chaserSpawns: [vec3(22, 0, -13)], relics: [vec3(0, 0, 10)] }), {
    difficulty: 'easy',
  });
  play(game, 1.5, { move: EAST });
  const { controller, body } = game.player;
  const posts = game.enemies.map(({ agent }) => agent.target).filter((target) => target !== controller.node);
  expect(posts.map(({ x }) => x > body.position.x + 3)).toEqual([true, true, true]);
});

describe('the watch-mode runner', () => {
  test('climbs for a relic, ignoring the input', async () => {
    const level = yard({ pieces: [masonry([8, 12], [-2, 2], 2.2)], relics: [vec3(10, 2.2, 0)] });
    const game = await startGame(level, { mode: 'watch' });
    expect(play(game, 15, { move: WEST })).toEqual(['relic', 'exit-open', 'won']);
  });

  test('goes round a chaser that stands between it and the relic', async () => {
    const level = yard({ chaserSpawns: [vec3(10, 0, 0)], relics: [vec3(20, 0, 0)] });
    const game = await startGame(level, { mode: 'watch' });
    game.enemies[0].pace = 0;
    expect(play(game, 15)).toEqual(['relic', 'exit-open', 'won']);
  });

  test('flees when its goal is out of reach', async () => {
    const level = yard({ pieces: [masonry([8, 12], [-2, 2], 6)], relics: [vec3(10, 6, 0)] });
    const outcomes = [];
    for (const seed of [1, 2, 3, 4]) {
      const game = await startGame(level, { mode: 'watch', difficulty: 'easy', seed });
      const isFleeing = () => game.player.agent.activity === 'flee';
      play(game, 20, { until: isFleeing });
      expect(isFleeing()).toBe(true);
      play(game, 25);
      outcomes.push(game.outcome);
    }
    // The yard is small, and the runner keeps going back to try its goal, so it is caught now and then.
    expect(outcomes.filter((outcome) => outcome === 'playing').length).toBeGreaterThanOrEqual(3);
  });
});
