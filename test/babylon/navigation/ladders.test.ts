import { readFileSync } from 'node:fs';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { Navigation } from 'hotfoot';
import { buildTower } from '../../../docs/examples/level.ts';
import { at, userScene } from './support.ts';

const HEIGHT = 7;

/** Rails and rungs, 0.45 m wide, about a node at their foot. */
function rungs({ scene, box, node }, height, standOff = 0.1) {
  const ladder = node(at(0, 0, -standOff));
  for (const x of [-0.2, 0.2]) {
    Object.assign(CreateCylinder('rail', { height, diameter: 0.05 }, scene), {
      parent: ladder,
      position: at(x, height / 2, 0),
    });
  }
  for (let y = 0.3; y < HEIGHT; y += 0.3) box([0.4, 0.03, 0.03], at(0, y, 0), { shape: null }).parent = ladder;
  return ladder;
}

const board =
  (options) =>
  ({ box }) =>
    box([0.8, HEIGHT, 0.1], at(0, HEIGHT / 2, -0.05), options);

// Each stands against a wall at z = 0.
const LADDERS = {
  'a static body': board({}),
  'a dynamic body': board({ mass: 1 }),
  'a trigger with no mesh'({ box, node }) {
    const mesh = board({})({ box });
    mesh.physicsBody.shape.isTrigger = true;
    const trigger = node(mesh.position.clone());
    mesh.physicsBody.clone(trigger);
    mesh.dispose();
    return trigger;
  },
  'a plane': ({ scene }) =>
    Object.assign(CreatePlane('plane', { width: 0.5, height: HEIGHT }, scene), { position: at(0, HEIGHT / 2, 0) }),
  'rails and rungs': (user) => rungs(user, HEIGHT),
  'rails that rise above the roof': (user) => rungs(user, HEIGHT + 1.1),
  'rungs that end short of the roof': (user) => Object.assign(rungs(user, HEIGHT), { scaling: at(1, 0.96, 1) }),
  'rungs that stand off the wall': (user) => rungs(user, HEIGHT, 0.3),
  'rungs that lean': (user) => Object.assign(rungs(user, HEIGHT + 0.3, 1.5), { rotation: at(0.21, 0, 0) }),
};

/** A tower that is too high to climb or to drop from. The whole of it, with the ladder, is turned by `yaw`. */
async function tower(make, yaw = 0) {
  const user = await userScene();
  const site = Object.assign(user.node(at(0.13 * yaw, 0, 0)), { rotation: at(0, yaw, 0) });
  user.box([3, HEIGHT, 3], at(0, HEIGHT / 2, 1.5), { prepare: (mesh) => (mesh.parent = site) });
  const navigation = await Navigation.bake(user.scene, { autoUpdate: false });
  const node = Object.assign(make(user), { parent: site });
  const roof = site.position.add(at(1.5 * Math.sin(yaw), HEIGHT, 1.5 * Math.cos(yaw)));
  return { ...user, navigation, ladder: node, roof, spawn: user.node };
}

const STREET = at(-7, 0, -3);

describe.each([0, 2.2])('turned by %f', (yaw) => {
  test.each(Object.keys(LADDERS).filter((kind) => yaw === 0 || !kind.includes('dynamic')))(
    'an agent climbs up and down %s',
    async (kind) => {
      const { navigation, ladder, roof, spawn } = await tower(LADDERS[kind], yaw);
      navigation.addLadder(ladder);
      const agent = navigation.addAgent(spawn(STREET.clone()));
      for (const target of [roof, STREET]) {
        agent.setTarget(target);
        let ticksOnLadder = 0;
        for (let tick = 0; tick < 600 && (tick === 0 || agent.status !== 'arrived'); tick++) {
          navigation.update(1 / 60);
          if (agent.state === 'ladder') ticksOnLadder++;
        }
        expect([agent.status, Math.round(agent.position.y) + 0]).toEqual(['arrived', target.y]);
        expect(ticksOnLadder).toBeGreaterThan(60);
      }
    },
  );
});

test('a ladder goes when it or its node is disposed, and follows its node on rebake', async () => {
  const { navigation, ladder, roof, spawn } = await tower(LADDERS['a static body']);
  const canClimb = () => navigation.canReach(STREET, roof);
  expect(canClimb()).toBe(false);
  const handle = navigation.addLadder(ladder);
  expect(canClimb()).toBe(true);
  handle.dispose();
  handle.dispose();
  expect([canClimb(), navigation.probe.isInsideSolid(at(0, 1, -0.05))]).toEqual([false, true]);
  const again = navigation.addLadder(ladder);
  for (const [x, isInPlace] of [
    [9.5, false],
    [0.5, true],
  ]) {
    ladder.position.x = x;
    navigation.rebake();
    expect(canClimb()).toBe(isInPlace);
  }
  ladder.dispose();
  expect(canClimb()).toBe(false);
  expect(() => navigation.addLadder(spawn(STREET))).toThrow(/neither a physics body nor a mesh/);
  expect(() => navigation.addLadder(null)).toThrow(/node must be/);
  navigation.dispose();
  expect(() => again.dispose()).not.toThrow();
});

test("the manual's program opens a way to the roof", async () => {
  const { scene, floor } = await userScene();
  floor.dispose();
  const { steps } = await (await buildTower(scene)).findPath(STREET, at(0, 8, 0));
  expect(steps.map(({ move }) => move)).toContain('ladder');
  const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8');
  expect(read('level.md')).toContain(read('examples/level.ts'));
});
