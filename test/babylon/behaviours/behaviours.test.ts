import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { flee, guard, intercept, patrol, wander } from 'hotfoot/behaviours';
import { seededRandom, TICK } from 'hotfoot/math';
import { dropVase, postSentry } from '../../../docs/examples/behaviours.ts';
import { at } from '../navigation/support.ts';
import { record, wallWithDoorways, yard } from '../navigation/yard.ts';

/** Ground 5 m down, east of the yard: easy to drop to, and too deep to climb out of. */
const pit = ({ box }) => box([8, 1, 10], at(14, -5.5, 0));
const gap = (agent, point) => Vector3.Distance(agent.position, point.position ?? point);
const withoutRepeats = (list) => list.filter((item, index) => item !== list[index - 1]);

function behave({ send }, from, behaviour, options) {
  const agent = send(from, null, options);
  agent.setBehaviour(behaviour);
  return agent;
}

test('a patrol keeps its order, with repeats, and passes over a pit and a tower, until setTarget', async () => {
  const place = await yard((setting) => [pit(setting), setting.box([2, 7, 2], at(0, 3.5, 4))]);
  const points = [at(-4, 0, 0), at(-4, 0, 0), at(14, -5, 0), at(0, 7, 4), at(4, 0, 0)];
  const agent = behave(place, at(0, 0, 0), patrol(points, { pauseSeconds: 0.2 }));
  const visits = [];
  agent.onArrivedObservable.add(() => visits.push(Math.round(agent.position.x)));
  expect(place.play(12, () => visits.length === 6)).toBe(true);
  expect(visits).toEqual([-4, -4, 4, -4, -4, 4]);
  agent.setTarget(at(0, 0, -3));
  place.play(3);
  expect([agent.activity, gap(agent, at(0, 0, -3)) < 0.4]).toEqual([null, true]);
});

test('ten on one patrol all keep going', async () => {
  const place = await yard();
  const round = patrol([at(-6, 0, 0), at(6, 0, 0)], { pauseSeconds: 1 });
  const agents = Array.from({ length: 10 }, (_, index) => behave(place, at(index - 5, 0, 3), round));
  const sides = agents.map(() => []);
  place.play(
    25,
    () =>
      void agents.forEach(
        ({ position }, index) => void (Math.abs(position.x) > 3 && sides[index].push(position.x > 0)),
      ),
  );
  expect(Math.min(...sides.map((each) => withoutRepeats(each).length))).toBeGreaterThanOrEqual(4);
});

test('a wanderer stays within its radius, out of the pit, and on the move', async () => {
  const place = await yard(pit);
  const agent = behave(place, at(8, 0, 0), wander({ radius: 9, random: seededRandom(1) }));
  const arrivals = record(agent.onArrivedObservable);
  expect(place.play(30, () => agent.position.y < -0.1 || gap(agent, at(8, 0, 0)) > 9.3)).toBe(false);
  expect(arrivals.length).toBeGreaterThan(15);
});

test('a fugitive takes the way that leads on, not the dead end straight ahead, and rests when it is far', async () => {
  const place = await yard(
    ({ box, floor }) => {
      floor.dispose();
      box([24, 1, 3], at(4, -0.5, 0));
      box([3, 1, 10], at(0, -0.5, 6));
      box([30, 1, 20], at(0, -0.5, 21));
    },
    { profile: { jumpHeight: 0 } },
  );
  const threat = place.node(at(-6, 0, 0));
  const agent = behave(place, at(0, 0, 0), flee(threat, { distance: 20 }));
  expect(place.play(8, () => agent.activity === 'rest' && agent.state === 'idle' && gap(agent, threat) >= 20)).toBe(
    true,
  );
  expect(agent.position.z).toBeGreaterThan(11);
});

test('a fugitive climbs to where a brute cannot follow', async () => {
  const agentTypes = { brute: { radius: 1, height: 3, jumpHeight: 0, reach: 0, slideLength: 0 } };
  const place = await yard(({ box }) => box([4, 2.3, 4], at(0, 1.15, 3)), { agentTypes });
  const brute = place.send(at(-8, 0, -2), null, { type: 'brute' });
  const agent = behave(place, at(-1, 0, -2), flee(brute.node, { distance: 20 }));
  brute.setTarget(agent.node);
  place.play(5);
  expect(agent.position.y).toBeCloseTo(2.3, 1);
});

describe('against a target that runs a loop at their own speed', () => {
  const SIDE = 24;
  const loops = {
    'round a block': (metres) => {
      const corners = [at(-12, 0, -12), at(12, 0, -12), at(12, 0, 12), at(-12, 0, 12)];
      const side = Math.floor(metres / SIDE);
      return Vector3.Lerp(corners[side % 4], corners[(side + 1) % 4], metres / SIDE - side);
    },
    'in the open': (metres) => at(12 * Math.sin(metres / 12), 0, -12 * Math.cos(metres / 12)),
  };

  test.each(Object.keys(loops))(
    '%s, four who intercept need under two thirds of the time of four who follow',
    async (name) => {
      const place = await yard(({ box }) => [
        box([28, 1, 28], at(0, -0.5, 0)),
        name === 'round a block' && box([20, 6, 20], at(0, 3, 0)),
      ]);
      const secondsToCatch = (order) => {
        const target = place.node(loops[name](14));
        const agents = [0, 1, 2, 3].map((metres) => place.send(loops[name](metres), null, { pace: 0.95 }));
        for (const agent of agents) order(agent, target);
        let seconds = 0;
        place.play(30, () => {
          seconds += TICK;
          target.position = loops[name](14 + 6 * seconds);
          return agents.some((agent) => gap(agent, target) < 1.2);
        });
        for (const agent of agents) agent.dispose();
        return seconds;
      };
      const following = secondsToCatch((agent, target) => agent.setTarget(target));
      expect(secondsToCatch((agent, target) => agent.setBehaviour(intercept(target)))).toBeLessThan(
        (following * 2) / 3,
      );
    },
  );
});

