import { Animation } from '@babylonjs/core/Animations/animation.js';
import { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { Navigation } from '../../../src/index.ts';
import { at, userScene } from './support.ts';

describe.each([false, true])('with useRightHandedSystem %s', (isRightHanded) => {
  test('an agent climbs a wall after a moving node, and tells of it', async () => {
    const { scene, box, node, renderUntil } = await userScene({ isRightHanded });
    box([2, 2, 10], at(0, 1, 0));
    const [enemy, player] = [node(at(-7, 0, 0)), node(at(5, 1, -3))];
    const agent = (await Navigation.bake(scene)).addAgent(enemy);
    const states = [];
    let arrivals = 0;
    agent.onStateChangedObservable.add((state) => states.push(state));
    agent.onArrivedObservable.add(() => arrivals++);
    agent.setTarget(player);
    renderUntil(
      () => arrivals > 0 && agent.state === 'idle',
      (frame) => player.position.set(5, 1, Math.min(3, -3 + frame / 10)),
    );
    expect(Vector3.Distance(enemy.position, at(5, 0, 3))).toBeLessThan(0.4);
    expect(states).toEqual(expect.arrayContaining(['run', 'climb', 'fall', 'idle']));
    expect(arrivals).toBe(1);
  });

  test('a node under a turned parent is placed in the world, and faces the way that it runs', async () => {
    const { scene, node, renderUntil } = await userScene({ isRightHanded });
    const parent = Object.assign(node(at(1, 3, 0)), { rotationQuaternion: Quaternion.FromEulerAngles(0, 2, 0) });
    const enemy = Object.assign(node(at(0, -3, 0)), { parent });
    (await Navigation.bake(scene)).addAgent(enemy).setTarget(at(-9, 0, 0));
    renderUntil(() => enemy.getAbsolutePosition().x < -6);
    expect(enemy.absolutePosition.y).toBeCloseTo(0, 1);
    expect(enemy.getDirection(Vector3.Forward()).x).toBeLessThan(-0.95);
  });
});

test.each([0, 70])("an agent's own body of mass %d neither blocks it nor is left behind", async (mass) => {
  const { scene, box, renderUntil } = await userScene();
  const enemy = box([1, 1.8, 1], at(-5, 0.9, 0), { mass });
  const navigation = await Navigation.bake(scene);
  const agent = navigation.addAgent(enemy);
  agent.setTarget(at(5, 0, 0));
  renderUntil(() => agent.status === 'arrived' && agent.state === 'idle');
  expect(enemy.position.y).toBeCloseTo(0.9, 1);
  expect(scene.getPhysicsEngine().raycast(at(4.8, 5, 0), at(4.8, -1, 0)).body).toBe(enemy.physicsBody);
  expect((await navigation.findPath(at(-7, 0, 0), at(-3, 0, 0))).length).toBeCloseTo(4, 1);
  agent.dispose();
  expect(enemy.physicsBody.getMotionType()).toBe(mass ? PhysicsMotionType.DYNAMIC : PhysicsMotionType.STATIC);
});

test('an agent gathers below a target out of reach, and goes on when it comes down', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  box([2, 7, 2], at(6, 3.5, 0));
  const target = at(6, 7, 0);
  const agent = (await Navigation.bake(scene)).addAgent(node(at(-5, 0, 0)));
  let isCutOff = false;
  agent.onUnreachableObservable.add(() => {
    isCutOff = true;
  });
  agent.setTarget(target);
  renderUntil(() => isCutOff);
  expect(agent.position.x).toBeGreaterThan(4);
  target.set(-5, 0, 3);
  renderUntil(() => agent.status === 'arrived');
  expect(Vector3.Distance(agent.position, target)).toBeLessThan(0.4);
});

test('a new target set on arrival makes a patrol', async () => {
  const { scene, node, renderUntil } = await userScene();
  const agent = (await Navigation.bake(scene)).addAgent(node(at(0, 0, 0)));
  const visits = [];
  agent.onArrivedObservable.add(() => {
    visits.push(Math.round(agent.position.x));
    agent.setTarget(at(visits.length % 2 ? -6 : 6, 0, 0));
  });
  agent.setTarget(at(6, 0, 0));
  renderUntil(() => visits.length === 4);
  expect(visits).toEqual([6, -6, 6, -6]);
});

