import fc from 'fast-check';
import { addBox } from '../../../../src/babylon/physics/colliders.ts';
import { HavokProbe } from '../../../../src/babylon/physics/havok-probe.ts';
import { seededRandom } from '../../../../src/core/random.ts';
import { CLOSED, DAMAGING, RIDE } from '../../../../src/core/search/waypoints/graph.ts';
import { distance, vec3 } from '../../../../src/core/vec3.ts';
import { barrier, block, floor } from '../../../support/shapes.ts';
import { box, expectSameCost, FIXED, MOVING, plainCosts, world } from './support.ts';

const hall = floor([-12, 12], 0, [-12, 12]);
/** A wall along Z with a door in the middle and another far to one side. */
const twoDoors = [hall, barrier([0, 1], 0, [-12, -1.5]), barrier([0, 1], 0, [1.5, 8]), barrier([0, 1], 0, [11, 12])];
const [west, east] = [vec3(-6, 0, 0), vec3(7, 0, 0)];
const costOf = (route) => (route.status === 'found' ? route.cost : Number.POSITIVE_INFINITY);
const featuresOf = (route) => route.steps.reduce((features, step) => features | step.features, 0);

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
function withEveryLeg({ graph: { points, links }, beam }, from, to) {
  const [start, end] = [points.length, points.length + 1];
  const legs = points.flatMap((point, waypoint) => [
    ...(distance(from, point) <= 12 ? [{ from: start, to: waypoint, ...beam.cast(from, point) }] : []),
    ...(distance(point, to) <= 12 ? [{ from: waypoint, to: end, ...beam.cast(point, to) }] : []),
  ]);
  return { start, end, edges: [...links, ...legs, { from: start, to: end, ...beam.cast(from, to) }] };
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
  expect(route.steps.map((step) => step.point)).toEqual([east]);
  expect(network.beam.casts).toBe(1);
});

test('the entry is the one that is best for the whole trip, not the nearest', async () => {
  const waypoints = [vec3(-7, 0, 4), vec3(-2, 0, 0), vec3(3, 0, 0), vec3(8, 0, 4)];
  const network = (await world(twoDoors)).network({ bounds: undefined, waypoints });
  const route = network.findRoute(vec3(-6, 0, 4), [vec3(7, 0, 4)]);
  expect(route.steps.map(({ point }) => point.x)).toEqual([-2, 3, 7]);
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
        if (route.status === 'found') expectSameCost(costs[route.target], route.cost);
      }
    }),
    { seed: 1, numRuns: 6 },
  );
  expect(beams.cast).toBeLessThan(beams.possible / 3);
});

test('the target that is cheapest to reach wins over a nearer one behind a wall', async () => {
  const network = (await world(twoDoors)).network();
  expect(network.findRoute(vec3(-2, 0, -9), [vec3(3, 0, -9), vec3(-9, 0, 0)]).target).toBe(1);
  expect(network.findRoute(west, []).status).toBe('unreachable');
});

test('a damage budget decides between the fire and the detour', async () => {
  const hazards = [{ bounds: box([-1, 2], [-1, 1], [-2, 2]), damagePerSecond: 50 }];
  const network = (await world(twoDoors)).network({ hazards });
  const bold = network.findRoute(west, [east], { damageBudget: 31 });
  const wary = network.findRoute(west, [east], { damageBudget: 0 });
  expect([bold.cost, featuresOf(bold)]).toEqual([13, DAMAGING]);
  expect(bold.damage).toBeCloseTo(30);
  expect([wary.damage, featuresOf(wary)]).toEqual([0, 0]);
  expect(Math.max(...wary.steps.map(({ point }) => point.z))).toBeGreaterThan(8);
  expect(() => network.findRoute(west, [east], { damageBudget: -1 })).toThrow('damage budget');
});

test('the route within a budget is the fastest that there is', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const random = seededRandom(seed);
      const hazards = [-6, 0, 5].map((x) => ({
        bounds: box([x, x + 2], [-1, 1], [random() * 10 - 14, random() * 14]),
        damagePerSecond: 10 + 20 * random(),
      }));
      const { network: build } = await world([hall, ...scatteredWalls(random).slice(0, 4)]);
      const scout = build();
      const waypoints = Array.from({ length: 24 }, () => randomPlace(scout, random));
      const network = build({ bounds: undefined, waypoints, range: 12, hazards });
      for (const damageBudget of [0, 4, 9, 15]) {
        const [from, to] = [randomPlace(network, random), randomPlace(network, random)];
        const route = network.findRoute(from, [to], { damageBudget });
        expectSameCost(costOf(route), cheapestWithin(damageBudget, withEveryLeg(network, from, to)));
      }
    }),
    { seed: 2, numRuns: 8 },
  );
});

