import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TICK } from 'hotfoot/math';
import { playground } from '../../support/playground.ts';
import { barrier, block, floor } from '../../support/shapes.ts';

const solids = [floor([-8, 2]), block([9, 16], [0, 5], [-3, 3])];
const [START, END] = [
  [-6, 0, 2],
  [15, 5, 0],
];
const bounds = { min: new Vector3(-1, 0, -1), max: new Vector3(1, 0.1, 1) };
const velocity = new Vector3(9, 16, 0);
/** Where 9 m/s has carried a body when it is down to 5 m again. */
const LANDING_X = (9 * (16 + Math.sqrt(16 ** 2 - 2 * 20 * 5))) / 20;

test('the landing is found, and agents take the pad to it', async () => {
  const level = await playground(solids);
  const { navigation, at } = level;
  expect(navigation.canReach(at(START), at(END))).toBe(false);
  const pad = navigation.addJumpPad(bounds, { velocity });
  expect(Vector3.Distance(pad.landing, at([LANDING_X, 5, 0]))).toBeLessThan(0.2);
  const path = await navigation.findPath(at(START), at(END));
  expect(path.steps.map(({ move }) => move)).toContain('jump-pad');
  expect(Math.max(...path.points.map(({ y }) => y))).toBeCloseTo(6.4, 1);
  expect(level.trip(START, END)).toMatchObject({ arrived: true, states: ['run', 'jump', 'fall', 'run'] });
});

test('it launches the player to the same landing, with no key', async () => {
  const level = await playground(solids);
  level.navigation.addJumpPad(bounds, { velocity });
  const { ticks, highest } = level.play([-4, 0, 0.7], 2.2);
  const landing = ticks.find(({ y, state }) => y > 1 && state === 'run');
  expect(highest).toBeCloseTo(6.4, 1);
  expect(Math.hypot(landing.x - LANDING_X, landing.z)).toBeLessThan(0.3);
});

test('thirty agents all get across, each at the first try', async () => {
  const { navigation, at, node } = await playground(solids);
  navigation.addJumpPad(bounds, { velocity });
  const crowd = navigation.addCrowd(at(END));
  const agents = Array.from({ length: 30 }, (_, i) => crowd.addAgent(node([-7 + (i % 6), 0, Math.floor(i / 6) - 2])));
  const failures = [];
  for (const agent of agents) agent.onMoveFailedObservable.add((step) => failures.push(step));
  navigation.update(20);
  expect(failures).toEqual([]);
  expect(agents.map(({ position }) => Math.round(position.y))).toEqual(agents.map(() => 5));
});

test('the landing follows the level, the node, and the switch', async () => {
  const { scene, navigation, at, add } = await playground([solids[0]]);
  const mesh = CreateBox('pad', { width: 2, height: 0.1, depth: 2 }, scene);
  const pad = navigation.addJumpPad(mesh, { velocity });
  const canCross = async () => {
    await navigation.whenSettled();
    return navigation.canReach(at(START), at(END));
  };
  expect(pad.landing).toBeNull();
  add(solids[1]);
  expect(await canCross()).toBe(true);
  const wall = add(barrier([5, 5.2], 0));
  expect(await canCross()).toBe(false);
  wall.dispose();
  mesh.position.x = -6;
  expect(await canCross()).toBe(false);
  mesh.position.x = 0;
  expect(await canCross()).toBe(true);
  pad.isEnabled = false;
  expect(await canCross()).toBe(false);
  pad.isEnabled = true;
  mesh.dispose();
  expect([pad.isDisposed, await canCross()]).toEqual([true, false]);
});

test('a player can walk off a pad that only bounces, and is lost off one that leads nowhere', async () => {
  const level = await playground([solids[0]]);
  const bouncer = level.navigation.addJumpPad(bounds, { velocity: new Vector3(0, 10, 0) });
  const bounced = level.play([0, 0, 0], 1.6, () => ({ move: [-1, 0, 0] }));
  expect(bounced.states).toEqual(['jump', 'fall', 'run']);
  expect(bounced.x).toBeLessThan(-2);
  bouncer.dispose();
  level.navigation.addJumpPad(bounds, { velocity });
  let isLost = false;
  level.navigation.addPlayer(level.node([0, 0, 0])).onLostObservable.add(() => (isLost = true));
  level.navigation.update(240 * TICK);
  expect(isLost).toBe(true);
});

test('wrong arguments are refused, and change nothing', async () => {
  const { navigation, at } = await playground(solids);
  const inTheAir = { min: at([4, 3, 0]), max: at([5, 4, 1]) };
  expect(() => navigation.addJumpPad(bounds)).toThrow(/velocity must be a Vector3/);
  expect(() => navigation.addJumpPad(bounds, { velocity: at([9, 0, 0]) })).toThrow(/velocity.y must be a number above/);
  expect(() => navigation.addJumpPad(null, { velocity })).toThrow(/The jump pad/);
  expect(() => navigation.addJumpPad(inTheAir, { velocity })).toThrow(/must have a floor/);
  expect(navigation.canReach(at(START), at(END))).toBe(false);
});

test('an agent that stands a hair from the middle takes off', async () => {
  const level = await playground(solids);
  level.navigation.addJumpPad(bounds, { velocity });
  const agent = level.navigation.addAgent(level.node([0.004, 0, 0]));
  const failures = [];
  agent.onMoveFailedObservable.add((step) => failures.push(step));
  agent.setTarget(level.at(END));
  level.navigation.update(3);
  expect([agent.status, failures]).toEqual(['arrived', []]);
});
