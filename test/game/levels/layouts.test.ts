import {
  along,
  clone,
  directionAcross,
  distance,
  distanceAcross,
  seededRandom,
  TICK,
  TICKS_PER_SECOND,
  vec3,
} from 'hotfoot/math';
import { spawnAgent, spawnAt } from '../../../src/game/chase/arena.ts';
import { Frame } from '../../../src/game/layout/frame.ts';
import { createHorde } from '../../../src/game/levels/horde/horde.ts';
import { HORDE_LAYOUT } from '../../../src/game/levels/horde/layout.ts';
import { ROOFTOPS_LAYOUT } from '../../../src/game/levels/rooftops/layout.ts';
import { createRooftops } from '../../../src/game/levels/rooftops/rooftops.ts';
import { startGame } from '../../support/game.ts';

/** Builds the level once for the enclosing `describe`, and sends everybody away. */
function baked(createLevel) {
  const level = {};
  beforeAll(async () => {
    const { navigation } = await startGame(createLevel);
    for (const body of [...navigation.agents, ...navigation.players]) body.dispose();
    level.navigation = navigation;
  });
  return level;
}

const spawnPlayer = (navigation, feet) => spawnAt(navigation.scene, feet, (node) => navigation.addPlayer(node));

/** Sends an agent from one point to another, and gives its last status and the states that it was in. */
function runTrip(navigation, from, to) {
  const agent = spawnAgent(navigation, from);
  const states = new Set();
  agent.onStateChangedObservable.add((state) => states.add(state));
  agent.setTarget(to);
  for (let tick = 0; tick < 60 * TICKS_PER_SECOND && agent.status !== 'arrived'; tick++) navigation.update(TICK);
  const trip = { arrived: distance(agent.position, to) < 0.5, states: [...states] };
  agent.dispose();
  return trip;
}

function isSound(layout, level) {
  const { playerSpawn, chaserSpawns, relics, exit, hints } = layout;

  test('every spawn, relic, hint and the exit is on the floor, with a way there and back', () => {
    const { navigation } = level;
    const spots = [playerSpawn, ...chaserSpawns, ...relics, exit, ...hints.map((hint) => hint.position)];
    const isFine = (spot) =>
      navigation.canReach(playerSpawn, spot) &&
      navigation.canReach(spot, playerSpawn) &&
      Math.abs(navigation.getClosestPoint(spot).y - spot.y) < 0.05;
    expect(spots.filter((spot) => !isFine(spot))).toEqual([]);
  });

  test('chasers start well away from the player', () => {
    expect(Math.min(...chaserSpawns.map((spawn) => distance(spawn, playerSpawn)))).toBeGreaterThan(40);
  });

  test('there is no pit', () => {
    const { navigation } = level;
    const { cells } = navigation;
    const reached = cells.floodFill(cells.cellAt(playerSpawn)).map((cell) => cells.pointOf(cell));
    expect(reached.filter((point) => !navigation.canReach(point, playerSpawn))).toEqual([]);
  });

  test('a body can run the whole round, and needs every move for it', () => {
    const stops = [chaserSpawns[0], playerSpawn, ...relics, exit];
    const trips = stops.slice(1).map((stop, index) => runTrip(level.navigation, stops[index], stop));
    expect(trips.filter((trip) => !trip.arrived)).toEqual([]);
    const states = new Set(trips.flatMap((trip) => trip.states));
    expect([...states]).toEqual(expect.arrayContaining(['jump', 'climb', 'fall', 'slide']));
  });

  test('a player who runs and jumps at random finds no way out, and no place that chasers cannot reach', () => {
    const { navigation } = level;
    const random = seededRandom(1);
    const hideouts = [];
    for (let attempt = 0; attempt < 60; attempt++) {
      const player = spawnPlayer(navigation, navigation.getRandomReachablePoint(playerSpawn, random));
      const { body } = player;
      let heading = random() * 2 * Math.PI;
      for (let tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        if (random() < 0.02) heading = random() * 2 * Math.PI;
        player.input.move.set(Math.sin(heading), 0, Math.cos(heading));
        if (random() < 0.1) player.input.jump = !player.input.jump;
        navigation.update(TICK);
        if (body.grounded && !navigation.canReach(playerSpawn, body.position)) hideouts.push(clone(body.position));
      }
      expect(body.position.y).toBeGreaterThan(layout.bounds.min.y);
      player.dispose();
    }
    expect(hideouts).toEqual([]);
  });
}

