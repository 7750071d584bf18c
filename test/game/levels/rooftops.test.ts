import { distance, vec3 } from 'hotfoot/math';
import { BARRED_SECONDS } from '../../../src/game/fixtures/slam-door.ts';
import { createRooftops } from '../../../src/game/levels/rooftops/rooftops.ts';
import { play, startGame } from '../../support/game.ts';

const COURT = vec3(-29, 0, -1.5);
const STREET = vec3(-13, 0, 0);
let game;

beforeAll(async () => {
  game = await startGame(createRooftops);
});

/** A new round with the player at one point, and only the first enemy of a kind, at another. */
function arrange(feet, kind, lair) {
  // Lets go of the keys.
  play(game, 0.01);
  game.restart();
  const enemy = game.enemies.find((other) => other.kind === kind);
  for (const { agent } of game.enemies) agent.isEnabled = agent === enemy?.agent;
  game.player.spawn(feet);
  enemy?.agent.teleport(lair);
  return enemy;
}

/** Plays until a life is lost, and gives the events on the way, but for the lift's, which never stops. */
const untilCaught = (seconds) => play(game, seconds, { until: () => game.lives < 3 }).filter((kind) => kind !== 'lift');

test('the brute walks to the caravanserai and the exit, but not through an alley or on to a roof', () => {
  const { agent } = arrange(COURT, 'sand-creature', vec3(0, 0, -14.5));
  const places = [COURT, game.exit.position, vec3(24.2, 0, 0), vec3(20, 2.4, 0)];
  const reaches = (type) => places.map((place) => game.navigation.canReach(agent.position, place, { type }));
  expect(reaches('brute')).toEqual([true, true, false, false]);
  expect(reaches('default')).toEqual([true, true, true, true]);
});

test('the brute roars, and then slams a player who stands', () => {
  arrange(COURT, 'sand-creature', STREET);
  expect(untilCaught(15)).toEqual(['roar', 'wind-up', 'strike', 'caught']);
});

test('a slammed door keeps the brute out until its bar gives way', () => {
  const { body } = arrange(vec3(-21.5, 0, 0), 'sand-creature', STREET);
  // Or a stone would come over the wall first.
  game.round.safeSeconds = BARRED_SECONDS;
  expect(play(game, 0.1, { use: true })).toContain('door-slam');
  expect(play(game, BARRED_SECONDS - 0.5)).not.toContain('door-open');
  expect(body.position.x).toBeGreaterThan(-17);
  expect(untilCaught(6)).toEqual(['door-open', 'wind-up', 'strike', 'caught']);
});

test('a slammed door sends a chaser another way', () => {
  const { agent, body } = arrange(vec3(-21.5, 0, 0), 'chaser', vec3(-8, 0, 0));
  play(game, 0.3);
  const direct = agent.path.length;
  play(game, 0.5, { use: true });
  expect(agent.path.length).toBeGreaterThan(direct + 5);
  expect(distance(body.position, game.doors[0].position)).toBeGreaterThan(1);
});

test('a door stops the player too, opens at a second press, and is open in the next round', () => {
  const [door] = game.doors;
  const west = { move: vec3(-1, 0, 0) };
  arrange(vec3(-15, 0, 0));
  play(game, 1.5, { ...west, use: true });
  expect(game.player.body.position.x).toBeGreaterThan(door.position.x);
  play(game, 0.1);
  expect(play(game, 0.4, { ...west, use: true })).toEqual(['door-open']);
  expect(game.player.body.position.x).toBeLessThan(door.position.x - 0.5);
  play(game, 0.1);
  play(game, 0.1, { use: true });
  expect(door.isOpen).toBe(false);
  game.restart();
  expect(door.isOpen).toBe(true);
});

test.each([
  [0, vec3(38.3, 4.8, -4)],
  [1, vec3(36.4, 7.2, -30.5)],
  [2, vec3(-30, 4.8, -10)],
])('jump pad %i throws the player to its roof, and a chaser after them', (index, roof) => {
  const { position } = game.pads[index].spot;
  const { agent, body } = arrange(vec3(position.x, position.y, position.z + 1.5), 'chaser', vec3(0, 0, 0));
  agent.isEnabled = false;
  const north = { move: vec3(0, 0, -1) };
  expect(play(game, 0.8, north)).toEqual(['launch']);
  play(game, 2, { until: () => game.player.body.grounded });
  expect(distance(game.player.body.position, roof)).toBeLessThan(1.5);

  agent.isEnabled = true;
  agent.teleport(vec3(position.x, position.y, position.z + 1.5));
  expect(play(game, 4, { until: () => body.grounded && body.position.y > roof.y - 0.1 })).toContain('launch');
  expect(distance(body.position, roof)).toBeLessThan(1);
});

test('the lift carries the player to the top of the tower', () => {
  arrange(vec3(31, 0, -24));
  const feet = game.player.body.position;
  play(game, 0.5, { move: vec3(0, 0, -1) });
  expect(play(game, 2.8)).toEqual(['lift']);
  expect(play(game, 1, { move: vec3(0, 0, -1), until: () => feet.z < -30.5 })).toEqual(['relic']);
  expect(feet.y).toBeCloseTo(9.6, 1);
});

test('a chaser in the yard takes the lift up to the player', () => {
  const { agent } = arrange(vec3(31, 9.6, -30), 'chaser', vec3(30, 0, -24));
  const states = new Set();
  agent.onStateChangedObservable.add((state) => states.add(state));
  expect(untilCaught(12)).toContain('caught');
  expect([...states]).toContain('ride');
});

test('a player who stands under the lift is thrown clear as it comes down', () => {
  arrange(vec3(31, 0, -22));
  play(game, 3.5);
  game.player.spawn(vec3(31, 0, -27.5));
  play(game, 3.2);
  const { position } = game.player.body;
  expect([game.lift.height < 0.1, game.lift.covers(position, 0), position.y]).toEqual([
    true,
    false,
    expect.closeTo(0, 1),
  ]);
});

test('the lift is no place to hide', () => {
  arrange(vec3(31, 0, -26.6), 'chaser', vec3(28, 0, -16));
  expect(untilCaught(15).slice(-2)).toEqual(['strike', 'caught']);
});
