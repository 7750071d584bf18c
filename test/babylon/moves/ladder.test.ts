import { distance, distanceAcross, TICK } from 'hotfoot/math';
import { playground } from '../../support/playground.ts';
import { block, floor } from '../../support/shapes.ts';

const tower = [floor([-10, 0], 0, [-5, 5]), block([0, 10], [-0.3, 8], [-5, 5])];
const ladders = [block([-0.1, 0], [0, 8], [-0.4, 0.4])];
const [BELOW, ABOVE] = [
  [-7, 0, 2],
  [7, 8, 2],
];

/** Ticks until `isDone`, and gives how deep any two bodies were ever in each other while one was on the ladder. */
function watch(navigation, bodies, seconds, isDone = () => false) {
  let deepest = 0;
  let ticks = 0;
  for (; ticks * TICK < seconds && !isDone(); ticks++) {
    navigation.update(TICK);
    const climbers = bodies.map(({ body }) => body).filter(({ state }) => state === 'ladder');
    for (const { position: a } of climbers) {
      for (const { position: b } of climbers) {
        if (a !== b) deepest = Math.max(deepest, Math.min(0.6 - distanceAcross(a, b), 1.8 - Math.abs(a.y - b.y)));
      }
    }
  }
  return { deepest, seconds: ticks * TICK };
}

test('an agent takes a ladder up and down a wall that nothing else gets past', async () => {
  const level = await playground(tower, { ladders });
  const byLadder = { arrived: true, states: ['run', 'ladder', 'run'] };
  expect(level.trip(BELOW, ABOVE)).toMatchObject(byLadder);
  expect(level.trip(ABOVE, BELOW)).toMatchObject(byLadder);
  expect((await playground([...tower, ...ladders])).trip(BELOW, ABOVE).status).toBe('unreachable');
});

test.each(['routes', 'crowds'])('thirty agents with %s share it, half of them each way', async (planner) => {
  const { navigation, at, node } = await playground(tower, { ladders, seed: 1 });
  const crowds = [ABOVE, BELOW].map((goal) => planner === 'crowds' && navigation.addCrowd(at(goal)));
  const failures = [];
  const agents = Array.from({ length: 30 }, (_, index) => {
    const side = index % 2;
    const start = node([(side ? 1 : -1) * (2 + (index % 5)), side * 8, Math.floor(index / 5) - 3]);
    const agent = (crowds[side] || navigation).addAgent(start);
    if (!crowds[side]) agent.setTarget(at(side ? BELOW : ABOVE));
    agent.onMoveFailedObservable.add((step) => failures.push(step));
    return agent;
  });
  const hasCrossed = (agent, index) => distance(agent.body.position, at(index % 2 ? BELOW : ABOVE)) < 4;
  const crossedBySide = () => [0, 1].map((side) => agents.filter((a, i) => i % 2 === side && hasCrossed(a, i)).length);

  const early = watch(navigation, agents, 16);
  expect(Math.min(...crossedBySide())).toBeGreaterThan(2);
  const late = watch(navigation, agents, 40, () => agents.every(hasCrossed));
  expect(crossedBySide()).toEqual([15, 15]);
  expect(Math.max(early.deepest, late.deepest)).toBeLessThan(0.06);
  expect(failures).toEqual([]);
});

test('an agent does not pass a player who hangs on it, and goes on when the player has gone', async () => {
  const { navigation, at, node } = await playground(tower, { ladders });
  const player = navigation.addPlayer(node([-1, 0, 0]));
  player.input.move.x = 1;
  navigation.update(1.7);
  player.input.move.x = 0;
  const agents = [0, 1, 2].map((z) => navigation.addAgent(node([-3, 0, z])));
  for (const agent of agents) agent.setTarget(at(ABOVE));
  expect(watch(navigation, [player, ...agents], 15).deepest).toBeLessThan(0.06);
  expect(player.state).toBe('ladder');
  expect(Math.max(...agents.map(({ position }) => position.y))).toBeLessThan(player.position.y);

  player.input.move.x = 1;
  const isUp = ({ position }) => position.x > 3;
  expect(watch(navigation, [player, ...agents], 15, () => agents.every(isUp)).deepest).toBeLessThan(0.06);
  expect(agents.every(isUp)).toBe(true);
});

test('a player does not pass an agent, and one that is disposed on the rungs blocks nobody', async () => {
  const { navigation, at, node } = await playground(tower, { ladders });
  const agent = navigation.addAgent(node([1, 8, 0]));
  agent.setTarget(at(BELOW));
  navigation.update(0.5);
  const player = navigation.addPlayer(node([-1, 0, 0]));
  player.input.move.x = 1;
  expect(watch(navigation, [player, agent], 3).deepest).toBeLessThan(0.06);
  expect(agent.position.y - player.position.y).toBeCloseTo(1.8, 0);
  agent.dispose();
  navigation.update(2.2);
  expect(player.position.y).toBeCloseTo(8);
});
