import { TICK } from '../../../src/core/time.ts';
import { distance, length2d, vec3 } from '../../../src/core/vec3.ts';
import { crowdOn } from '../../support/crowd.ts';
import { addMesh } from '../../support/physics/colliders.ts';
import { HavokProbe } from '../../support/physics/havok-probe.ts';
import { bakeNavigator, sceneForTest } from '../../support/scene.ts';
import { barrier, block, door, floor, toMesh } from '../../support/shapes.ts';

/** A crowd in ranks of ten, west of x = -4 on a floor of 50 × 16 m. */
async function muster(size, ...obstacles) {
  const scene = await sceneForTest();
  addMesh(scene, toMesh([floor([-20, 30], 0, [-8, 8]), ...obstacles].flat()));
  const bounds = { min: vec3(-20, -1, -8), max: vec3(30, 7, 8) };
  const navigator = bakeNavigator(new HavokProbe(scene), { bounds }, 3);
  const crowd = crowdOn(navigator);
  for (let index = 0; index < size; index++) crowd.add(vec3(-4 - Math.floor(index / 10), 0, (index % 10) - 4.5));
  const chase = (target, seconds, isDone = () => false) => {
    for (let tick = 0; tick < seconds / TICK && !isDone(); tick++) {
      crowd.chase(target);
      navigator.world.tick();
    }
  };
  const westOf = (x) => crowd.agents.filter(({ body }) => body.position.x < x).length;
  return { navigator, agents: crowd.agents, chase, westOf };
}

const FAR_EAST = vec3(22, 0, 0);

test('100 get through one door, and none waits 10 s for half a metre', async () => {
  const { agents, chase, westOf } = await muster(100, door([0, 0.4], [-0.4, 0.4]));
  const waits = agents.map(({ body }) => ({ from: { ...body.position }, seconds: 0 }));
  let longestWait = 0;
  chase(FAR_EAST, 60, () => {
    for (const [index, { body }] of agents.entries()) {
      if (body.position.x > 1 || distance(body.position, waits[index].from) > 0.5) {
        waits[index] = { from: { ...body.position }, seconds: 0 };
      }
      waits[index].seconds += TICK;
      longestWait = Math.max(longestWait, waits[index].seconds);
    }
    return westOf(1) === 0;
  });
  expect(westOf(1)).toBe(0);
  expect(longestWait).toBeLessThan(10);
});

test('100 get past an idle agent by the wall of a narrow passage', async () => {
  const { navigator, chase, westOf } = await muster(100, door([0, 6], [-0.7, 0.7]));
  navigator.world.addAgent(navigator, vec3(3, 0, 0.35));
  chase(FAR_EAST, 60, () => westOf(7) === 0);
  expect(westOf(7)).toBe(0);
});

test('a crowd spreads along a ledge to climb it', async () => {
  const { agents, chase, westOf } = await muster(100, block([0, 30], [0, 2.2], [-8, 8]));
  const metresUsed = new Set();
  chase(vec3(22, 2.2, 0), 30, () => {
    for (const { move } of agents) if (move) metresUsed.add(Math.floor(move.from.z));
    return westOf(0.2) === 0;
  });
  expect(westOf(0.2)).toBe(0);
  expect(metresUsed.size).toBeGreaterThanOrEqual(8);
});

test('a crowd that is cut off gathers by the wall, keeps apart and comes to rest', async () => {
  const { agents, chase, westOf } = await muster(40, barrier([0, 1]));
  chase(vec3(3, 0, 0), 15);
  expect(westOf(-6)).toBe(0);
  const gaps = agents.flatMap((a, index) =>
    agents.slice(0, index).map((b) => distance(a.body.position, b.body.position)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.3);
  expect(agents.filter(({ body }) => length2d(body.velocity.x, body.velocity.z) > 0.3).length).toBe(0);
});

test('an agent that has landed on something too small for the grid steps off it', async () => {
  const { navigator, chase } = await muster(0, block([0.23, 0.27], [0, 0.55], [0.03, 0.07]));
  const agent = navigator.world.addAgent(navigator, vec3(0.25, 0.55, 0.05));
  expect(navigator.closestPoint(agent.body.position).y).toBe(0);
  agent.setTarget(vec3(5, 0, 0));
  chase(FAR_EAST, 3);
  expect(agent.status).toBe('arrived');
  expect(agent.body.position.x).toBeCloseTo(5, 0);
});
