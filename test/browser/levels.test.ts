import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findLevel, LEVELS } from '../../src/game/levels/registry.ts';
import type { GamePage } from './support/game-page.ts';
import { SITE_FOLDER } from './support/server.ts';
import { useSite } from './support/site.ts';

const open = useSite();
const SLOW_TEST_MS = 600_000;

test(
  'every level opens from the menu and is drawn, in one page',
  async () => {
    const game = await open();
    const { page } = game;
    await page.waitForFunction('harness.stage');
    expect(await page.getAttribute('body', 'data-level')).toBeNull();
    await page.evaluate('window.isFirstPage = true');

    for (const { id, name } of LEVELS) {
      await game.openFromMenu(name, id);
      await game.step(30);
      await game.draw();
      expect(await page.evaluate(() => window.harness.stage.scene.getActiveIndices())).toBeGreaterThan(1000);
      expect(new URL(page.url()).searchParams.get('level')).toBe(id);
    }
    expect(await page.evaluate('window.isFirstPage')).toBe(true);
  },
  SLOW_TEST_MS,
);

test(
  'after 20 swaps, one of them in mid-bake, nothing is left behind',
  async () => {
    const game = await open({ query: '?level=rooftops', context: { viewport: { width: 480, height: 400 } } });
    const { page } = game;
    const devtools = await page.context().newCDPSession(page);
    const census = async () => {
      await game.draw();
      const counts = await page.evaluate(() => ({
        ...window.harness.census(),
        elements: document.querySelectorAll('body *').length,
      }));
      return { ...counts, routeWorkers: (await game.routeWorkers()).length };
    };
    const arrive = async (id) => {
      await game.waitForLevel(id);
      await page.evaluate('(window.scenes ??= []).push(new WeakRef(harness.stage.scene))');
    };

    await arrive('rooftops');
    const first = await census();
    expect(first).toMatchObject({ scenes: 1, routeWorkers: 1 });

    for (let swap = 1; swap <= 20; swap++) {
      // Every level once, and then to and fro between the first and the quickest to load.
      const { id, name } = LEVELS[swap] ?? findLevel(swap % 2 === 0 ? 'rooftops' : 'lab');
      await game.step(10);
      await page.keyboard.press('Escape');
      if (swap === 10) await cancelInMidBake(game);
      await game.click(name);
      await arrive(id);
      if (swap < LEVELS.length) await game.draw();
    }
    expect(await census()).toEqual(first);

    await devtools.send('HeapProfiler.collectGarbage');
    // The browser's compiler may hold on to one more for a while.
    expect(await page.evaluate('scenes.filter((scene) => scene.deref()).length')).toBeLessThanOrEqual(2);
  },
  SLOW_TEST_MS,
);

/** The click is made in the page, since the bake could end before one from outside arrived. */
async function cancelInMidBake(game: GamePage) {
  await game.page.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const card = document.querySelector('.card:has(progress)');
      if (!card?.textContent.includes('Finding every way') || card.querySelector('progress').value < 0.4) return;
      watcher.disconnect();
      card.querySelector('button').click();
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await game.click('Rooftops');
  await game.page.locator('.menu').waitFor();
}

test('from the menu, the first level is playable after at most 2.5 MB of gzipped download', async () => {
  const files = new Set<string>();
  const note = (request) => request.url().startsWith('http') && files.add(basename(new URL(request.url()).pathname));
  const game = await open({ prepare: async (page) => page.context().on('request', note) });
  await game.openFromMenu('Rooftops', 'rooftops');
  await game.step(30);
  await game.draw();

  const names = [...files].map((name) => (name.includes('.') ? name : 'index.html'));
  const bytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE_FOLDER, name))).length, 0);
  expect(names).toEqual(expect.arrayContaining([expect.stringMatching(/\.wasm$/), expect.stringMatching(/\.glb$/)]));
  expect(bytes).toBeLessThanOrEqual(2_500_000);
  expect(await game.read(({ navigation }) => navigation.statistics.jobsInWorkers)).toBeGreaterThan(0);
});

test("Horde's slider and keys change the crowd, and the draw calls stay as they were", async () => {
  const game = await open({ query: '?level=horde' });
  const { page } = game;
  await game.waitForLevel('horde');
  const drawnMeshes = async () => {
    await game.draw();
    return page.evaluate(() => window.harness.stage.scene.getActiveMeshes().length);
  };
  await game.stepUntil(({ enemies }) => enemies.length === 500, 10);
  await page.keyboard.press('Minus');
  await game.stepUntil(({ enemies }) => enemies.length === 450, 10);

  await page.getByRole('slider').fill('100');
  await game.stepUntil(({ enemies }) => enemies.length === 100, 10);
  const withFew = await drawnMeshes();
  await page.getByRole('slider').fill('1000');
  await game.stepUntil(({ enemies }) => enemies.length === 1000, 10);
  // The few nearest are meshes of their own, which come into view and leave it.
  expect(await drawnMeshes()).toBeLessThanOrEqual(withFew + 6);
});

test('an unknown level gets a message, as text, and the menu', async () => {
  const game = await open({ query: `?level=${encodeURIComponent('<b>oasis</b>')}` });
  expect(await game.page.getByRole('alert').innerText()).toMatch(/no level "<b>oasis<\/b>".*rooftops/);
  expect(await game.page.getByRole('button', { name: 'Rooftops', exact: true }).isVisible()).toBe(true);
});
