import { along, directionAcross, distance, distanceAcross, TICK, vec3 } from 'hotfoot/math';
import { STRIKE_LANDS_AT } from '../../../src/game/actor.ts';
import { createInput } from '../../../src/game/input.ts';
import { BEATS, MARKET_LAYOUT, TENTS } from '../../../src/game/levels/market/layout.ts';
import { createMarket } from '../../../src/game/levels/market/market.ts';
import { SneakSwitch } from '../../../src/game/levels/market/sneak.ts';
import { playRounds } from '../../../tools/soak/run-soak.ts';
import { play, startGame } from '../../support/game.ts';
import { isCaught } from '../../support/parking.ts';

const [EAST, WEST, SOUTH, NORTH] = [vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)];
const withoutLift = (kinds) => kinds.filter((kind) => kind !== 'lift');
let game;
let noises;

beforeAll(async () => {
  game = await startGame(createMarket);
  game.navigation.onNoiseObservable.add(({ range }) => noises.push(range));
});
beforeEach(() => {
  game.restart();
  noises = [];
});

/** Puts the player somewhere, and leaves only the guard of the south street, who walks east from x = -9. */
function meetGuard(feet) {
  for (const { agent } of game.enemies.splice(1)) agent.dispose();
  game.player.spawn(feet);
  return game.enemies[0];
}

test('every beat, tent, relic and the exit is on the floor, with a way there and back', () => {
  const { navigation } = game;
  const { playerSpawn, relics, exit, hints } = MARKET_LAYOUT;
  const spots = [...BEATS.flat(), ...TENTS, ...relics, exit, ...hints.map(({ position }) => position)];
  const isFine = (spot) =>
    navigation.canReach(playerSpawn, spot) &&
    navigation.canReach(spot, playerSpawn) &&
    distance(navigation.getClosestPoint(spot), spot) < 0.4;
  expect(spots.filter((spot) => !isFine(spot))).toEqual([]);
  const { cells } = navigation;
  const reached = cells.floodFill(cells.cellAt(playerSpawn)).map((cell) => cells.pointOf(cell));
  expect(reached.filter((point) => !navigation.canReach(point, playerSpawn))).toEqual([]);
});

test('sneaking lasts from tap to tap, or while its button is held', () => {
  const sneak = new SneakSwitch();
  const press = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) sneak.update(true);
    const whileHeld = sneak.isOn;
    sneak.update(false);
    return [whileHeld, sneak.isOn].join();
  };
  expect([1, 5, 60, 5, 60].map(press)).toEqual(['true,true', 'false,false', 'true,false', 'true,true', 'true,false']);
});

test.each([
  ['runs', { move: EAST }, 'suspicious'],
  ['sneaks', { move: EAST, secondary: true }, 'calm'],
  ['tilts the stick half way', { move: along(vec3(), EAST, 0.5) }, 'calm'],
])('a guard hears only a run: the player %s behind it', (_, held, awareness) => {
  const guard = meetGuard(vec3(-15, 0, 14.5));
  play(game, 0.7, held);
  expect(game.player.body.position.x).toBeGreaterThan(-13.5);
  expect([guard.awareness, noises.length > 0]).toEqual([awareness, awareness !== 'calm']);
});

test('a landing makes a noise even at a sneak, and a longer fall a louder one', () => {
  for (const { agent } of game.enemies.splice(0)) agent.dispose();
  for (const roof of [vec3(-8, 2.4, 11.5), vec3(0, 4.8, 11.5)]) {
    game.player.spawn(roof);
    play(game, 1.3, { move: SOUTH, secondary: true });
  }
  expect(noises).toHaveLength(2);
  expect(noises[1]).toBeGreaterThan(noises[0] + 2);
});

test('a guard grows suspicious, gives chase, searches where it lost the player, and gives up', () => {
  const guard = meetGuard(vec3(4, 0, 14.5));
  const seen = play(game, 5, { until: () => guard.awareness === 'chasing' });
  game.player.spawn(vec3(28, 0, -20));
  const lost = play(game, 15, { until: () => guard.awareness === 'calm' });
  expect(withoutLift([...seen, ...lost])).toEqual(['suspicion', 'alarm', 'search', 'all-clear']);
});

describe('a tent', () => {
  const tent = vec3(28.6, 0, 15);
  const beside = vec3(26.8, 0, 15);
  /** The guard is at the east end of its beat within moments, facing the tent. */
  const approach = (feet) => {
    const guard = meetGuard(feet);
    play(game, 2);
    guard.agent.teleport(vec3(14, 0, 15));
    return guard;
  };

  test('hides the player from a guard that would otherwise see them', () => {
    expect(TENTS).toContainEqual(tent);
    approach(tent);
    expect(withoutLift(play(game, 8))).toEqual([]);
    expect(game.status).toBe('Hidden');
    game.restart();
    approach(beside);
    expect(play(game, 8)).toContain('alarm');
  });

  test('is no help to a player who is chased into it', () => {
    const guard = approach(beside);
    play(game, 8, { until: () => guard.awareness === 'chasing' });
    const kinds = play(game, 0.3, { move: EAST }).concat(play(game, 4));
    expect(kinds).toEqual(expect.arrayContaining(['hide', 'caught']));
    expect(kinds).not.toContain('search');
  });
});

