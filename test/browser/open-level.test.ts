import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { startServer } from '../../src/cli/server.ts';
import { toDocument, toGlb, toObj, toVox, voxelBox, writer } from '../support/level-files.ts';
import { block, floor } from '../support/shapes.ts';
import { launchChromium } from './support/chromium.ts';
import { GamePage } from './support/game-page.ts';
import { SITE_FOLDER } from './support/server.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const YARD = [...floor([-10, 10], 0, [-5, 5]), ...block([-1, 1], [0, 2], [-5, 5])];

const choose = (game: GamePage, files) =>
  game.page
    .locator('input[type="file"]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );
const problemOf = (game: GamePage) => game.page.locator('.problem:visible');
const isCaught = ({ lives }) => lives < 3;

async function compressed(extension) {
  const level = toDocument([
    { triangles: YARD },
    { translation: [-7, 0, 0], extras: { hotfoot: 'spawn' } },
    { translation: [7, 0, 0], extras: { hotfoot: 'chaser' } },
  ]);
  level.createExtension(extension).setRequired(true);
  return (await writer()).writeBinary(level);
}

test.each([
  ['Draco', KHRDracoMeshCompression],
  ['meshopt', EXTMeshoptCompression],
])('a chaser climbs a wall to reach the player, in a %s level opened from the menu', async (_, extension) => {
  const game = await open();
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.click('Open level…')]);
  await chooser.setFiles({ name: 'Ma Cité.GLB', mimeType: '', buffer: Buffer.from(await compressed(extension)) });
  await game.waitForLevel('file');
  await game.stepUntil(({ enemies }) => enemies[0].body.state === 'climb', 10);
  await game.stepUntil(isCaught, 10);
  await game.draw();
});

test('a dropped .vox plays', async () => {
  const game = await open();
  const bytes = [...toVox([{ size: [20, 20, 2], voxels: voxelBox([0, 20], [0, 20], [0, 2]) }])];
  await game.page.getByRole('button', { name: 'Open level…' }).waitFor();
  await game.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'yard.vox'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await game.waitForLevel('file');
  await game.stepUntil(isCaught, 20);
  await game.draw();
});

test('a .gltf finds its buffer among the chosen files, and does without a texture', async () => {
  const game = await open();
  const { json, resources } = await (await writer()).writeJSON(toDocument([{ triangles: YARD }]));
  const [buffer] = Object.values(resources);
  json.buffers[0].uri = 'data/My%20Yard.bin';
  json.images = [{ uri: 'gone.png' }];
  await choose(game, { 'my yard.bin': buffer, 'yard.gltf': JSON.stringify(json) });
  await game.waitForLevel('file');
  await game.page.getByText('The texture "gone.png" is missing.').waitFor();
});

test('a bad file gets one line of text, and the game stays usable', async () => {
  const game = await open();
  const node = { name: '<img src=x onerror=alert(1)>', extras: { hotfoot: 'relik' } };
  await choose(game, { '<b>.glb': await toGlb([{ triangles: YARD }, node]) });
  await problemOf(game).getByText(`<b>.glb: node "${node.name}"`).waitFor();
  expect(await problemOf(game).locator('img, b').count()).toBe(0);

  await choose(game, { 'notes.txt': 'hello' });
  await problemOf(game).getByText('"notes.txt" is not a level file').waitFor();

  const hugeAndZUp = YARD.map((corners) => corners.map(([x, y, z]) => [200 * x, -200 * z, 200 * y]));
  await choose(game, { 'yard.obj': toObj(hugeAndZUp) });
  await problemOf(game).getByText('set the scale to 0.01. Use the Scale box').waitFor();
  await game.page.getByLabel('Scale').fill('0.005');
  await game.page.getByLabel('Up axis').selectOption('z');
  await game.click('yard.obj');
  await game.waitForLevel('file');
  expect(await game.read(({ bounds }) => Math.round(bounds.max.y))).toBe(2);
});

test("the command's server opens its level in the game", async () => {
  const files = new Map([['yard.obj', Buffer.from(toObj(YARD))]]);
  const readLevel = async () => ({ files, options: { scale: 2 }, warnings: [] });
  const server = await startServer({ site: SITE_FOLDER, port: 0, readLevel });
  const browser = await launchChromium();
  try {
    const game = await GamePage.open(browser, `http://localhost:${server.address().port}/`, { query: '?open' });
    await game.waitForLevel('file');
    expect(await game.read(({ bounds }) => bounds.max.x)).toBe(20);
    expect(game.problems).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