test('manual updates give the same motion at any frame rate, and rendering then moves nothing', async () => {
  const reached = [];
  for (const rate of [30, 60, 144]) {
    const { scene, node } = await userScene();
    const navigation = await Navigation.bake(scene, { autoUpdate: false });
    const enemy = node(at(-9, 0, 0));
    navigation.addAgent(enemy).setTarget(at(9, 0, 0));
    for (let frame = 0; frame < 2 * rate; frame++) navigation.update(1 / rate);
    for (let frame = 0; frame < 5; frame++) scene.render();
    reached.push(enemy.position.x);
  }
  expect(reached[0]).toBeGreaterThan(0);
  for (const x of reached) expect(x).toBeCloseTo(reached[0], 4);
});

test('teleport moves the node at once, on to the nearest ground', async () => {
  const { scene, node } = await userScene();
  const enemy = node(at(0, 0, 0));
  const agent = (await Navigation.bake(scene)).addAgent(enemy);
  agent.teleport(at(4, 1, 2));
  expect(Vector3.Distance(enemy.position, at(4, 0, 2))).toBeLessThan(0.02);
  agent.teleport(at(40, 0, 0));
  expect(enemy.position.x).toBeGreaterThan(9);
  expect(enemy.position.x).toBeLessThan(10);
});

test("states cross-fade the user's animation groups", async () => {
  const { scene, node, renderUntil } = await userScene();
  const [idle, run] = ['idle', 'run'].map((name) => {
    const animation = new Animation(name, 'position.y', 30, Animation.ANIMATIONTYPE_FLOAT);
    animation.setKeys([0, 30].map((frame) => ({ frame, value: frame })));
    const group = new AnimationGroup(name, scene);
    group.addTargetedAnimation(animation, node(at(0, 0, 0)));
    return group;
  });
  const agent = (await Navigation.bake(scene)).addAgent(node(at(-8, 0, 0)), { animations: { idle, run } });
  expect([idle, run].filter(({ isPlaying }) => isPlaying)).toEqual([idle]);
  agent.setTarget(at(8, 0, 0));
  renderUntil(() => run.weight > 0.4);
  expect(idle.weight + run.weight).toBeCloseTo(1);
  renderUntil(() => !idle.isPlaying);
  expect([run.isPlaying, run.weight]).toEqual([true, 1]);
  agent.dispose();
  expect(run.isPlaying).toBe(false);
});

test('a crowd follows its one target over a wall', async () => {
  const { scene, box, node, renderUntil } = await userScene();
  box([1, 2, 10], at(0, 1, 0));
  const crowd = (await Navigation.bake(scene)).addCrowd(at(7, 0, 0));
  const nodes = Array.from({ length: 20 }, (_, i) => node(at(-9 + (i % 4), 0, -4 + 2 * Math.floor(i / 4))));
  const [agent] = nodes.map((each) => crowd.addAgent(each));
  renderUntil(() => nodes.every(({ position }) => position.x > 3));
  expect(() => agent.setTarget(at(0, 0, 0))).toThrow(/Call setTarget on the crowd/);
});

test('disposing of a target, a node or the navigation in mid-chase is safe', async () => {
  const { scene, node, renderUntil } = await userScene();
  const navigation = await Navigation.bake(scene);
  const [first, second, player] = [node(at(-8, 0, 2)), node(at(-8, 0, -2)), node(at(8, 0, 0))];
  const agents = [first, second].map((each) => navigation.addAgent(each));
  for (const agent of agents) agent.setTarget(player);
  renderUntil(() => first.position.x > -5);
  first.dispose();
  player.dispose();
  renderUntil(() => agents[1].state === 'idle');
  expect(second.position.x).toBeLessThan(0);

  agents[1].onArrivedObservable.add(() => navigation.dispose());
  agents[1].setTarget(at(0, 0, 0));
  renderUntil(() => agents[1].status === 'arrived');
  scene.render();
  expect(() => navigation.addAgent(second)).toThrow(/disposed/);
  expect(() => navigation.cells.cellAt(at(0, 0, 0))).toThrow(/disposed/);
  expect(() => agents[1].teleport(at(0, 0, 0))).toThrow(/disposed/);
});

test('bad arguments are named', async () => {
  const { scene, node } = await userScene();
  const navigation = await Navigation.bake(scene);
  const enemy = node(at(0, 0, 0));
  expect(() => navigation.addAgent(enemy, { pace: 2 })).toThrow('pace must be a number from 0 to 1, not 2.');
  const agent = navigation.addAgent(enemy);
  expect(() => navigation.addAgent(enemy)).toThrow(/already has an agent/);
  expect(() => agent.setTarget(at(Number.NaN, 0, 0))).toThrow(/The target must be a Vector3/);
  expect(() => navigation.update()).toThrow(/seconds must be a number/);
});