test('those who intercept a target that stands come by different doors, and all get there', async () => {
  const place = await yard((setting) => wallWithDoorways(setting, -3.5, 3.5));
  const target = place.node(at(4, 0, -1));
  const agents = [-3, -2, -1, 0].map((z) => behave(place, at(-9, 0, z), intercept(target), { stopDistance: 1 }));
  const doors = new Set();
  const isDone = () => {
    for (const { position } of agents) if (Math.abs(position.x) < 0.2) doors.add(Math.sign(position.z));
    return agents.every((agent) => gap(agent, target) < 2.5);
  };
  expect(place.play(10, isDone)).toBe(true);
  expect(doors.size).toBe(2);
});

test('sight goes by range, angle and what is between', async () => {
  const place = await yard(({ box }) => box([0.4, 6, 4], at(0, 3, 3)));
  const agent = place.send(at(-4, 0, 0), null);
  agent.heading = Math.PI / 2;
  const sight = { range: 10, degrees: 120 };
  const points = [at(4, 0, 0), at(8, 0, 0), at(4, 0, 4), at(-3, 0, -4), at(-8, 0, 0)];
  expect(points.map((point) => agent.canSee(point, sight))).toEqual([true, false, false, false, false]);
  expect(points.map((point) => agent.canSee(place.node(point)))).toEqual([true, true, false, true, true]);
});

test('a noise carries along routes, and not through a wall or a shut door', async () => {
  const place = await yard((setting) => wallWithDoorways(setting, 4));
  const door = place.navigation.addDoor(place.box([0.2, 6, 1.6], at(0, 3, 4), { shape: null }), { isOpen: true });
  const heard = record(place.send(at(-1, 0, -4), null).onHeardObservable);
  for (const range of [10, 20]) place.navigation.makeNoise(at(1, 0, -4), { range });
  door.isOpen = false;
  place.navigation.makeNoise(at(1, 0, -4), { range: 30 });
  expect(heard.map(({ range }) => range)).toEqual([20]);
});

test('a guard chases what it sees to where it last saw it, searches what is hidden from there, and gives up', async () => {
  const place = await yard(({ box }) => [box([2, 6, 3], at(6, 3, 2)), box([4, 1, 4], at(40, -0.5, 0))]);
  const thief = place.node(at(40, 0, 0));
  const agent = behave(place, at(-8, 0, 0), guard(thief, { route: [at(-8, 0, 0), at(-4, 0, 0)], searchSeconds: 3 }));
  const activities = [];
  const until = (condition) => () => activities.push(agent.activity) && condition();
  place.play(
    2,
    until(() => false),
  );
  thief.position.set(3, 0, 0);
  expect(
    place.play(
      3,
      until(() => agent.activity === 'chase'),
    ),
  ).toBe(true);
  thief.position.set(40, 0, 0);
  expect(
    place.play(
      3,
      until(() => agent.activity === 'search'),
    ),
  ).toBe(true);
  expect(gap(agent, at(3, 0, 0))).toBeLessThan(0.5);
  expect(
    place.play(
      3,
      until(() => agent.position.x > 6),
    ),
  ).toBe(true);
  expect(
    place.play(
      8,
      until(() => agent.position.x < -3),
    ),
  ).toBe(true);
  expect(withoutRepeats(activities)).toEqual(['patrol', 'chase', 'search', 'patrol']);
});

test('a guard does not see a target that is concealed from it', async () => {
  const place = await yard();
  const thief = place.node(at(3, 0, 0));
  const isConcealed = (from) => gap(from, thief) > 4;
  const [far, near] = [-3, 0].map((x) => behave(place, at(x, 0, 1), guard(thief, { sightDegrees: 360, isConcealed })));
  place.play(0.2);
  expect([far.activity, near.activity]).toEqual(['patrol', 'chase']);
  expect(() => guard(thief, { isConcealed: true })).toThrow('isConcealed');
});

test('the sentry of behaviours.md knows nothing of a thief behind a wall, until a vase drops', async () => {
  const place = await yard((setting) => wallWithDoorways(setting, 4));
  const thief = place.node(at(3, 0, -4));
  const sentry = postSentry(place.navigation, place.node(at(-8, 0, -3)), thief);
  expect(place.play(8, () => sentry.activity !== 'patrol')).toBe(false);
  dropVase(place.navigation, at(2, 0, 2));
  place.play(TICK);
  expect(sentry.activity).toBe('investigate');
  expect(place.play(8, () => sentry.activity === 'chase' && gap(sentry, thief) < 1.2)).toBe(true);
});

test("a user's behaviour gives orders, and one that throws is reported and ended", async () => {
  const place = await yard();
  const calls = [];
  const start = (agent) => ({
    activity: 'errand',
    update() {
      agent.setTarget(at(3, 0, 0));
      if (agent.status === 'arrived') throw new Error('done');
    },
    stop: () => calls.push('stop'),
  });
  const agent = behave(place, at(0, 0, 0), { start });
  expect(place.play(0.3, () => agent.activity !== 'errand')).toBe(false);
  place.play(2);
  expect([place.errors, calls, agent.behaviour]).toEqual([['done'], ['stop'], null]);
  expect(() => patrol([])).toThrow(/points/);
  expect(() => agent.setBehaviour({})).toThrow(/behaviour/);
});
