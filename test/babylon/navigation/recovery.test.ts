import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Navigation } from 'hotfoot';
import { useSlowWorkers } from '../../support/worker.ts';
import { at, userScene } from './support.ts';
import { isResting, record, wallWithDoorways, yard } from './yard.ts';

const isSearch = ({ method }) => method === 'route' || method === 'chaseField';
const tower = ({ box }) => box([2, 7, 2], at(6, 3.5, 0));

describe.each(['alone', 'in a crowd'])('an agent %s', (kind) => {
  function chase({ navigation, node, send }, from, target) {
    return kind === 'alone' ? send(from, target) : navigation.addCrowd(target).addAgent(node(from));
  }

  test('claims no end that it has not come to, while replies are late and the level changes', async () => {
    const worker = useSlowWorkers({ delayTicks: 40 });
    const place = await yard(undefined, { onTick: worker.tick });
    const target = at(9, 0, 0);
    const agents = [-3, 0, 3].map((z) => chase(place, at(-9, 0, z), target));
    const claims = [];
    for (const agent of agents) {
      agent.onArrivedObservable.add(() => claims.push(Vector3.Distance(agent.position, target)));
      agent.onUnreachableObservable.add(() => claims.push(Infinity));
    }
    for (const x of [-5, -3, -1]) {
      place.play(0.75);
      place.box([0.5, 5, 0.5], at(x, 2.5, 1.5));
    }
    expect(place.play(10, () => claims.length > 0)).toBe(true);
    expect(Math.max(...claims)).toBeLessThan(0.6);
  });

  test.each([1, 2])('goes on after %d failed calls to the worker', async (failures) => {
    let left = failures;
    const spoil = (order) => (isSearch(order) && left-- > 0 ? { ...order, request: undefined } : order);
    const worker = useSlowWorkers({ spoil });
    const place = await yard(undefined, { onTick: worker.tick });
    const agent = chase(place, at(-5, 0, 0), at(5, 0, 0));
    expect(place.play(5, () => isResting(agent))).toBe(true);
    expect(place.errors).toEqual(Array(failures).fill(expect.stringMatching(/worker failed/)));
  });

  test('with a target out of reach searches no more, until something changes', async () => {
    const worker = useSlowWorkers();
    const place = await yard(tower, { onTick: worker.tick });
    const agent = chase(place, at(0, 0, 0), at(6, 7, 0));
    expect(place.play(4, () => agent.status === 'unreachable')).toBe(true);
    const searches = worker.orders.filter(isSearch).length;
    place.play(5);
    expect(worker.orders.filter(isSearch)).toHaveLength(searches);
    place.box([2, 3.5, 2], at(6, 1.75, 2));
    expect(place.play(12, () => isResting(agent))).toBe(true);
  });

  test('whose floor is disposed is lost, once, until a teleport', async () => {
    const place = await yard(({ box }) => box([6, 1, 6], at(20, -0.5, 0)));
    const agent = chase(place, at(0, 0, 0), at(21, 0, 0));
    const losses = record(agent.onLostObservable);
    place.floor.dispose();
    expect(place.play(4, () => agent.status === 'off-grid')).toBe(true);
    const { y } = agent.position;
    place.play(1);
    expect([losses.length, agent.status, agent.position.y, agent.path]).toEqual([1, 'off-grid', y, null]);
    agent.teleport(at(18, 0, 0));
    expect(place.play(3, () => isResting(agent))).toBe(true);
  });

  test('keeps the last good position of a target that turns NaN', async () => {
    const place = await yard();
    const target = place.node(at(5, 0, 0));
    const agent = chase(place, at(-5, 0, 0), target);
    place.play(0.2);
    target.position.x = Number.NaN;
    expect(place.play(4, () => isResting(agent))).toBe(true);
    expect(agent.position.x).toBeCloseTo(4.8, 0);
    expect(place.errors).toEqual([expect.stringMatching(/NaN.*last good/)]);
  });
});

