import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import fc from 'fast-check';
import { vault, wallRun } from 'hotfoot/moves';
import { bakeAhead, loadOrBake } from '../../../docs/examples/saving.ts';
import { Navigation } from '../../../src/index.ts';
import { describeGraph } from '../../support/describe-bake.ts';
import { at, userScene } from './support.ts';

const [WEST, EAST] = [at(-7, 0, 0), at(7, 0, 0)];
const VERSION_BYTE = 8;
/** In millimetres, as the release that wrote version 1 found it. */
const OLD_ROUTE =
  '[[-7000,0,0],[-1764,0,243],[-1400,0,243],[-1350,0,243],[-1350,1700,243],[-764,2000,243],[736,2000,243],[1150,2000,243],[1567,1920,243],[1985,1680,243],[2402,1280,243],[2819,720,243],[3236,0,243],[7000,0,0]]';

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
  expect(readdirSync(folder)).toEqual(['version-1.bake', 'version-2.bake']);
  for (const name of readdirSync(folder)) {
    const { scene, node, renderUntil } = await walledScene();
    const agent = (await Navigation.load(scene, readFileSync(new URL(name, folder)))).addAgent(node(WEST.clone()));
    agent.setTarget(EAST);
    renderUntil(() => agent.status === 'arrived');
    expect(agent.position.x).toBeGreaterThan(6.5);
  }
});

test('a bake of version 1 gives the route that it gave then, also once it is saved anew', async () => {
  const { scene } = await walledScene();
  const first = await Navigation.load(scene, readFileSync(new URL('saved/version-1.bake', import.meta.url)));
  const second = await Navigation.load(scene, await first.save());
  const { points } = await first.findPath(WEST, EAST);
  expect(JSON.stringify(points.map((point) => point.asArray().map((metres) => Math.round(1000 * metres))))).toBe(
    OLD_ROUTE,
  );
  expect(describeGraph(second.navigatorOf().graph)).toEqual(describeGraph(first.navigatorOf().graph));
});

test('a bake of version 1 can be streamed', async () => {
  const { scene } = await walledScene();
  const saved = readFileSync(new URL('saved/version-1.bake', import.meta.url));
  const navigation = await Navigation.load(scene, saved, { streaming: { around: [] } });
  expect(navigation.canReach(WEST, EAST)).toBe(false);
  await navigation.loadRegion({ min: at(-20, 0, -20), max: at(20, 0, 20) });
  expect(navigation.canReach(WEST, EAST)).toBe(true);
});

test('every agent type is saved, and other types are refused', async () => {
  const user = await walledScene();
  const agentTypes = { tortoise: { jumpHeight: 0, reach: 0 }, hare: { runSpeed: 9 } };
  const original = await Navigation.bake(user.scene, { agentTypes });
  const saved = await original.save();
  const load = (options) => Navigation.load(user.scene, saved, options);
  for (const loaded of [await load(), await load({ agentTypes: { hare: agentTypes.hare, ...agentTypes } })]) {
    expect(loaded.canReach(WEST, EAST, { type: 'tortoise' })).toBe(false);
    expect(loaded.profileOf('hare').runSpeed).toBe(9);
    expect(await loaded.findPath(WEST, EAST, { type: 'hare' })).toEqual(
      await original.findPath(WEST, EAST, { type: 'hare' }),
    );
    expect(loaded.cells.cellAt(EAST)).toBe(original.cells.cellAt(EAST));
  }
  await expect(load({ agentTypes: { hare: agentTypes.hare } })).rejects.toThrow(
    'agentTypes ["hare","tortoise"], not ["hare"]',
  );
  await expect(load({ agentTypes: { ...agentTypes, hare: {} } })).rejects.toThrow(
    'agentTypes.hare.runSpeed is 9, not 6',
  );
  await expect(load({ obstaclePenalty: 2 })).rejects.toThrow('obstaclePenalty is 0.6, not 2');
});

test('a bake loads only with the moves that made it', async () => {
  const user = await userScene();
  user.box([0.3, 1, 10], at(0, 0.5, 0));
  const [plain, withMoves] = [await saveOf(user), await saveOf(user, { moves: [vault, wallRun] })];
  const load = (saved, moves) => Navigation.load(user.scene, saved, { moves });
  const { steps } = await (await load(withMoves, [wallRun, vault])).findPath(WEST, EAST);
  expect(steps.map(({ move }) => move)).toContain('vault');
  await expect(load(withMoves)).rejects.toThrow('made with the moves ["vault","wall-run"], not []');
  await expect(load(withMoves, [vault])).rejects.toThrow('not ["vault"]');
  await expect(load(plain, [vault])).rejects.toThrow('made with the moves [], not ["vault"]');
  const version1 = readFileSync(new URL('saved/version-1.bake', import.meta.url));
  await expect(Navigation.load((await walledScene()).scene, version1, { moves: [vault] })).rejects.toThrow('moves []');
});

test('an edit while a save is under way is not in the file', async () => {
  const { scene, box } = await walledScene();
  const navigation = await Navigation.bake(scene);
  const [before, saving] = [await navigation.save(), navigation.save()];
  box([1, 7, 12], at(4, 3.5, 0));
  expect(navigation.canReach(WEST, EAST)).toBe(false);
  expect(await saving).toEqual(before);
});

test("the manual's program loads its bake, and bakes anew for a level that has changed", async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  const bytes = await bakeAhead((await walledScene()).scene);
  for (const wallX of [0, 1]) {
    const navigation = await loadOrBake((await walledScene(wallX)).scene, bytes);
    expect(navigation.profileOf('brute').radius).toBe(1);
    expect(warn).toHaveBeenCalledTimes(wallX);
  }
  warn.mockRestore();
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
  await expect(Navigation.load(user.scene, saved.with(VERSION_BYTE, 1))).rejects.toThrow(/damaged/);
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
