import { NO_ZONES } from '../../../../src/core/graph/zones.ts';
import { LocalChannel, PAUSES_A_TICK } from '../../../../src/core/worker/local-channel.ts';
import { NavService } from '../../../../src/core/worker/nav-service.ts';
import { drawGround, emptyGraph, RUN_SPEED, square } from './drawn-graph.ts';

const graph = emptyGraph();
drawGround(graph, square(0, 0, 250), () => true);

/** The tick in which each of two queries is answered: a flood of every place, and then a short route. */
function ticksToAnswer(pausesATick, share = 1) {
  const service = new NavService(() => new LocalChannel(0, pausesATick));
  service.call('routes', 'load', { type: 'any', layout: graph.layout, runSpeed: RUN_SPEED });
  service.call('routes', 'patch', { type: 'any', graph: graph.whole(), zones: NO_ZONES });
  const ticks = {};
  let tick = 0;
  const [start, goal] = [graph.highestIn(5, 5), graph.highestIn(30, 9)];
  service.call('routes', 'chaseField', { type: 'any', goal }, () => (ticks.flood = tick));
  service.call('routes', 'route', { type: 'any', start, goals: [goal] }, () => (ticks.route = tick));
  for (tick = 1; service.needsUpdates; tick++) service.update(share);
  return ticks;
}

test('with a limit, a long flood is spread over a few ticks and holds up no short route', () => {
  const { flood, route } = ticksToAnswer(PAUSES_A_TICK);
  expect(route).toBe(1);
  expect(flood).toBeGreaterThan(2);
  expect(flood).toBeLessThan(10);
});

test('with none, the next tick answers all', () => {
  expect(ticksToAnswer(Infinity)).toEqual({ flood: 1, route: 1 });
});

test('a share of a tick does that much of its work', () => {
  const [whole, quarter] = [1, 0.25].map((share) => ticksToAnswer(2 * PAUSES_A_TICK, share).flood);
  expect(quarter).toBeGreaterThan(2 * whole);
});