test('findPath is answered though the worker crashes under it, and so is the next', async () => {
  const worker = useSlowWorkers();
  const { navigation, errors } = await yard();
  const paths = [navigation.findPath(at(-5, 0, 0), at(5, 0, 0))];
  for (const index of [0, 1]) worker.workers[index].onerror({ message: 'out of memory', preventDefault() {} });
  paths.push(navigation.findPath(at(-5, 0, 0), at(3, 0, 0)));
  expect((await Promise.all(paths)).map(({ length }) => Math.round(length))).toEqual([10, 8]);
  expect(errors).toEqual(Array(2).fill(expect.stringContaining('out of memory')));
});

test('where no worker may start, searches run on the main thread', async () => {
  useSlowWorkers();
  globalThis.Worker = class {
    constructor() {
      throw new Error('blocked by policy');
    }
  };
  const { navigation } = await yard();
  expect((await navigation.findPath(at(-5, 0, 0), at(5, 0, 0))).status).toBe('found');
});

test('a change that comes while a route is being planned is not lost', async () => {
  const worker = useSlowWorkers({ delayTicks: 30 });
  const { navigation, box, send, play } = await yard((setting) => wallWithDoorways(setting, 0), {
    onTick: worker.tick,
  });
  const door = navigation.addDoor(box([0.2, 6, 1.6], at(0, 3, 0), { shape: null }));
  const agent = send(at(-5, 0, 0), at(5, 0, 0));
  play(0.1);
  door.isOpen = true;
  expect(play(5, () => isResting(agent))).toBe(true);
});

test('a long search does not hold up a short one', async () => {
  const worker = useSlowWorkers({ stepsPerTick: 1 });
  const { navigation } = await yard(({ box }) => {
    box([70, 1, 70], at(0, -0.5, 0));
    box([1, 6, 66], at(0, 3, -2));
  });
  const answered = [];
  const ask = (name, to) => navigation.findPath(at(-2, 0, -30), to).then(() => answered.push(name));
  const asked = [ask('long', at(2, 0, -30)), ask('short', at(-4, 0, -30))];
  while (answered.length < 2) await worker.tick();
  await Promise.all(asked);
  expect(answered).toEqual(['short', 'long']);
});

test('a level whose only floor goes loses its players too', async () => {
  const { navigation, node, floor, play } = await yard();
  const losses = record(navigation.addPlayer(node(at(0, 0, 0))).onLostObservable);
  floor.dispose();
  expect(play(4, () => losses.length > 0)).toBe(true);
});

test('a body that a new solid closes round gets out, on its own side of a wall', async () => {
  const { navigation, box, node, send, play } = await yard((setting) => setting.box([0.1, 6, 10], at(0, 3, 0)));
  const bodies = [send(at(0.4, 0, -0.3), null), navigation.addPlayer(node(at(0.4, 0, 0.3)))];
  box([3, 5, 4], at(1.55, 2.5, 0));
  play(1);
  for (const { position } of bodies) {
    expect(position.x).toBeGreaterThan(0.3);
    expect(Math.abs(position.z)).toBeGreaterThan(2.25);
  }
});

test('a probe that outlives its navigation finds nothing, and does Havok no harm', async () => {
  const { scene } = await userScene();
  const [old, current] = [await Navigation.bake(scene), await Navigation.bake(scene)];
  const [above, below, ball] = [at(0.1, 1, 0.2), at(0.1, -0.5, 0.2), { radius: 0.3, bottom: 0, top: 0.6 }];
  const answersOf = ({ probe }) => [
    probe.ray(above, below) !== undefined,
    probe.sweep(ball, above, below) !== undefined,
    probe.nearest(ball, above, 2) !== undefined,
    probe.overlaps(above, 2),
    probe.gap(above, 2) < 2,
    probe.isInsideSolid(below),
  ];
  old.dispose();
  expect(answersOf(old)).not.toContain(true);
  expect(answersOf(current)).not.toContain(false);
});
