import fc from 'fast-check';
import { findCourse } from '../../../../src/core/agents/navigator/course.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { finish } from '../../../../src/core/task.ts';
import { distance, distanceAcross, vec3 } from '../../../../src/core/vec3.ts';
import { course } from '../../../support/course.ts';
import { addBox } from '../../../support/physics/colliders.ts';
import { barrier, block, clutter, floor } from '../../../support/shapes.ts';

const yard = floor([-12, 12], 0, [-12, 12]);
const tower = block([4, 8], [0, 7], [-2, 2]);

describe('a result says', () => {
  test('found, with one straight run over open ground', async () => {
    const { status, steps } = (await course([yard])).plan([-8, 0, -3], [8, 0, 4]);
    expect([status, steps.length]).toEqual(['found', 2]);
  });

  test('unreachable, with the way to the nearest place, and without flooding the level', async () => {
    const { plan, navigator } = await course([yard, tower]);
    const { status, steps, search } = plan([-2, 0, 0], [4.5, 7, 0]);
    expect(status).toBe('unreachable');
    expect(distance(steps.at(-1).to, vec3(3.6, 0, 0))).toBeLessThan(0.5);
    expect(search.expansions).toBeLessThan(navigator.graph.placeCount / 10);
  });

  test.each([
    ['far above a floor', [0, 2.5, 0]],
    ['under a floor', [0, -1.6, 0]],
    ['inside a solid', [6, 0, 0]],
    ['beyond the level', [50, 0, 0]],
    ['a metre off its edge', [13, 0, 0]],
    ['under a low cover', [0, 0, 8.6]],
  ])('off-grid for a point %s', async (_, point) => {
    expect((await course([yard, tower, block([-4, 4], [1, 7], [8, 12])])).plan([-8, 0, 0], point)).toEqual({
      status: 'off-grid',
    });
  });

  test('out-of-budget, with the way as far as it got', async () => {
    const { status, steps, search } = (await course([yard])).plan([-8, 0, 0], [8, 0, 0], { budget: 10 });
    expect([status, search.expansions]).toEqual(['out-of-budget', 10]);
    expect(steps.at(-1).to.x).toBeGreaterThan(-6);
  });

  test('none for a request that is cancelled, while other requests are answered', async () => {
    const { navigator } = await course([yard], { delayTicks: 3 });
    const heard = [];
    const ask = (name) =>
      findCourse(navigator, { from: vec3(-8, 0, 0), to: vec3(8, 0, 0) }, ({ status }) =>
        heard.push(`${name} ${status}`),
      );
    const requests = ['first', 'second', 'third'].map(ask);
    requests[1].cancel();
    for (let tick = 0; tick < 5; tick++) navigator.world.tick();
    requests[0].cancel();
    expect(heard).toEqual(['first found', 'third found']);
  });
});

test('a point by a thin wall belongs to its own side', async () => {
  const { navigator } = await course([yard, barrier([0.1, 0.14], 0, [-12, 12])]);
  for (const x of [-0.1, 0.05, 0.2, 0.35]) {
    expect(Math.sign(navigator.graph.places.x[navigator.locate(vec3(x, 0, 0)).place] - 0.12)).toBe(Math.sign(x - 0.12));
  }
});

test('a trip from above a floor starts there, and drops', async () => {
  const { trace, states, arrived } = (await course([yard])).run([0, 1.5, 0], [4, 0, 0]);
  expect([trace[0][1], states, arrived]).toEqual([1.5, ['fall', 'run'], true]);
});

test('a route keeps away from a spot', async () => {
  const { steps } = (await course([yard])).plan([-8, 0, 0], [8, 0, 0], { spots: [{ point: vec3(), radius: 4 }] });
  expect(Math.max(...steps.map(({ to }) => Math.abs(to.z)))).toBeGreaterThan(3);
});

test('random reachable points are reachable, and spread out', async () => {
  const { navigator } = await course([yard, tower]);
  const random = seededRandom(1);
  const points = Array.from({ length: 200 }, () => navigator.randomReachablePoint(vec3(-8, 0, 0), random));
  expect(points.filter(({ y }) => y > 1)).toEqual([]);
  expect(Math.max(...points.map((point) => distanceAcross(point, points[0])))).toBeGreaterThan(12);
});

test('routes, connectivity and the chase field agree with a plain flood', async () => {
  const { navigator } = await course([...clutter(4), block([9, 12], [0, 5], [-2, 2])]);
  const { graph, finder } = navigator;
  const anyPlace = fc.nat(graph.placeCount - 1);
  const property = fc.property(anyPlace, anyPlace, (start, goal) => {
    const flooded = finish(finder.route({ start, goals: [goal], heuristicWeight: 0 }));
    const exact = finish(finder.route({ start, goals: [goal], heuristicWeight: 1 }));
    const { costs, cutOff } = finish(finder.chaseField(goal));
    const fromField = costs[start];
    expect(exact.cost).toBeCloseTo(flooded.cost, 3);
    expect(finish(finder.route({ start, goals: [goal] })).cost).toBeLessThanOrEqual(flooded.cost * 1.03);
    expect(fromField < cutOff).toBe(flooded.status === 'found');
    if (flooded.status === 'found') expect(fromField).toBeCloseTo(flooded.cost, 3);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a short cut that an edit opens is taken, though the table of gates was built before it', async () => {
  let gate;
  const furnish = (scene) => {
    gate = addBox(scene, { centre: vec3(0, 3, -2), size: vec3(1, 6, 20) });
  };
  const { navigator } = await course([yard, block([-12, -11], [0, 7], [-12, -11])], { furnish });
  const plan = (from, to) => {
    const [start, goal] = [from, to].map((point) => navigator.locate(vec3(...point)).place);
    return finish(navigator.finder.route({ start, goals: [goal] }));
  };
  const before = plan([-3, 0, -8], [3, 0, -8]);
  finish(navigator.finder.index.prepare(navigator.locate(vec3(-3, 0, -8)).place));
  expect(plan([-3, 0, -8], [3, 0, -8]).search.expansions).toBeLessThan(before.search.expansions / 2);
  gate.dispose();
  navigator.world.rebake({ min: vec3(-0.5, 0, -12), max: vec3(0.5, 6, 8) });
  expect(plan([-3, 0, -8], [3, 0, -8]).cost).toBeCloseTo(1, 1);
});
