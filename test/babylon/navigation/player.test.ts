import { playground } from '../../support/playground.ts';
import { barrier, block, floor, slope, steps } from '../../support/shapes.ts';

const ground = floor([-6, 16]);
const START = [-4, 0, 0];
const play = async (solids, seconds, keys) => (await playground(solids)).play(START, seconds, keys);
const holdFrom = (key, start) => (feet) => ({ [key]: feet.x > start });
const count = (states, state) => states.filter((each) => each === state).length;

describe('a jump', () => {
  test('is the higher the longer the key is held, up to the jump height', async () => {
    const level = await playground([ground]);
    const heights = [1, 5, 12, 60].map((held) => level.play(START, 1, (_, tick) => ({ jump: tick < held })).highest);
    expect(heights).toEqual([0.41, 0.8, 1.2, 1.2].map((height) => expect.closeTo(height, 1)));
  });

  test('is not repeated while the key stays down', async () => {
    expect(count((await play([ground], 2.5, holdFrom('jump', -5))).states, 'jump')).toBe(1);
  });

  test('pressed just before landing is kept, and pressed long before is not', async () => {
    const level = await playground([ground]);
    const jumpsWithSecondPressAt = (second) =>
      count(level.play(START, 2, (_, tick) => ({ jump: tick < 15 || tick >= second })).states, 'jump');
    expect([jumpsWithSecondPressAt(36), jumpsWithSecondPressAt(20)]).toEqual([2, 1]);
  });

  test('just after an edge still counts, and well after does not', async () => {
    const level = await playground([floor([-6, 0])]);
    expect(level.play(START, 1.5, holdFrom('jump', 0.7)).highest).toBeGreaterThan(1);
    expect(level.play(START, 1.5, holdFrom('jump', 1.4)).states).not.toContain('jump');
  });

  test('is not cut short when it was a push', async () => {
    const level = await playground([ground]);
    const pushed = level.play(START, 1, (_, tick, player) => {
      if (tick === 2) player.push({ x: 0, y: 10, z: 0 });
      return { jump: tick < 2 };
    });
    expect(pushed.highest).toBeGreaterThan(2.5);
  });
});

describe('a ledge', () => {
  const ledge = (height) => [ground, block([0, 16], [0, height], [-3, 3])];

  test.each([
    ['from the ground', 2.3, -0.6, ['run', 'climb', 'run']],
    ['out of a jump', 3.4, -2, ['run', 'jump', 'climb', 'run']],
    ['with a key that has long been down', 1, -9, ['jump', 'fall', 'run', 'climb', 'run']],
    ['out of a jump with a key that has long been down', 3.4, -9, ['jump', 'fall', 'run', 'jump', 'climb', 'run']],
  ])('is climbed %s', async (_, height, pressX, states) => {
    const end = (await playground(ledge(height))).play([-5.5, 0, 0], 3, holdFrom('jump', pressX));
    expect(end.states).toEqual(states);
    expect(end.y).toBeCloseTo(height);
  });

  test('is not caught once the key is up', async () => {
    expect((await play(ledge(3.4), 2, ({ x }) => ({ jump: x > -2.4 && x < -1.2 }))).y).toBeCloseTo(0);
  });

  test('of a balcony is caught', async () => {
    expect((await play([ground, floor([0, 16], 3)], 2.5, holdFrom('jump', -1.5))).y).toBeCloseTo(3);
  });

  test('is not taken for the steps of a stair', async () => {
    const solids = [ground, steps({ count: 12, rise: 0.3, tread: 0.3 }), floor([3.6, 16], 3.6)];
    const end = (await playground(solids)).play([-5.5, 0, 0], 2.5, holdFrom('jump', -9));
    expect(end.states).toEqual(['jump', 'fall', 'run']);
    expect(end.y).toBeCloseTo(3.6);
  });

  test.each([
    ['a high wall', block([0, 16], [0, 4], [-3, 3])],
    ['a slope that is too steep', slope([0, 5], 7, [-3, 3])],
  ])('is not made of %s by any amount of jumping', async (_, solid) => {
    expect((await play([ground, solid], 6, (_, tick) => ({ jump: tick % 40 < 35 }))).highest).toBeLessThan(2);
  });
});

