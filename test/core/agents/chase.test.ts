import { TICK } from '../../../src/core/time.ts';
import { distance, distanceAcross, vec3 } from '../../../src/core/vec3.ts';
import { course } from '../../support/course.ts';
import { crowdOn } from '../../support/crowd.ts';
import { addBox } from '../../support/physics/colliders.ts';
import { barrier, block, door, floor } from '../../support/shapes.ts';

const yard = floor([-14, 14], 0, [-9, 9]);
const speedOf = ({ body }) => Math.hypot(body.velocity.x, body.velocity.z);
const ranks = (count, x = -12) =>
  Array.from({ length: count }, (_, i) => vec3(x + 0.8 * Math.floor(i / 10), 0, (i % 10) * 0.8 - 4));

/** Chasers with routes of their own, or with a shared field. `play` calls `each` after every tick. */
function chasers(kind, navigator, starts) {
  const crowd = crowdOn(navigator);
  const agents = starts.map((start) =>
    kind === 'field' ? crowd.add(start) : navigator.world.addAgent(navigator, start),
  );
  const play = (seconds, targetAt, each) => {
    for (let time = 0; time < seconds; time += TICK) {
      if (kind === 'field') crowd.chase(targetAt(time));
      else for (const agent of agents) agent.setTarget(targetAt(time));
      navigator.world.tick();
      each?.(time);
    }
  };
  return { agents, play };
}

describe.each(['route', 'field'])('chasers guided by %s', (kind) => {
  test('neither stall nor jitter after a target that moves and hops on every tick', async () => {
    const { navigator } = await course([floor([-30, 30], 0, [-9, 9]), block([-6, -2], [0, 7], [-3, 2])], {
      delayTicks: 6,
    });
    const {
      agents: [agent],
      play,
    } = chasers(kind, navigator, [vec3(-28, 0, 0)]);
    let [slowest, turned, heading] = [Infinity, 0, Math.PI / 2];
    const target = (time) => vec3(12 + 2 * time, Math.abs(2.4 * Math.sin(4 * time)), 3 * Math.sin(time));
    play(7, target, (time) => {
      if (time > 0.5) slowest = Math.min(slowest, speedOf(agent));
      if (time > 0.5) turned += Math.abs(agent.body.heading - heading);
      heading = agent.body.heading;
    });
    expect(slowest).toBeGreaterThan(4.5);
    expect(turned).toBeLessThan(2 * Math.PI);
  });

  test('gather at rest below a target out of reach, and resume when it comes down', async () => {
    const { navigator } = await course([yard, block([4, 6], [0, 7], [-1, 1])], { delayTicks: 3 });
    const { agents, play } = chasers(kind, navigator, ranks(6));
    play(7, () => vec3(4.5, 7, 0));
    const gathered = agents.map(({ body }) => ({ ...body.position }));
    play(2, () => vec3(4.5, 7, 0));
    for (const [index, { body }] of agents.entries()) {
      expect(distanceAcross(body.position, vec3(4, 0, 0))).toBeLessThan(3);
      expect(distance(body.position, gathered[index])).toBeLessThan(0.1);
    }
    play(5, () => vec3(-10, 0, 5));
    for (const { body } of agents) expect(distance(body.position, vec3(-10, 0, 5))).toBeLessThan(3);
  });

  test('all get over one narrow ledge', async () => {
    const { navigator } = await course([yard, door([0, 0.5], [-0.6, 0.6]), block([0, 14], [0, 2.2], [-9, 9])]);
    const { agents, play } = chasers(kind, navigator, ranks(10));
    play(14, () => vec3(10, 2.2, 0));
    expect(agents.filter(({ body }) => body.position.x < 5)).toEqual([]);
  });

  test('get past an idle agent by a wall', async () => {
    const { navigator } = await course([yard, door([0, 3], [-0.5, 0.5])]);
    navigator.world.addAgent(navigator, vec3(1.5, 0, 0.1));
    const { agents, play } = chasers(kind, navigator, ranks(5));
    play(9, () => vec3(11, 0, 0));
    expect(agents.filter(({ body }) => body.position.x < 6)).toEqual([]);
  });

  test('go round a wall that is built across their way', async () => {
    const { navigator, scene } = await course([yard, barrier([13, 14])], { delayTicks: 4 });
    const {
      agents: [agent],
      play,
    } = chasers(kind, navigator, [vec3(-12, 0, 0)]);
    play(1, () => vec3(10, 0, 0));
    addBox(scene, { centre: vec3(0, 3, -2), size: vec3(1, 6, 14) });
    navigator.world.rebake({ min: vec3(-0.5, 0, -9), max: vec3(0.5, 6, 5) });
    play(4.5, () => vec3(10, 0, 0));
    expect(agent.status).toBe('arrived');
  });
});

test('two groups pass each other in a 0.8 m door', async () => {
  const { navigator } = await course([yard, door([0, 0.3], [-0.4, 0.4])]);
  const agents = [-1, 1].flatMap((side) =>
    [-2, 0, 2].map((z) => navigator.world.addAgent(navigator, vec3(5 * side, 0, z))),
  );
  for (const agent of agents) agent.setTarget(vec3(-2 * agent.body.position.x, 0, 2 * agent.body.position.z));
  for (let time = 0; time < 6; time += TICK) navigator.world.tick();
  expect(agents.map(({ status }) => status)).toEqual(agents.map(() => 'arrived'));
});

test('a runner turns at the boundary before a corner, and keeps its speed', async () => {
  const level = await course([yard, barrier([-1, 1], 0, [-9, 3])]);
  const { trace } = level.run([-6, 0, -6], [6, 0, -6]);
  const speeds = trace.slice(1).map(([x, , z], tick) => Math.hypot(x - trace[tick][0], z - trace[tick][2]) / TICK);
  expect(Math.min(...speeds.slice(15, -25))).toBeGreaterThan(4.5);
  const { steps } = level.plan([-6, 0, -6], [6, 0, -6]);
  expect(steps.length).toBeLessThan(10);
  expect(steps.filter(({ turn }) => turn <= 0)).toEqual([]);
});

test('a crowd asks the worker no more often for being large', async () => {
  const answersFor = async (count) => {
    const { navigator } = await course([yard]);
    chasers('field', navigator, ranks(count)).play(2, (time) => vec3(10, 0, 4 * time - 4));
    return navigator.service.totals.answers;
  };
  expect(await answersFor(100)).toBe(await answersFor(1));
});
