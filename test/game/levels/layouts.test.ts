import { clone, distance, distanceAcross, seededRandom, TICKS_PER_SECOND } from 'hotfoot/math';
import { createHeadlessScene } from 'hotfoot/node';
import { PlayerController } from '../../../src/core/agents/player-controller.ts';
import { runTrip } from '../../../src/core/agents/trip.ts';
import { Motor } from '../../../src/core/motor/motor.ts';
import { RUNNER } from '../../../src/core/motor/profile.ts';
import { bakeArena } from '../../../src/game/chase/arena.ts';
import { addLayoutColliders } from '../../../src/game/layout/colliders.ts';
import { Frame } from '../../../src/game/layout/frame.ts';
import { Disposables } from '../../../src/game/level.ts';
import { HORDE_LAYOUT } from '../../../src/game/levels/horde/layout.ts';
import { ROOFTOPS_LAYOUT } from '../../../src/game/levels/rooftops/layout.ts';

/** Bakes the layout once for the enclosing `describe`. */
function baked({ pieces, bounds }) {
  const level = {};
  beforeAll(async () => {
    level.scene = await createHeadlessScene();
    addLayoutColliders(level.scene, pieces);
    level.navigator = (await bakeArena({ scene: level.scene }, new Disposables(), bounds)).navigator;
    level.probe = level.navigator.probe;
  });
  afterAll(() => {
    level.probe.dispose();
    level.scene.getEngine().dispose();
  });
  return level;
}

function isSound(layout, level) {
  const { playerSpawn, chaserSpawns, relics, exit, hints } = layout;

  test('every spawn, relic, hint and the exit is on the floor, with a way there and back', () => {
    const { navigator } = level;
    const spots = [playerSpawn, ...chaserSpawns, ...relics, exit, ...hints.map((hint) => hint.position)];
    const isFine = (spot) =>
      navigator.canReach(playerSpawn, spot) &&
      navigator.canReach(spot, playerSpawn) &&
      Math.abs(navigator.locate(spot).point.y - spot.y) < 0.05;
    expect(spots.filter((spot) => !isFine(spot))).toEqual([]);
  });

  test('chasers start well away from the player', () => {
    expect(Math.min(...chaserSpawns.map((spawn) => distance(spawn, playerSpawn)))).toBeGreaterThan(40);
  });

  test('there is no pit', () => {
    const { islands } = level.navigator;
    const { place } = level.navigator.locate(playerSpawn);
    const hasWayBack = islands.leadingTo(place);
    expect(islands.reachableFrom(place).some((isReached, island) => isReached && !hasWayBack[island])).toBe(false);
  });

  test('a body can run the whole round, and needs every move for it', () => {
    const stops = [chaserSpawns[0], playerSpawn, ...relics, exit];
    const trips = stops.slice(1).map((stop, index) => runTrip(level.navigator, stops[index], stop));
    expect(trips.filter((trip) => !trip.arrived)).toEqual([]);
    const states = new Set(trips.flatMap((trip) => trip.trace.map((sample) => sample[3])));
    expect([...states]).toEqual(expect.arrayContaining(['jump', 'climb', 'fall', 'slide']));
  });

  test('a player who runs and jumps at random finds no way out, and no place that chasers cannot reach', () => {
    const { navigator, probe } = level;
    const random = seededRandom(1);
    const hideouts = [];
    for (let attempt = 0; attempt < 60; attempt++) {
      const controller = new PlayerController(
        new Motor(probe, RUNNER, navigator.randomReachablePoint(playerSpawn, random)),
      );
      const { body } = controller;
      let heading = random() * 2 * Math.PI;
      for (let tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        if (random() < 0.02) heading = random() * 2 * Math.PI;
        controller.tick({ move: { x: Math.sin(heading), z: Math.cos(heading) }, jump: random() < 0.94, slide: false });
        if (body.grounded && !navigator.canReach(playerSpawn, body.position)) hideouts.push(clone(body.position));
      }
      expect(body.position.y).toBeGreaterThan(layout.bounds.min.y);
    }
    expect(hideouts).toEqual([]);
  });
}

describe('Rooftops', () => {
  const level = baked(ROOFTOPS_LAYOUT);
  isSound(ROOFTOPS_LAYOUT, level);

  test('it fills a million cells', () => {
    const { sizeX, sizeY, sizeZ } = level.navigator.graph.layout;
    expect(sizeX * sizeY * sizeZ).toBeGreaterThanOrEqual(1_000_000);
  });

  test.each(ROOFTOPS_LAYOUT.pieces.filter(({ kind }) => kind === 'ladder'))(
    'the ladder at x $x is the quickest way up its wall',
    (ladder) => {
      const frame = new Frame(ladder, ladder.facing);
      const [foot, top] = [frame.point(0.4, 0, 1), frame.point(0.4, frame.height, -1)];
      const { arrived, trace } = runTrip(level.navigator, foot, top);
      expect(arrived).toBe(true);
      expect(trace.map((sample) => sample[3])).toContain('ladder');
    },
  );

  const HOLD_TICKS = 30;

  /** Runs north from the spawn, and presses each hinted key a stride after its hint. */
  function firstRun(moves) {
    const { playerSpawn, relics, hints } = ROOFTOPS_LAYOUT;
    const controller = new PlayerController(new Motor(level.probe, RUNNER, playerSpawn));
    const { position } = controller.body;
    let keys = {};
    const cues = moves.map((move) => hints.find((hint) => hint.move === move));
    for (let tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
      const move = cues[0] && position.z < cues[0].position.z - 1.4 ? cues.shift().move : undefined;
      if (move) keys = { jump: move !== 'slide', until: tick + HOLD_TICKS };
      controller.tick({ move: { x: 0, z: -1 }, jump: keys.jump && tick < keys.until, slide: move === 'slide' });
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
  isSound(HORDE_LAYOUT, baked(HORDE_LAYOUT));

  test('it has room for a thousand chasers to start apart', () => {
    const spots = new Set(HORDE_LAYOUT.chaserSpawns.map(({ x, z }) => `${Math.floor(x)},${Math.floor(z)}`));
    expect(spots.size).toBeGreaterThanOrEqual(1000);
  });
});