describe('a slide', () => {
  const tapAt = (start) => (feet) => ({ slide: feet.x > start && feet.x < start + 0.2 });

  test('carries on to the end of a tunnel', async () => {
    const end = await play([ground, barrier([0, 6], 1)], 2.5, tapAt(-1.5));
    expect(end.states).toEqual(['run', 'slide', 'run']);
    expect(end.x).toBeGreaterThan(7);
  });

  test('starts by itself at a cover while the key is held', async () => {
    const end = await play([ground, barrier([7, 8], 1)], 3, holdFrom('slide', -9));
    expect(end.states).toEqual(['slide', 'run', 'slide', 'run']);
    expect(end.x).toBeGreaterThan(9);
  });

  test.each([
    ['a dead end', [barrier([0, 3], 1), barrier([3, 4])]],
    ['too long a cover', [barrier([0, 7], 1)]],
  ])('comes back out of %s', async (_, solids) => {
    const end = await play([ground, ...solids], 4, (feet, tick) => (tick < 60 ? tapAt(-1)(feet) : {}));
    expect(end.ticks.at(-1).state).toBe('idle');
    expect(end.x).toBeLessThan(0);
  });

  test.each([
    ['in the open', 0.4, []],
    ['at a wall', 0.1, [barrier([-3.5, -3])]],
  ])('that is tapped %s keeps the player down for less than %d of the time', async (_, share, solids) => {
    const tapping = (_, tick) => ({ move: [0, 0, 0], slide: tick % 12 < 6 });
    const level = await playground([floor([-6, 60]), ...solids]);
    const { ticks } = level.play(START, 10, (feet, tick) => (tick === 0 ? {} : tapping(feet, tick)));
    const down = ticks.filter(({ state }) => state === 'slide').length / ticks.length;
    expect(down).toBeGreaterThan(0);
    expect(down).toBeLessThan(share);
  });

  test('is followed by 0.6 s on the feet, for agents as for the player, and the path counts that', async () => {
    const level = await playground([ground, barrier([0, 5], 1), barrier([6.5, 11.5], 1)]);
    const trip = level.trip(START, [14, 0, 0]);
    for (const { ticks, x } of [trip, level.play(START, 4.2, holdFrom('slide', -1))]) {
      const states = ticks.map(({ state }) => state);
      const between = states.slice(states.indexOf('slide'), states.lastIndexOf('slide'));
      expect(between.length - count(between, 'slide')).toBeGreaterThanOrEqual(36);
      expect(x).toBeGreaterThan(12);
    }
    const slideSeconds = async (solids) => {
      const { navigation, at } = await playground([ground, ...solids]);
      return (await navigation.findPath(at([5.75, 0, 0]), at([14, 0, 0]))).seconds;
    };
    const alone = await slideSeconds([barrier([0, 5]), barrier([6.5, 11.5], 1)]);
    expect(await slideSeconds([barrier([0, 5], 1), barrier([6.5, 11.5], 1)])).toBeGreaterThan(alone + 0.4);
  });
});

describe('a ladder', () => {
  const tower = [floor([-6, 0]), block([0, 12], [-0.3, 8], [-3, 3])];
  const ladders = [block([-0.1, 0], [0, 8], [-0.4, 0.4])];
  const west = [-1, 0, 0];

  test('is climbed by pushing at it, hung on, and climbed down by pulling away', async () => {
    const level = await playground(tower, { ladders, seed: 1 });
    const { ticks, states } = level.play([-1, 0, 0], 3, (_, tick) => ({
      move: tick < 60 ? [1, 0, 0] : tick < 90 ? [0, 0, 0] : west,
    }));
    expect(ticks[60].y).toBeGreaterThan(2);
    expect(ticks[89].y).toBe(ticks[60].y);
    expect(states).toEqual(['run', 'ladder', 'run']);
    expect(ticks.at(-1).y).toBeCloseTo(0);
    expect(level.play([-1, 0, 0], 4).y).toBeCloseTo(8);
  });

  test('is got on from the top by running at it', async () => {
    const end = (await playground(tower, { ladders, seed: 2 })).play([2, 8, 0], 3.6, () => ({ move: west }));
    expect(end.states).toEqual(['run', 'ladder', 'run']);
    expect(end.y).toBeCloseTo(0);
  });

  test('is caught out of a jump, and let go of by the slide key', async () => {
    const end = (await playground(tower, { ladders })).play(START, 2.5, ({ x }, tick) => ({
      jump: x > -2.5 && tick < 60,
      move: x > -1 ? [0, 0, 0] : [1, 0, 0],
      slide: tick === 90,
    }));
    expect(end.states).toEqual(['run', 'jump', 'ladder', 'fall']);
    expect(end.y).toBeCloseTo(0);
  });
});