test('a one-way door is used in one direction only', async () => {
  const oneWays = [{ bounds: box([0, 1], [-1, 1], [-2, 2]), direction: vec3(1, 0, 0) }];
  const network = (await world(twoDoors)).network({ oneWays });
  expect(network.findRoute(west, [east]).cost).toBe(13);
  expect(network.findRoute(east, [west]).cost).toBeGreaterThan(20);
});

test('a ferry joins two banks', async () => {
  const { network } = await world([floor([-12, -3]), floor([3, 12])]);
  expect(network().findRoute(west, [east]).status).toBe('unreachable');
  const rides = [{ from: vec3(-4.5, 0, 0), to: vec3(4.5, 0, 0), seconds: 6 }];
  expect(featuresOf(network({ rides }).findRoute(west, [east]))).toBe(RIDE);
});

test('a waypoint without floor is refused by its position', async () => {
  const { network } = await world([hall]);
  expect(() => network({ waypoints: [vec3(40, 0, 1)] })).toThrow('waypoint at 40, 0, 1');
  expect(() => network({ range: 2 })).toThrow('range must be above');
});

describe('movers', () => {
  /** Two gates that sink into the floor, and a block that slides across the western half. */
  async function gatedHall() {
    const level = await world(twoDoors);
    const movers = [
      { size: vec3(0.5, 4, 3), stops: [vec3(0.5, 2, 0), vec3(0.5, -2.5, 0)], zone: box([0, 1], [-5, 4], [-2, 2]) },
      { size: vec3(0.5, 4, 3), stops: [vec3(0.5, 2, 9.5), vec3(0.5, -2.5, 9.5)], zone: box([0, 1], [-5, 4], [8, 11]) },
      { size: vec3(3, 3, 3), stops: [vec3(-4, 1.5, 0), vec3(-4, 1.5, -6)], zone: box([-6, -2], [0, 3], [-8, 2]) },
    ];
    const colliders = movers.map(({ size, stops }) =>
      addBox(level.scene, { centre: stops[0], size }, { layers: MOVING }),
    );
    const options = {
      movers: { zones: movers.map(({ zone }) => zone), fixedProbe: new HavokProbe(level.scene, FIXED) },
    };
    const network = level.network(options);
    const move = (mover, stop) => {
      colliders[mover].moveTo(movers[mover].stops[stop]);
      network.recheck(mover);
    };
    return { network, move, service: level.service, rebuild: () => level.network(options) };
  }

  test('a gate that was shut from the start opens, and only the links near it are checked', async () => {
    const { network, move } = await gatedHall();
    const from = vec3(-9, 0, 6);
    expect(network.findRoute(from, [east]).status).toBe('unreachable');
    expect(network.nearestReachable(from, east).x).toBeLessThan(0);
    const before = network.beam.casts;
    move(1, 1);
    expect(network.beam.casts - before).toBeLessThan(network.graph.links.length / 4);
    expect(network.findRoute(from, [east]).status).toBe('found');
  });

  test('a platform that brings a floor opens the links over it', async () => {
    const { scene, network: build } = await world([floor([-12, -2]), floor([2, 12])]);
    const platform = addBox(scene, { centre: vec3(0, -5, 0), size: vec3(4, 1, 6) }, { layers: MOVING });
    const zones = [box([-2, 2], [-6, 0], [-3, 3])];
    const network = build({ movers: { zones, fixedProbe: new HavokProbe(scene, FIXED) } });
    const trip = [vec3(-11, 0, 0), [vec3(11, 0, 0)]];
    const isBridged = () =>
      network.graph.links.some(({ from, to, cost }) => {
        return network.graph.points[from].x * network.graph.points[to].x < 0 && Number.isFinite(cost);
      });
    expect([isBridged(), network.findRoute(...trip).status]).toEqual([false, 'unreachable']);
    platform.moveTo(vec3(0, -0.5, 0));
    network.recheck(0);
    expect([isBridged(), network.findRoute(...trip).status]).toEqual([true, 'found']);
  });

  test('after any changes, routes equal those of a full rebuild, before and after the worker answers', async () => {
    const { network, move, service, rebuild } = await gatedHall();
    const random = seededRandom(5);
    const openLinks = ({ graph }) => graph.links.filter((link) => !(link.features & CLOSED)).map((l) => [l.from, l.to]);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(2), fc.nat(1)), { minLength: 1, maxLength: 3 }), (moves) => {
        const trips = Array.from({ length: 8 }, () => [randomPlace(network, random), [randomPlace(network, random)]]);
        for (const [mover, stop] of moves) move(mover, stop);
        const early = trips.map((trip) => costOf(network.findRoute(...trip)));
        for (const _ of moves) service.update();
        const rebuilt = rebuild();
        expect(openLinks(network)).toEqual(openLinks(rebuilt));
        trips.forEach((trip, i) => {
          expect(network.findRoute(...trip)).toEqual(rebuilt.findRoute(...trip));
          expectSameCost(early[i], costOf(rebuilt.findRoute(...trip)));
        });
      }),
      { seed: 4, numRuns: 10 },
    );
  });
});
