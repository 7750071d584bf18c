// Whatever reads the graph must see every cell of a wide place, and not only its middle.
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { flee, intercept, wander } from 'hotfoot/behaviours';
import { surveyGround } from 'hotfoot/debug';
import { seededRandom, TICK } from 'hotfoot/math';
import { at } from './support.ts';
import { record, yard } from './yard.ts';

const BOUNDS = { min: at(-200, -2, -200), max: at(200, 8, 200) };

/** 128 × 64 m, with a tower near its east end. Its middle is wide places. */
function plain() {
  const build = ({ floor, box }) => {
    floor.dispose();
    box([128, 1, 64], at(0, -0.5, 0));
    box([4, 7, 6], at(40, 3.5, 0));
  };
  return yard(build, { bounds: BOUNDS });
}

const gap = Vector3.Distance;

test('routes, nearest points, random points, noises and the survey go by the very points', async () => {
  const { navigation, send } = await plain();
  const random = seededRandom(1);
  const anywhere = () => at(-60 + 92 * random(), 0, -28 + 56 * random());
  for (let trip = 0; trip < 60; trip++) {
    const from = anywhere();
    const to = trip % 3 ? anywhere() : from.add(at(1, 0, -1));
    const { status, points } = await navigation.findPath(from, to);
    expect([status, points.length]).toEqual(['found', 2]);
    expect(gap(points[0], from) + gap(points[1], to)).toBeLessThan(0.01);
    expect(gap(navigation.getClosestPoint(from.add(at(0, 5, 0))), from)).toBeLessThan(0.4);

    const behind = at(50, 0, 0);
    const { length } = await navigation.findPath(from, behind);
    expect(length).toBeLessThan(gap(from, behind) * 1.03 + 2);
  }

  const points = Array.from({ length: 2000 }, () => navigation.getRandomReachablePoint(at(0, 0, 0), random));
  const inMiddle = points.filter(({ x, z }) => Math.abs(x) < 16 && Math.abs(z) < 8);
  expect(inMiddle.length / points.length).toBeCloseTo((32 * 16) / (128 * 64), 1.5);
  expect(new Set(inMiddle.map(String)).size).toBeGreaterThan(100);
  expect(surveyGround(navigation).main.area / (128 * 64)).toBeCloseTo(1, 1);

  const heard = record(send(at(-0.5, 0, 0.5), null).onHeardObservable);
  for (const [x, z] of [
    [0.5, -0.5],
    [-7.5, 7.5],
    [-20, 0.5],
  ]) {
    const metres = gap(at(x, 0, z), at(-0.5, 0, 0.5));
    for (const share of [0.9, 1.15]) navigation.makeNoise(at(x, 0, z), { range: metres * share });
    expect(heard.splice(0).map(({ range }) => range)).toEqual([metres * 1.15]);
  }
});

test('agents wander, flee and intercept', async () => {
  const { send, play, node } = await plain();
  const behave = (from, behaviour) => {
    const agent = send(from, null);
    agent.setBehaviour(behaviour);
    return agent;
  };
  const home = at(-23, 0, 1);
  const stroller = behave(home, wander({ radius: 2.5, random: seededRandom(1) }));
  const stops = [];
  stroller.onArrivedObservable.add(() => stops.push(gap(stroller.position, home)));
  const threat = at(-6, 0, 2);
  const coward = behave(at(-5, 0, 2), flee(threat, { distance: 12 }));
  let nearest = Infinity;
  play(5, () => {
    nearest = Math.min(nearest, gap(coward.position, threat));
  });
  expect(stops.length).toBeGreaterThan(3);
  expect(Math.max(...stops)).toBeLessThan(3);
  expect([nearest > 0.9, gap(coward.position, threat) > 12]).toEqual([true, true]);

  // The runner is the faster, so only one who heads it off can meet it.
  const runner = node(at(-40, 0, -7));
  const hunter = behave(at(-12, 0, 7), intercept(runner));
  const hasMet = () => {
    runner.position.x += 1.1 * hunter.profile.runSpeed * TICK;
    return gap(hunter.position, runner.position) < 1.5;
  };
  expect(play(8, hasMet)).toBe(true);
});
