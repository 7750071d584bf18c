import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { at } from './support.ts';
import { isResting, record, thirtyStarts, wallWithDoorways, yard } from './yard.ts';

const wide = ({ box }) => box([60, 1, 16], at(0, -0.5, 0));

describe.each(['alone', 'in a crowd'])('an agent %s', (kind) => {
  function chase({ navigation, node, send }, from, target, options) {
    return kind === 'alone' ? send(from, target, options) : navigation.addCrowd(target).addAgent(node(from), options);
  }

  test('stops at its stopDistance, however long', async () => {
    const place = await yard();
    for (const stopDistance of [0.3, 1, 2, 4, 8]) {
      const agent = chase(place, at(-9, 0, 1), at(9, 0, 0), { stopDistance });
      expect(place.play(5, () => isResting(agent))).toBe(true);
      expect(Math.abs(Vector3.Distance(agent.position, at(9, 0, 0)) - stopDistance)).toBeLessThan(0.2);
      agent.dispose();
    }
  });

  test('with a long stopDistance goes round a wall until it sees its target', async () => {
    const place = await yard((setting) => wallWithDoorways(setting, 3.5));
    const agent = chase(place, at(-2, 0, -3), at(2, 0, -3), { stopDistance: 8 });
    expect(place.play(5, () => isResting(agent))).toBe(true);
    expect(agent.position.z).toBeGreaterThan(1.5);
  });

  test('that is fast and heavy brakes in time', async () => {
    const place = await yard(wide, { profile: { runSpeed: 14, acceleration: 12 } });
    const agent = chase(place, at(-25, 0, 0), at(15, 0, 0));
    let farthest = -Infinity;
    const isDone = () => {
      farthest = Math.max(farthest, agent.position.x);
      return isResting(agent);
    };
    expect(place.play(8, isDone)).toBe(true);
    expect(farthest).toBeLessThan(15.1);
  });

  test('at a pace of 0 has not arrived', async () => {
    const place = await yard();
    const agent = chase(place, at(-5, 0, 0), at(5, 0, 0), { pace: 0 });
    expect(place.play(1, () => agent.status === 'arrived')).toBe(false);
  });
});

test('on open ground an agent keeps to the straight line', async () => {
  const { send, play } = await yard(wide);
  for (const [from, to] of [
    [at(0, 0, -6), at(0, 0, 6)],
    [at(-7.1, 0, 3.3), at(9.4, 0, -2.2)],
  ]) {
    const agent = send(from.clone(), to);
    const line = to.subtract(from).normalize();
    let stray = 0;
    const isDone = () => {
      stray = Math.max(stray, Vector3.Cross(agent.position.subtract(from), line).length());
      return isResting(agent);
    };
    expect(play(5, isDone)).toBe(true);
    expect(stray).toBeLessThan(0.03);
    agent.dispose();
  }
});

test.each([0, 30])(
  'a patrol goes on through points where it stands already, with pauses of %d ticks',
  async (pause) => {
    const { send, play } = await yard();
    const points = [at(3, 0, 0), at(3, 0, 0), at(3.1, 0, 0), at(-3, 0, 0)];
    const agent = send(at(0, 0, 0), points.shift());
    let ticksToGo = Infinity;
    const goOn = () => points.length > 0 && agent.setTarget(points.shift());
    const arrivals = record(agent.onArrivedObservable);
    agent.onArrivedObservable.add(() => {
      if (pause === 0) goOn();
      else ticksToGo = pause;
    });
    play(7, () => void (ticksToGo-- === 0 && goOn()));
    expect([arrivals.length, Math.round(agent.position.x)]).toEqual([4, -3]);
  },
);

test.each([
  [1, -3],
  [1, 3],
  [20, -3],
])('a program that repeats its order every %d frames, from x = %d, is told once', async (frames, x) => {
  const { send, play } = await yard();
  const agent = send(at(x, 0, 0), null);
  const arrivals = record(agent.onArrivedObservable);
  let frame = 0;
  play(4, () => void (frame++ % frames === 0 && agent.setTarget(at(3, 0, 0))));
  expect(arrivals).toHaveLength(1);
});

test.each([{ radius: 0.2, height: 0.5 }, { radius: 1.5, height: 4 }, { radius: 0.5 }, { radius: 1 }, { height: 0.6 }])(
  'a body of %j gets limits that fit, and runs',
  async (profile) => {
    const { navigation, send, play } = await yard(({ box }) => box([1, 6, 1], at(0, 3, 0)), { profile });
    const agent = send(at(-6, 0, 0), at(6, 0, 0));
    expect(navigation.profile).toMatchObject(profile);
    expect(play(6, () => isResting(agent))).toBe(true);
  },
);

test('a profile that fitted before keeps its values, and one that cannot exist is refused', async () => {
  const { navigation } = await yard(undefined, { profile: { radius: 0.35, height: 1.2 } });
  expect(navigation.profile).toMatchObject({ stepHeight: 0.4, slideHeight: 0.8 });
  await expect(yard(undefined, { profile: { radius: 1, height: 1 } })).rejects.toThrow(/height of 1 .* radius of 1/);
  await expect(yard(undefined, { profile: { stepHeight: 1.5 } })).rejects.toThrow(/stepHeight/);
});

test('an update that would block the page is refused, and changes nothing', async () => {
  const { navigation, send } = await yard();
  const agent = send(at(-5, 0, 0), at(5, 0, 0));
  expect(() => navigation.update(1e6)).toThrow(/seconds must be a number from 0 to 600/);
  navigation.update(0);
  expect(agent.position.x).toBeCloseTo(-5);
});

test('thirty agents all get to their own places in a formation', async () => {
  const { send, play } = await yard();
  const agents = thirtyStarts().map((start) => send(start.clone(), at(start.x + 12, 0, -start.z)));
  expect(play(15, () => agents.every(({ status }) => status === 'arrived'))).toBe(true);
});
