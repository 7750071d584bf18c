import fc from 'fast-check';
import { ANYONE } from '../../../../src/core/agents/navigator/features.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { distance, vec3 } from '../../../../src/core/vec3.ts';
import { boxOf } from '../../../../src/core/world/area.ts';
import { barrier, block, floor } from '../../../support/shapes.ts';
import { box, expectSameCost, plainCosts, world } from './support.ts';

const hall = floor([-12, 12], 0, [-12, 12]);
/** A wall along Z with a door in the middle and another far to one side. */
const twoDoors = [hall, barrier([0, 1], 0, [-12, -1.5]), barrier([0, 1], 0, [1.5, 8]), barrier([0, 1], 0, [11, 12])];
const [west, east] = [vec3(-6, 0, 0), vec3(7, 0, 0)];
const costOf = (route) => route?.cost ?? Number.POSITIVE_INFINITY;
const fire = (bounds, damagePerSecond) => ({
  name: 'fire',
  boxes: [boxOf(bounds)],
  cost: 1,
  speed: 1,
  damagePerSecond,
});
const within = (damageBudget) => ({ ...ANYONE, damageBudget });

function scatteredWalls(random) {
  return Array.from({ length: 9 }, () => {
    const [x, z, long] = [random() * 20 - 12, random() * 20 - 12, 2 + random() * 8];
    return random() < 0.5 ? block([x, x + long], [0, 4], [z, z + 0.5]) : block([x, x + 0.5], [0, 4], [z, z + long]);
  });
}

function randomPlace(network, random) {
  return network.placeFor(vec3(random() * 22 - 11, 0, random() * 22 - 11)) ?? randomPlace(network, random);
}

/** The network as a plain graph, with every beam of a trip cast: the start is the last node but one. */
function withEveryLeg(network, from, to, traveller = ANYONE) {
  const { points, links } = network.graph;
  const { ofRun, ofLink } = network.costsFor(traveller);
  const [start, end] = [points.length, points.length + 1];
  const legs = points.flatMap((point, waypoint) => [
    ...(distance(from, point) <= 12 ? [{ from: start, to: waypoint, ...ofRun(from, point) }] : []),
    ...(distance(point, to) <= 12 ? [{ from: waypoint, to: end, ...ofRun(point, to) }] : []),
  ]);
  const priced = links.map((link) => ({ ...link, ...ofLink(link) }));
  return { start, end, edges: [...priced, ...legs, { from: start, to: end, ...ofRun(from, to) }] };
}

/** Keeps every pair of cost and damage that no other beats, at every node. */
function cheapestWithin(budget, { start, end, edges }) {
  const fronts = Array.from({ length: end + 1 }, () => []);
  const pending = [{ node: start, cost: 0, damage: 0 }];
  for (const way of pending) {
    for (const edge of edges.filter(({ from, cost }) => from === way.node && Number.isFinite(cost))) {
      const further = { node: edge.to, cost: way.cost + edge.cost, damage: way.damage + edge.damage };
      const isBeaten = fronts[edge.to].some(({ cost, damage }) => cost <= further.cost && damage <= further.damage);
      if (further.damage > budget || isBeaten) continue;
      fronts[edge.to].push(further);
      pending.push(further);
    }
  }
  return Math.min(...fronts[end].map((way) => way.cost));
}

test('a clear way takes one beam and no waypoint', async () => {
  const network = (await world(twoDoors)).network();
  const route = network.findRoute(west, [east]);
  expect(route.hops.map((step) => step.point)).toEqual([east]);
  expect(network.beam.casts).toBe(1);
});

test('the entry is the one that is best for the whole trip, not the nearest', async () => {
  const waypoints = [vec3(-7, 0, 4), vec3(-2, 0, 0), vec3(3, 0, 0), vec3(8, 0, 4)];
  const network = (await world(twoDoors)).network({ bounds: undefined, waypoints });
  const route = network.findRoute(vec3(-6, 0, 4), [vec3(7, 0, 4)]);
  expect(route.hops.map(({ point }) => point.x)).toEqual([-2, 3, 7]);
});

test('routes cost what they would if every beam were cast, for far fewer beams', async () => {
  const beams = { cast: 0, possible: 0 };
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), async (seed, subNetworks) => {
      const random = seededRandom(seed);
      const network = (await world([hall, ...scatteredWalls(random)])).network({ subNetworks });
      for (let trip = 0; trip < 6; trip++) {
        const [from, ...targets] = [0, 1, 2].map(() => randomPlace(network, random));
        const before = network.beam.casts;
        const route = network.findRoute(from, targets);
        beams.cast += network.beam.casts - before;
        const costs = targets.map((target) => {
          const { start, end, edges } = withEveryLeg(network, from, target);
          beams.possible += edges.length - network.graph.links.length;
          return plainCosts(end + 1, edges, start)[end];
        });
        expectSameCost(costOf(route), Math.min(...costs));
        if (route) expectSameCost(costs[route.target], route.cost);
      }
    }),
    { seed: 1, numRuns: 6 },
  );
  expect(beams.cast).toBeLessThan(beams.possible / 3);
});

test('the target that is cheapest to reach wins over a nearer one behind a wall', async () => {
  const network = (await world(twoDoors)).network();
  expect(network.findRoute(vec3(-2, 0, -9), [vec3(3, 0, -9), vec3(-9, 0, 0)]).target).toBe(1);
  expect(network.findRoute(west, [])).toBeUndefined();
});

test('a damage budget decides between the fire and the detour', async () => {
  const areas = [fire(box([-1, 2], [-1, 1], [-2, 2]), 50)];
  const network = (await world(twoDoors)).network({ areas });
  const bold = network.findRoute(west, [east], within(31));
  const wary = network.findRoute(west, [east], within(0));
  expect(bold.cost).toBe(13);
  expect(bold.damage).toBeCloseTo(30);
  expect(wary.damage).toBe(0);
  expect(Math.max(...wary.hops.map(({ point }) => point.z))).toBeGreaterThan(8);
});

test('the route within a budget, at any prices, is the cheapest that there is', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const random = seededRandom(seed);
      const areas = [-6, 0, 5].map((x) =>
        fire(box([x, x + 2], [-1, 1], [random() * 10 - 14, random() * 14]), 10 + 20 * random()),
      );
      const { network: build } = await world([hall, ...scatteredWalls(random).slice(0, 4)]);
      const scout = build();
      const waypoints = Array.from({ length: 24 }, () => randomPlace(scout, random));
      const network = build({ bounds: undefined, waypoints, range: 12, areas });
      for (const damageBudget of [0, 4, 9, 15, 100, 100]) {
        const traveller = { ...within(damageBudget), areaCosts: { fire: [0.2, 1, 6][Math.floor(3 * random())] } };
        const [from, to] = [randomPlace(network, random), randomPlace(network, random)];
        const route = network.findRoute(from, [to], traveller);
        expectSameCost(costOf(route), cheapestWithin(damageBudget, withEveryLeg(network, from, to, traveller)));
      }
    }),
    { seed: 2, numRuns: 8 },
  );
});

test('a waypoint without floor is refused by its position', async () => {
  const { network } = await world([hall]);
  expect(() => network({ waypoints: [vec3(40, 0, 1)] })).toThrow('waypoint at 40, 0, 1');
  expect(() => network({ range: 2 })).toThrow('range must be above');
});
