import { readFile } from 'node:fs/promises';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { vec3 } from 'hotfoot/math';
import { createBody } from '../../../src/core/motor/body.ts';
import { isCharacterFile } from '../../../src/view/characters/dropped-character.ts';
import { loadDropped } from '../../../src/view/characters/load-dropped.ts';
import { loadFigures } from '../../../src/view/characters/load-figures.ts';
import { LOOKS, MODEL_URLS } from '../../../src/view/characters/looks.ts';
import { writeHumanoid } from '../../support/humanoids.ts';
import { census, createStage, fetchFile, figureOf, navigationOf } from './stage.ts';

let scene;
let navigation;
beforeEach(async () => {
  scene = await createStage();
  navigation = await navigationOf(scene);
});
afterEach(() => scene.getEngine().dispose());

test.each(Object.keys(LOOKS))('disposing of the figures of the %s leaves the scene as it was', async (kind) => {
  const before = census(scene);
  const figures = await loadFigures(navigation, LOOKS[kind], 2);
  expect(census(scene)).not.toEqual(before);
  figures.dispose();
  expect(census(scene)).toEqual(before);
});

test.each(Object.keys(LOOKS))('the %s is opaque, and so casts a shadow', async (kind) => {
  const { crowd } = await loadFigures(navigation, LOOKS[kind], 1);
  const translucent = crowd.meshes.filter((mesh) => mesh.material.needAlphaBlendingForMesh(mesh));
  expect(translucent.map(({ name }) => name)).toEqual([]);
});

test.each([
  ['a missing file', async () => new Response('', { status: 404 }), /digger\.glb.*404/],
  ['no network', () => Promise.reject(new TypeError('Failed to fetch')), /digger\.glb.*Failed to fetch/],
  ['a page in its place', async () => new Response('<!doctype html><title>Sign in first</title>'), /digger\.glb/],
])('%s gives an error that names the model, and a later call tries again', async (_, failingFetch, message) => {
  globalThis.fetch = failingFetch;
  await expect(loadFigures(navigation, LOOKS.digger, 1)).rejects.toThrow(message);
  globalThis.fetch = fetchFile;
  expect((await loadFigures(navigation, LOOKS.digger, 1)).crowd.meshes.length).toBeGreaterThan(1);
});

test("a look chooses a figure's scale, bulk and colours", async () => {
  const look = { options: { scale: 1.5 }, bulk: 0.03, colours: { '#9c1626': '#0000ff' } };
  const [plain, brute] = [await figureOf(scene, 'chaser'), await figureOf(scene, 'chaser', { look })];
  for (const { draw } of [plain, brute]) draw();
  const countOf = ({ mesh }, isHue) => {
    const colours = mesh.getVerticesData('color');
    return colours.filter((_, at) => at % 4 === 0 && isHue(Color3.FromArray(colours, at))).length;
  };
  const isCrimson = ({ r, b }) => r > 0.53 && b < 0.16;
  expect(brute.top()).toBeGreaterThan(1.5 * plain.top() + 0.01);
  expect(brute.top()).toBeLessThan(1.5 * plain.top() + 0.05);
  expect(countOf(plain, isCrimson)).toBeGreaterThan(50);
  expect(countOf(brute, ({ r, b }) => r === 0 && b > 0.85)).toBe(countOf(plain, isCrimson));
  expect(countOf(brute, isCrimson)).toBe(0);
});

test('a dropped model is as tall as the runner, and one that is no humanoid leaves nothing behind', async () => {
  const before = census(scene);
  const drop = async (variant) => loadDropped(navigation, { name: 'hero.glb', bytes: await writeHumanoid(variant) });
  await expect(drop({ without: 'leftHand' })).rejects.toThrow(/"hero.glb" is no humanoid.*leftHand/);
  expect(census(scene).slice(3)).toEqual(before.slice(3));
  const { crowd } = await drop({ unit: 0.01, isUnscaled: true, legs: 2 });
  crowd.members = [{ body: createBody(vec3()) }];
  crowd.update(0);
  const heights = crowd.meshes[0].skeleton.bones.map((bone) => bone.getTransformNode().absolutePosition.y);
  expect(Math.max(...heights)).toBeCloseTo(navigation.profile.height, 1);
});

test('a rigged .glb is a character, unless it has scenery too', async () => {
  expect(await isCharacterFile(new Blob([await readFile(MODEL_URLS.digger)]))).toBe(true);
  expect(await isCharacterFile(new Blob([await writeHumanoid({ prop: 'in hand' })]))).toBe(true);
  expect(await isCharacterFile(new Blob([await writeHumanoid({ prop: 'on the ground' })]))).toBe(false);
  expect(await isCharacterFile(new Blob(['glTF']))).toBe(false);
});
