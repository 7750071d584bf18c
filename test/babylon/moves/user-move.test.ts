import { Navigation } from 'hotfoot';
import { TICK, vec3 } from 'hotfoot/math';
import { rehearse, vault } from 'hotfoot/moves';
import { dash } from '../../../docs/examples/dash.ts';
import { playground } from '../../support/playground.ts';
import { barrier, floor } from '../../support/shapes.ts';

const gap = [floor([-6, 0]), floor([6, 12])];
const [START, END] = [
  [-4, 0, 0],
  [10, 0, 0],
];

function errorsOf({ navigation }) {
  const errors = [];
  navigation.onErrorObservable.add(({ message }) => errors.push(message));
  return errors;
}

test("a user's move is planned, drawn and performed, by agents, crowds and the player", async () => {
  const trace = (_, { from, to }) => [from, vec3(3, 9, 0), to];
  const level = await playground(gap, { moves: [{ ...dash, trace }] });
  const { navigation, at, node } = level;
  const path = await navigation.findPath(at(START), at(END));
  expect(path.steps.map(({ move }) => move)).toContain('dash');
  expect(path.points).toContainEqual(at([3, 9, 0]));
  expect(level.trip(START, END)).toMatchObject({ arrived: true, states: ['run', 'dash', 'run'] });
  expect(level.play(START, 2, ({ x }) => ({ slide: x > -0.6 })).states).toEqual(['run', 'dash', 'run']);

  const chaser = navigation.addCrowd(at(END)).addAgent(node(START));
  navigation.update(5);
  expect(chaser.position.x).toBeGreaterThan(9);
});

test('it is saved, and follows edits', async () => {
  const { scene, navigation, bakeOptions, at, add } = await playground(gap, { moves: [dash] });
  const loaded = await Navigation.load(scene, await navigation.save(), bakeOptions);
  expect(loaded.canReach(at(START), at(END))).toBe(true);
  const wall = add(barrier([3, 3.2], -1));
  await loaded.whenSettled();
  expect(loaded.canReach(at(START), at(END))).toBe(false);
  wall.dispose();
  await loaded.whenSettled();
  expect(loaded.canReach(at(START), at(END))).toBe(true);
});

test('a rehearsal proves a link by performing it', async () => {
  const outcomes = new Set();
  const findLinks = (site) => {
    if (site.point.x > 0 || site.point.x < -0.5) return;
    const to = vec3(7, 0, site.point.z);
    const line = rehearse(site, site.point, (motor) => dash.perform(motor, { from: site.point, to, via: [] }));
    if (Math.abs(site.point.z) > 1) outcomes.add(`${Math.sign(site.point.z)}: ${line?.at(-1).x}`);
  };
  await playground([...gap, barrier([3, 3.2], -1, [0, 9])], { moves: [{ ...dash, findLinks }] });
  expect(outcomes).toEqual(new Set(['-1: 7', '1: undefined']));
});

test.each([
  [vault, /moves must be an array/],
  [['vault'], /moves\[0\] must be a move/],
  [[vault, undefined], /moves\[1\] must be a move/],
  [[{ ...dash, name: '' }], /moves\[0\].name must be a string/],
  [[{ ...dash, name: 'jump' }], /"jump" is taken/],
  [[{ ...dash, name: 'run' }], /"run" is taken/],
  [[dash, dash], /moves\[1\].name "dash" is taken/],
  [[{ ...dash, perform: undefined }], /moves\[0\].perform must be a function/],
  [[{ ...dash, attempt: true }], /moves\[0\].attempt must be a function/],
  [[{ ...dash, range: () => Number.NaN }], /"dash" failed in range: The range must be a number/],
  [[{ ...dash, range: () => 1 }], /farther from its site than the move's range of 1 m/],
  [
    [{ ...dash, findLinks: (site) => site.addLink({ from: site.point, to: vec3(3, 0, 0) }) }],
    /"to" must be a standing/,
  ],
  [[{ ...dash, findLinks: (site) => site.addLink({ from: site.point, to: site.point }) }], /seconds must be/],
])('bad moves %# are refused', async (moves, message) => {
  await expect(playground(gap, { moves })).rejects.toThrow(message);
});

describe.each([
  [
    'throws',
    () => {
      throw new Error('Oops');
    },
    /"dash" failed in perform: Oops/,
  ],
  ['is no generator', async () => true, /must give a generator/],
  [
    'drives to NaN',
    function* (motor) {
      motor.run(Number.NaN, 0);
      yield;
    },
    /velocityX must be a number/,
  ],
])('a perform that %s', (_, perform, message) => {
  test('is reported, and the agent goes round', async () => {
    const bridge = [floor([-6, -4], 0, [3, 12]), floor([-6, 12], 0, [12, 14]), floor([10, 12], 0, [3, 12])];
    const level = await playground([...gap, ...bridge], { moves: [{ ...dash, perform }] });
    const errors = errorsOf(level);
    expect(level.trip(START, END).arrived).toBe(true);
    expect(errors[0]).toMatch(message);
  });
});

test('an attempt that throws is reported, and the player runs on', async () => {
  const level = await playground(gap, { moves: [{ ...dash, attempt: (motor) => motor.missing() }] });
  const errors = errorsOf(level);
  expect(level.play(START, 0.5).x).toBeGreaterThan(-2);
  expect(errors[0]).toMatch(/"dash" failed in attempt/);
});

test('a move that is broken off runs its finally block', async () => {
  let isInMove = false;
  function* perform(motor, link) {
    try {
      isInMove = true;
      return yield* dash.perform(motor, link);
    } finally {
      isInMove = false;
    }
  }
  const { navigation, at, node } = await playground(gap, { moves: [{ ...dash, perform }] });
  const agent = navigation.addAgent(node(START));
  agent.setTarget(at(END));
  for (let tick = 0; tick < 300 && agent.state !== 'dash'; tick++) navigation.update(TICK);
  expect(isInMove).toBe(true);
  agent.teleport(at(START));
  expect(isInMove).toBe(false);
});
