import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { Navigation } from 'hotfoot';
import { seededRandom, TICK } from 'hotfoot/math';
import { at } from './support.ts';
import { isResting, thirtyStarts, yard } from './yard.ts';

const [WEST, EAST] = [at(-8, 0, 0), at(8, 0, 0)];
const FOLLOW = { follow: true };
const NO_BODY = { shape: null };
const isInSolid = ({ navigation, position }) => navigation.probe.isInsideSolid(position.add(at(0, 0.9, 0)));
/** Goes up with each rebake. */
const versionOf = (navigation) => navigation.navigatorOf().version;

test('an agent steers round a car that never rests, without touching it', async () => {
  const { navigation, box, send, play } = await yard();
  const car = box([2, 3, 4], at(0, 1.5, 0), NO_BODY);
  navigation.addObstacle(car, FOLLOW);
  const agent = send(WEST, EAST);
  const hasArrived = play(5, () => {
    car.position.x -= TICK;
    expect(navigation.probe.gap(agent.position.add(at(0, 0.9, 0)), 1)).toBeGreaterThan(0.25);
    return isResting(agent);
  });
  expect(hasArrived).toBe(true);
});

test('thirty agents, half of them a crowd, cross among twenty that move, with no rebake', async () => {
  const { navigation, box, node, send, play } = await yard();
  const crates = Array.from({ length: 20 }, (_, index) =>
    box([0.7, 3, 0.7], at(-3 + (index % 4) * 2, 1.5, 0), NO_BODY),
  );
  for (const crate of crates) navigation.addObstacle(crate, FOLLOW);
  const crowd = navigation.addCrowd(EAST);
  const agents = thirtyStarts().map((start, index) => (index % 2 ? crowd.addAgent(node(start)) : send(start, EAST)));
  const version = versionOf(navigation);
  let [seconds, ticksInside] = [0, 0];
  play(25, () => {
    ticksInside += agents.filter(isInSolid).length;
    seconds += TICK;
    for (const [index, crate] of crates.entries())
      crate.position.z = 2 * Math.floor(index / 4) - 4 + Math.sin(seconds + (index % 4));
    return seconds > 4 && agents.every(({ position }) => position.x > 4);
  });
  const behind = agents
    .filter(({ position }) => position.x <= 4)
    .map(({ position, status }) => `${position} ${status}`);
  expect([behind, ticksInside, versionOf(navigation)]).toEqual([[], 0, version]);
});

test('neither a pause nor a jitter causes a rebake', async () => {
  const { navigation, box, play } = await yard();
  const crate = box([2, 2, 2], at(-5, 1, 0), NO_BODY);
  const obstacle = navigation.addObstacle(crate, FOLLOW);
  const before = versionOf(navigation);
  for (let leg = 0; leg < 3; leg++) {
    crate.position.x++;
    play(1);
  }
  expect(versionOf(navigation)).toBe(before);
  const random = seededRandom(1);
  const jitter = () => void crate.position.set(random() * 0.04, 1, random() * 0.04);
  play(4, jitter);
  const atRest = versionOf(navigation);
  play(4, jitter);
  expect([obstacle.isBaked, versionOf(navigation)]).toEqual([true, atRest]);
});

test('at rest it is climbed, and routes agree with a fresh bake', async () => {
  const { navigation, scene, box, send, play } = await yard();
  const crate = box([3, 2, 3], at(-4, 1, 0));
  navigation.addObstacle(crate, FOLLOW);
  play(3);
  play(1, () => void crate.position.addInPlaceFromFloats(4 * TICK, 0, 0));
  play(2);
  crate.position.x += 0.05;
  play(4);
  crate.physicsBody.disablePreStep = false;
  scene.render();
  const fresh = await Navigation.bake(scene, { autoUpdate: false });
  const top = at(0, 2, 0);
  for (const to of [EAST, top, at(-4, 0, 0)]) {
    const [path, expected] = [await navigation.findPath(WEST, to), await fresh.findPath(WEST, to)];
    expect([path.status, path.length]).toEqual(['found', expect.closeTo(expected.length, 2)]);
  }
  const agent = send(WEST, top);
  expect(play(6, () => isResting(agent))).toBe(true);
  agent.setTarget(null);
  const { x } = agent.position;
  play(1, () => void crate.position.addInPlaceFromFloats(3 * TICK, 0, 0));
  expect([agent.position.x - x, agent.position.y]).toEqual([expect.closeTo(3, 0), expect.closeTo(2, 1)]);
});

