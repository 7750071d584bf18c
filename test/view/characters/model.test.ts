import { loadModel } from '../../../src/view/characters/index.ts';
import { census, createStage, fetchFile } from './stage.ts';

let scene;
beforeEach(async () => {
  scene = await createStage();
});
afterEach(() => scene.getEngine().dispose());

test('a model is fetched once, and adds nothing to the scene', async () => {
  const fetched = [];
  globalThis.fetch = (url) => {
    fetched.push(url.pathname.split('/').at(-1));
    return fetchFile(url);
  };
  const before = census(scene);
  const [first, second] = await Promise.all([loadModel(scene, 'player'), loadModel(scene, 'player')]);
  expect(second).toBe(first);
  expect(fetched).toEqual(['player.glb']);
  expect(census(scene)).toEqual(before);
});

test.each([
  ['a missing file', async () => new Response('', { status: 404 }), /digger\.glb.*404/],
  ['no network', () => Promise.reject(new TypeError('Failed to fetch')), /digger\.glb.*Failed to fetch/],
  ['a page in its place', async () => new Response('<!doctype html><title>Sign in first</title>'), /digger\.glb/],
])('%s gives an error that names the model, and a later call tries again', async (_, failingFetch, message) => {
  globalThis.fetch = failingFetch;
  await expect(loadModel(scene, 'digger')).rejects.toThrow(message);
  globalThis.fetch = fetchFile;
  expect((await loadModel(scene, 'digger')).clips.has('dig')).toBe(true);
});
