import { jest } from '@jest/globals';
import { vec3 } from 'hotfoot/math';
import { playground } from '../../support/playground.ts';
import { block, floor, slope, steps } from '../../support/shapes.ts';

const WIDE = [-4, 4];

test('a slope is run with few queries, and the feet stay on it', async () => {
  const course = await playground([floor([-4, 16], 0, WIDE), slope([0, 16], 4, WIDE)], { seed: 3 });
  const agent = course.navigation.addAgent(course.node([1, 0.25, 0]));
  agent.setTarget(course.at([14, 3.5, 1]));
  const nearest = jest.spyOn(course.navigation.probe, 'nearest');
  let ticks = 0;
  for (; agent.status !== 'arrived' && ticks < 300; ticks++) {
    course.navigation.update(1 / 60);
    const { x, y } = course.local(agent.position);
    expect(y).toBeCloseTo(x / 4, 2);
  }
  expect(agent.status).toBe('arrived');
  expect(nearest.mock.calls.length).toBeLessThan(ticks / 10);
});

test('a stair whose places lie in a plane is not taken for a slope', async () => {
  const stair = steps({ count: 12, rise: 0.2, tread: 0.5 }, WIDE);
  const { trip } = await playground([floor([-4, 8], 0, WIDE), stair, block([6, 8], [0, 2.4], WIDE)]);
  const { ticks, arrived } = trip([-2, 0, 0], [7, 2.4, 0]);
  expect(arrived).toBe(true);
  const onTreads = ticks.filter(({ state }) => state === 'run');
  expect(onTreads.length).toBeGreaterThan(20);
  for (const { y } of onTreads) expect(y / 0.2).toBeCloseTo(Math.round(y / 0.2), 1);
});

test('an agent does not run through a wall that the graph has yet to learn of', async () => {
  const { navigation, node, at, add } = await playground([floor([-8, 8], 0, WIDE)]);
  const agent = navigation.addAgent(node([-1, 0, 0]));
  agent.setTarget(at([6, 0, 0]));
  while (agent.position.x < -0.6) navigation.update(1 / 60);
  navigation.addObstacle(add(block([0, 0.1], [0, 6], WIDE)));
  for (let tick = 0; tick < 60; tick++) navigation.update(1 / 60);
  expect(agent.position.x).toBeLessThan(0);
});

test('after a change of the world, many agents take turns to plan again, and all arrive', async () => {
  const { navigation, node, at } = await playground([floor([-20, 20], 0, [-12, 12])]);
  const agents = Array.from({ length: 200 }, (_, index) => {
    const [x, z] = [Math.floor(index / 20), (index % 20) - 9.5];
    const agent = navigation.addAgent(node([x * 1.5 - 19, 0, z]));
    agent.setTarget(at([x * 1.5 + 4, 0, z]));
    return agent;
  });
  for (let tick = 0; tick < 20; tick++) navigation.update(1 / 60);
  const area = navigation.addArea('mud', { min: vec3(0, -1, -1), max: vec3(1, 1, 1) }, { cost: 2 });
  area.dispose();
  const call = jest.spyOn(navigation.world.service, 'call');
  const locate = jest.spyOn(navigation.navigatorOf(), 'locate');
  for (let tick = 0; tick < 12; tick++) {
    locate.mockClear();
    navigation.update(1 / 60);
    // Each looks for its target and for its own start.
    expect(locate.mock.calls.length).toBeLessThanOrEqual(2 * 32);
  }
  expect(call.mock.calls.filter(([, method]) => method === 'route')).toHaveLength(200);
  for (let tick = 0; tick < 400; tick++) navigation.update(1 / 60);
  expect(agents.filter(({ status }) => status !== 'arrived')).toHaveLength(0);
});