describe('Rooftops', () => {
  const level = baked(createRooftops);
  isSound(ROOFTOPS_LAYOUT, level);

  test('it fills a million cells', () => {
    const { startX, startY, startZ, endX, endY, endZ } = level.navigation.navigatorOf().bake.cells.extent;
    expect((endX - startX) * (endY - startY) * (endZ - startZ)).toBeGreaterThanOrEqual(1_000_000);
  });

  test.each(ROOFTOPS_LAYOUT.pieces.filter(({ kind }) => kind === 'ladder'))(
    'the ladder at x $x is the quickest way up its wall',
    (ladder) => {
      const frame = new Frame(ladder, ladder.facing);
      const [foot, top] = [frame.point(0.4, 0, 1), frame.point(0.4, frame.height, -1)];
      const { arrived, states } = runTrip(level.navigation, foot, top);
      expect(arrived).toBe(true);
      expect(states).toContain('ladder');
    },
  );

  describe.each([
    ['north from the pavilion', vec3(38.3, 4.8, 36), vec3(38.3, 4.8, 18), ['wall-run', 'vault']],
    ['east from the ruins', vec3(-26, 4.8, -35.3), vec3(-9, 4.8, -35.3), ['vault', 'wall-run']],
  ])('the fast line %s', (_, from, to, moves) => {
    const isFast = (state) => state === 'vault' || state === 'wall-run';

    test('is run at full speed by a player who only jumps at its parapet', () => {
      const { navigation } = level;
      const player = spawnPlayer(navigation, from);
      const { position } = player.body;
      const ahead = directionAcross(from, to);
      const states = [];
      player.onStateChangedObservable.add((state) => states.push(state));
      player.input.move.set(ahead.x, 0, ahead.z);
      const mostTicks = (1.1 * distance(from, to) * TICKS_PER_SECOND) / player.profile.runSpeed;
      for (let tick = 0; tick < mostTicks && distance(position, to) > 0.5; tick++) {
        const knee = vec3(position.x, position.y + 0.5, position.z);
        player.input.jump = navigation.probe.ray(knee, along(knee, ahead, 1.5)) !== undefined;
        navigation.update(TICK);
      }
      player.dispose();
      expect(states.filter(isFast)).toEqual(moves);
      expect(distance(position, to)).toBeLessThanOrEqual(0.5);
    });

    test('is followed by a chaser', () => {
      const { arrived, states } = runTrip(level.navigation, from, to);
      expect([arrived, states.filter(isFast)]).toEqual([true, moves]);
    });
  });

  /** Runs north from the spawn, and presses each hinted key a stride after its hint. */
  function firstRun(moves) {
    const { playerSpawn, relics, hints } = ROOFTOPS_LAYOUT;
    const player = spawnPlayer(level.navigation, playerSpawn);
    const { position } = player.body;
    player.input.move.set(0, 0, -1);
    const cues = moves.map((move) => hints.find((hint) => hint.move === move));
    for (let tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
      const move = cues[0] && position.z < cues[0].position.z - 1.4 ? cues.shift().move : undefined;
      if (move) Object.assign(player.input, { jump: move !== 'slide', slide: move === 'slide' });
      // The key is let go on the way down, which gives the whole jump.
      else if (player.state !== 'jump') Object.assign(player.input, { jump: false, slide: false });
      level.navigation.update(TICK);
      if (distanceAcross(position, relics[0]) < 0.5) return Math.abs(position.y - relics[0].y) < 0.5;
    }
    return false;
  }

  test.each([
    [['jump', 'climb', 'slide'], true],
    [['jump', 'slide'], false],
    [['jump', 'climb'], false],
  ])('running straight ahead with %j reaches the first relic: %s', (moves, reaches) => {
    expect(firstRun(moves)).toBe(reaches);
  });
});

describe('Horde', () => {
  isSound(HORDE_LAYOUT, baked(createHorde));

  test('it has room for a thousand chasers to start apart', () => {
    const spots = new Set(HORDE_LAYOUT.chaserSpawns.map(({ x, z }) => `${Math.floor(x)},${Math.floor(z)}`));
    expect(spots.size).toBeGreaterThanOrEqual(1000);
  });
});
