// What a saved bake takes its level to be, when parts of it have been agents, obstacles and the like.
import { readFileSync } from 'node:fs';
import { Navigation } from 'hotfoot';
import { mixedLevel } from './mixed-level.ts';
import { at, userScene } from './support.ts';

const SPOT = at(0, 0, 0);
const OPTIONS = { bounds: { min: at(-3, -1, -3), max: at(8, 5, 3) } };

async function crateScene() {
  const user = await userScene();
  return { ...user, crate: user.box([1.5, 3, 1.5], at(0, 1.5, 0)) };
}

const isBlocked = (navigation, point) => navigation.getClosestPoint(point, 0.6) === null;

const USES = {
  addObstacle: (navigation, { crate }) => navigation.addObstacle(crate),
  'addObstacle, and again after a move'(navigation, { crate }) {
    navigation.addObstacle(crate);
    crate.position.x = 5;
    navigation.addObstacle(crate);
  },
  removeObstacle: (navigation, { crate }) => navigation.removeObstacle(crate),
  addLadder: (navigation, { crate }) => navigation.addLadder(crate),
  addPlayer: (navigation, { crate }) => navigation.addPlayer(crate),
  'addAgent, and a run'(navigation, { crate, renderUntil }) {
    navigation.addAgent(crate).setTarget(at(7, 0, 0));
    renderUntil(() => crate.position.x > 4);
  },
};

test.each(Object.keys(USES))('a bake that is saved after %s loads on the same level', async (use) => {
  const user = await crateScene();
  const navigation = await Navigation.bake(user.scene, OPTIONS);
  USES[use](navigation, user);
  const saved = await navigation.save();
  expect(isBlocked(await Navigation.load((await crateScene()).scene, saved), SPOT)).toBe(true);

  (await Navigation.load(user.scene, saved)).dispose();
  navigation.dispose();
  const loaded = await Navigation.load(user.scene, saved);
  const { x } = user.crate.position;
  expect([isBlocked(loaded, at(x, 0, 0)), isBlocked(loaded, SPOT)]).toEqual([true, x < 1]);

  expect(isBlocked(await Navigation.load((await userScene()).scene, saved), SPOT)).toBe(false);
  const other = await crateScene();
  other.box([1, 1, 1], at(-5, 0.5, 0));
  await expect(Navigation.load(other.scene, saved)).rejects.toThrow(/another level/);
});

test("an agent's body is part of the level again once the agent is disposed", async () => {
  const { scene, crate } = await crateScene();
  const navigation = await Navigation.bake(scene, OPTIONS);
  const agent = navigation.addAgent(crate);
  expect(isBlocked(navigation, SPOT)).toBe(false);
  agent.dispose();
  expect(isBlocked(navigation, SPOT)).toBe(true);
});

test('a call that throws leaves the level as it was', async () => {
  const { scene, crate, node } = await crateScene();
  let speed = 1;
  const navigation = await Navigation.bake(scene, { ...OPTIONS, speedOn: () => speed });
  expect(() => navigation.addAgent(crate, { pace: 7 })).toThrow(/pace/);
  expect(isBlocked(navigation, SPOT)).toBe(true);
  expect(() => navigation.addObstacle(node(SPOT))).toThrow(/neither/);
  expect(() => navigation.addLadder(node(at(Number.NaN, 0, 0)))).toThrow(/position/);
  speed = 7;
  expect(() => navigation.addObstacle(crate)).toThrow(/speedOn/);
  expect(isBlocked(navigation, SPOT)).toBe(true);
});

test('a bake of format 1 knows its level, with every kind of body in it', async () => {
  const { scene, options } = await mixedLevel();
  const loaded = await Navigation.load(scene, readFileSync(new URL('mixed-level.bake', import.meta.url)), options);
  expect((await loaded.findPath(at(-9, 0, -4), at(9, 0, 4))).status).toBe('found');
});
