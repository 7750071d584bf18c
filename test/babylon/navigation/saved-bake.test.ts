import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { Navigation } from '../../../src/index.ts';
import { at, userScene } from './support.ts';

const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
const VERSION_BYTE = 8;

async function walledScene(wallX = 0) {
  const user = await userScene();
  user.box([2, 2, 10], at(wallX, 1, 0));
  return user;
}

const saveOf = async ({ scene }, options) => (await Navigation.bake(scene, options)).save();

test('a loaded bake gives the same routes and profile, and can be edited', async () => {
  const original = await Navigation.bake((await walledScene()).scene, { profile: { runSpeed: 4 } });
  const { scene, box } = await walledScene();
  const loaded = await Navigation.load(scene, (await original.save()).buffer);
  expect(loaded.profile).toEqual(original.profile);
  expect(await loaded.findPath(WEST, EAST)).toEqual(await original.findPath(WEST, EAST));
  box([1, 7, 12], at(4, 3.5, 0));
  expect((await loaded.findPath(WEST, EAST)).status).toBe('unreachable');
});

// Users keep these files, so a released version's fixture never changes. UPDATE_FIXTURE=1 writes a new version's.
test('a bake of every version still loads, and an agent can run it', async () => {
  const folder = new URL('saved/', import.meta.url);
  if (process.env.UPDATE_FIXTURE) {
    const saved = await saveOf(await walledScene());
    writeFileSync(new URL(`version-${saved[VERSION_BYTE]}.bake`, folder), saved);
  }
  expect(readdirSync(folder)).toContain('version-1.bake');
  for (const name of readdirSync(folder)) {
    const { scene, node, renderUntil } = await walledScene();
    const agent = (await Navigation.load(scene, readFileSync(new URL(name, folder)))).addAgent(node(WEST.clone()));
    agent.setTarget(EAST);
    renderUntil(() => agent.status === 'arrived');
    expect(agent.position.x).toBeGreaterThan(6.5);
  }
});

test('obstacles are not saved', async () => {
  const { scene, box } = await walledScene();
  const navigation = await Navigation.bake(scene);
  navigation.addObstacle(box([1, 7, 12], at(4, 3.5, 0), { shape: null }));
  const loaded = await Navigation.load((await walledScene()).scene, await navigation.save());
  expect((await loaded.findPath(WEST, EAST)).status).toBe('found');
});

test('a bake for another level, profile, cell size or version is refused', async () => {
  const user = await walledScene();
  const saved = await saveOf(user);
  await expect(Navigation.load((await walledScene(0.1)).scene, saved)).rejects.toThrow(/for another level/);
  await expect(Navigation.load(user.scene, saved, { profile: { reach: 1 } })).rejects.toThrow(/reach is 2.5, not 1/);
  await expect(Navigation.load(user.scene, saved, { cellSize: 1 })).rejects.toThrow(/cellSize is 0.5, not 1/);
  await expect(Navigation.load(user.scene, saved.with(VERSION_BYTE, 9))).rejects.toThrow(/format version 9/);
  await expect(Navigation.load(user.scene, Buffer.from('<!doctype html>'))).rejects.toThrow(/not a saved Hotfoot bake/);
});

test('any changed byte and any cut is refused in plain words', async () => {
  const user = await walledScene();
  const saved = await saveOf(user);
  await fc.assert(
    fc.asyncProperty(fc.nat(saved.length - 1), fc.integer({ min: 1, max: 255 }), async (index, flip) => {
      await expect(Navigation.load(user.scene, saved.with(index, saved[index] ^ flip))).rejects.toThrow(/saved/);
      await expect(Navigation.load(user.scene, saved.subarray(0, index))).rejects.toThrow(/empty|cut short/);
    }),
    { seed: 1, numRuns: 60 },
  );
});