test('a decoy draws a guard off its beat, to where it lands', () => {
  const guard = meetGuard(vec3(-14.5, 0, 14.5));
  play(game, TICK, { primary: true, aim: { origin: vec3(), direction: vec3(0, 0, -1) } });
  expect(game.counters).toEqual([{ label: 'Decoy', value: 0 }]);
  guard.agent.teleport(vec3(-14.5, 0, -6));
  const kinds = play(game, 6, { until: () => distance(guard.body.position, game.decoy.position) < 1.5 });
  expect(kinds).toEqual(expect.arrayContaining(['rattle', 'suspicion']));
  expect(distance(guard.agent.behaviour.lastKnown, game.decoy.position)).toBeLessThan(0.1);
  expect(distance(guard.body.position, game.decoy.position)).toBeLessThan(1.5);
});

test('a slammed door breaks a chase', () => {
  const guard = meetGuard(vec3(-19, 0, 19.5));
  guard.agent.teleport(vec3(-19, 0, 11));
  game.navigation.makeNoise(game.player.body.position, { range: 15 });
  play(game, 3, { until: () => guard.awareness === 'chasing' });
  expect(guard.awareness).toBe('chasing');
  expect(play(game, TICK, { use: true })).toContain('door-slam');
  expect(play(game, 3, { move: WEST, secondary: true })).not.toContain('wind-up');
  expect(guard.agent.canSee(game.player.controller.node)).toBe(false);
});

test('the lift carries the player from the street to the top of the tower', () => {
  meetGuard(vec3(0, 0, -18.5));
  play(game, 0.6, { move: NORTH, secondary: true });
  play(game, 4, { until: () => game.lift.height > MARKET_LAYOUT.exit.y - 0.01 });
  play(game, 1, { move: NORTH });
  expect(distance(game.player.body.position, MARKET_LAYOUT.exit)).toBeLessThan(2);
});

test.each([
  ['in a tent on a roof', TENTS.at(-1), 0],
  ['on the lift', vec3(0, 0.1, -20.6), 0],
  ['half way up the ladder', vec3(4.6, 2.4, -26), 0.9],
])('a player who stays %s is found and caught', (_, feet, climbingSeconds) => {
  game.player.spawn(feet);
  play(game, climbingSeconds, { move: WEST });
  expect(game.player.body.state === 'ladder').toBe(climbingSeconds > 0);
  expect(isCaught(game, () => ({}), 60)).toBe(true);
});

/** Round the yards, through the square, over the terraces, and up the tower's ladder. */
const TOUR = [
  [5.5, 0, 16],
  [-19, 0, 15.8],
  [-19, 0, 21],
  [-26.5, 0, 24.5],
  [-19, 0, 21],
  [-19, 0, 15],
  [-23, 0, 12],
  [-23, 0, -13],
  [-20, 0, -16],
  [-20, 0, -21],
  [-23.5, 0, -25],
  [-20, 0, -21],
  [-20, 0, -15],
  [-14.5, 0, -12],
  [-14.5, 0, 0.5],
  [-7, 0, 0],
  [0, 0.3, -3.8],
  [4, 0, -2],
  [8, 0, 0],
  [15, 0, 0],
  [20.5, 2.4, 0],
  [26, 4.8, 0],
  [27, 4.8, -8],
  [28.6, 4.8, -10],
  [27, 2.4, -15],
  [25, 0, -18],
  [6, 0, -17.5],
  [6, 2.4, -26],
  [3, 7.2, -26],
  [0, 7.2, -27],
].map((point) => vec3(...point));

test('a good player wins on normal, who sneaks until noticed, then runs, and slides under grabs', () => {
  const { body } = game.player;
  const stops = [...TOUR];
  const isAboutToGrab = ({ action }) => action?.progress > 0.6 * STRIKE_LANDS_AT && action.progress < STRIKE_LANDS_AT;
  const input = createInput();
  while (game.outcome === 'playing' && game.seconds < 180) {
    if (stops.length > 1 && distanceAcross(body.position, stops[0]) < 0.6) stops.shift();
    const near = game.enemies.filter((guard) => distance(guard.body.position, body.position) < 12);
    const shouldSneak = near.length > 0 && near.every(({ awareness }) => awareness === 'calm');
    game.tick({
      ...input,
      move: directionAcross(body.position, stops[0]),
      jump: stops[0].y > body.position.y + 1 && !(body.grounded && Math.round(game.seconds / TICK) % 20 === 0),
      slide: near.some(isAboutToGrab),
      secondary: shouldSneak !== game.sneak.isOn && Math.round(game.seconds / TICK) % 2 === 0,
    });
  }
  expect([game.outcome, stops.length]).toEqual(['won', 1]);
});

test('the watch-mode runner wins a round on easy, and nobody gets stuck', async () => {
  const watched = await startGame(createMarket, { mode: 'watch', difficulty: 'easy' });
  const faults = [];
  let won = 0;
  for (let minute = 0; minute < 6 && won === 0; minute++) {
    won += playRounds(watched, 1, (fault) => faults.push(fault)).rounds.won;
  }
  expect([won > 0, faults]).toEqual([true, []]);
  const { scene } = watched.navigation;
  watched.dispose();
  expect([...scene.transformNodes, ...scene.getPhysicsEngine().getBodies()]).toEqual([]);
});