test.each([2, 12])(
  'a car at %d m/s leaves nobody inside it, or behind the wall that it drives up to',
  async (speed) => {
    const { navigation, box, node, play } = await yard(({ box }) => box([0.1, 6, 10], at(5, 3, 0)));
    const car = box([4, 2, 3], at(-6, 1, 0), NO_BODY);
    navigation.addObstacle(car, FOLLOW);
    const bodies = [navigation.addAgent(node(at(4.5, 0, 0.3))), navigation.addPlayer(node(at(0, 0, -0.3)))];
    play(8, () => {
      car.position.x = Math.min(3.2, car.position.x + speed * TICK);
      for (const { position } of bodies) expect(position.x).toBeLessThan(5);
    });
    expect(bodies.map(isInSolid)).toEqual([false, false]);
  },
);

test('an agent gets down from a crate that has set off under it', async () => {
  const { navigation, box, send, play } = await yard();
  const crate = box([2, 1.5, 2], at(0, 0.75, 0), NO_BODY);
  navigation.addObstacle(crate, FOLLOW);
  await navigation.whenSettled();
  const agent = send(at(0, 1.5, 0), at(0, 1.5, 0));
  const slide = () => void crate.position.addInPlaceFromFloats(TICK, 0, 0);
  play(1, slide);
  agent.setTarget(WEST);
  play(5, () => slide() ?? (isResting(agent) && agent.position.x < -7));
  expect([agent.status, Math.round(agent.position.x)]).toEqual(['arrived', -8]);
});

test('an agent goes round a long wall that comes at it, and one that stands steps out of the way of a car', async () => {
  const { navigation, box, node, send, play } = await yard();
  const [wall, car] = [box([0.5, 4, 7], at(2, 2, 0), NO_BODY), box([3, 2, 2], at(-8, 1, 3.9), NO_BODY)];
  for (const each of [wall, car]) navigation.addObstacle(each, FOLLOW);
  const [runner, bystander] = [send(at(-4, 0, 0), EAST), navigation.addAgent(node(at(-3, 0, 3.6)))];
  play(5, () => {
    wall.position.x -= 0.2 * TICK;
    car.position.x = Math.min(-1.5, car.position.x + 5 * TICK);
    expect(navigation.probe.gap(bystander.position.add(at(0, 0.9, 0)), 1)).toBeGreaterThan(0.25);
  });
  expect([runner.status, bystander.position.x]).toEqual(['arrived', expect.closeTo(-3, 0)]);
});

test('a ball that physics rolls is solid where it is', async () => {
  const { navigation, box, renderUntil } = await yard();
  navigation.autoUpdate = true;
  const ball = box([2, 2, 2], at(-5, 1, 0), { mass: 1, shape: PhysicsShapeType.SPHERE });
  navigation.addObstacle(ball, FOLLOW);
  ball.physicsBody.setLinearVelocity(at(6, 0, 0));
  renderUntil(() => ball.position.x > 2);
  expect([-5, 2].map((x) => navigation.probe.isInsideSolid(at(x, 1, 0)))).toEqual([false, true]);
});

test.each([false, true])('with follow %s, it goes with its handle, its node or removeObstacle', async (follow) => {
  const { navigation, box } = await yard();
  for (const remove of [
    (obstacle) => obstacle.dispose(),
    ({ node }) => node.dispose(),
    ({ node }) => navigation.removeObstacle(node),
  ]) {
    const wall = box([1, 6, 10], at(0, 3, 0));
    navigation.addObstacle(wall, { follow: !follow });
    const obstacle = navigation.addObstacle(wall, { follow });
    await navigation.whenSettled();
    expect(navigation.canReach(WEST, EAST)).toBe(false);
    remove(obstacle);
    expect([obstacle.isDisposed, navigation.canReach(WEST, EAST)]).toEqual([true, true]);
  }
  expect(() => navigation.addObstacle(box([1, 1, 1], WEST), { follow: 'yes' })).toThrow(/follow/);
});
