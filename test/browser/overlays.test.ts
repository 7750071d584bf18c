import { COLOURS, colourOfMove } from 'hotfoot/debug';
import sharp from 'sharp';
import type { GamePage } from './support/game-page.ts';
import { drawOverlays, showOverlays } from './support/overlays.ts';
import { useSite } from './support/site.ts';

const open = useSite();
const SLOW_TEST_MS = 300_000;
const BUILT_IN = ['Paths', 'Last search', 'Grid', 'Links', 'Reach', 'Senses', 'Why not', 'Figures'];

async function openLevel(id: string) {
  const game = await open({ query: `?level=${id}&watch` });
  await game.waitForLevel(id);
  return game;
}

/** How many pixels of the scene, without the panels, are close to each colour. */
async function countPixels(game: GamePage, ...colours: number[]) {
  await drawOverlays(game);
  const picture = await game.page.screenshot({ style: '.hud { visibility: hidden }' });
  const pixels = await sharp(picture).removeAlpha().raw().toBuffer();
  return colours.map((colour) => {
    const wanted = [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3) {
      if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 30)) count++;
    }
    return count;
  });
}

/** The engine keeps an observer for each shader that it has compiled, so only those that run each frame are counted. */
const censusOf = (game: GamePage) =>
  game.page.evaluate(async () => {
    // Babylon takes a removed observer off its list in a timer.
    await new Promise((resolve) => setTimeout(resolve));
    const observers = window.harness.stage.scene.onBeforeRenderObservable.observers.length;
    return { ...window.harness.census(), observers };
  });

/** For each set of marks that is drawn, which is one draw call, how many it holds. */
const marksOf = (game: GamePage) =>
  game.page.evaluate(() =>
    window.harness.stage.scene.meshes
      .filter((mesh) => mesh.material?.name === 'marks' && mesh.isVisible)
      .map((mesh) => mesh.getTotalVertices() / ({ cubes: 8, dots: 1 }[mesh.name.split(' ').at(-1)] ?? 4)),
  );

test(
  'overlays are off at first, draw the colours of their legends, and leave nothing when off again',
  async () => {
    const game = await openLevel('rooftops');
    const { page } = game;
    await game.step(60);
    await page.evaluate(() => window.harness.view({ from: [10, 30, 45], to: [4, 0, 15] }));
    const colours = [COLOURS.turn, colourOfMove('jump'), COLOURS.slideOnly];
    expect(Math.max(...(await countPixels(game, ...colours)))).toBeLessThan(20);
    const before = await censusOf(game);

    for (const [index, name] of ['Paths', 'Links', 'Grid'].entries()) {
      await showOverlays(game, name);
      expect((await countPixels(game, colours[index]))[0]).toBeGreaterThan(40);
    }

    await showOverlays(game, 'Last search');
    await game.step(30);
    await drawOverlays(game);
    expect(await page.getByRole('region', { name: 'Last search' }).innerText()).toMatch(/\d cells expanded/);

    await showOverlays(game, 'Why not');
    await drawOverlays(game);
    expect(await page.getByRole('region', { name: 'Why not' }).innerText()).toMatch(/Too \w+ by \d/);

    await showOverlays(game, ...BUILT_IN);
    await drawOverlays(game);
    await page.keyboard.press('o');
    expect(await censusOf(game)).toEqual(before);
    expect(await page.locator('.overlays, .seeker-labels').count()).toBe(0);
    expect(
      await game.read(({ navigation }) => navigation.agents.some(({ core }) => core.journey.options.explain)),
    ).toBe(false);
  },
  SLOW_TEST_MS,
);

test(
  'a million cells take three draw calls, and a slice holds one layer of them',
  async () => {
    const game = await openLevel('rooftops');
    const box = await game.read(({ navigation }) => navigation.navigatorOf().bake.cells.extent);
    const [sizeX, sizeY, sizeZ] = [box.endX - box.startX, box.endY + 1 - box.startY, box.endZ - box.startZ];
    const total = (counts) => counts.reduce((sum, count) => sum + count);
    await showOverlays(game, 'Grid');
    await game.page.getByLabel('Cells').selectOption('all');
    await drawOverlays(game);
    expect(sizeX * sizeY * sizeZ).toBeGreaterThan(1e6);
    const drawCalls = { cells: 3, areas: 1, doors: 1 };
    expect(await marksOf(game)).toHaveLength(total(Object.values(drawCalls)));
    expect(total(await marksOf(game))).toBeGreaterThan(0.7 * sizeX * sizeY * sizeZ);

    await game.page.getByLabel('Slice from').fill('4');
    await game.page.getByLabel('Slice to').fill('4');
    await drawOverlays(game);
    const boxEdges = 12;
    const outlines = { areas: 1, doors: 2 };
    expect(total(await marksOf(game))).toBe(sizeX * sizeZ + boxEdges * total(Object.values(outlines)));
  },
  SLOW_TEST_MS,
);

test(
  'a thousand chasers get their paths in two draw calls, and labels that can be read',
  async () => {
    const game = await openLevel('horde');
    await game.page.getByRole('slider').fill('1000');
    await game.stepUntil(({ enemies }) => enemies.length === 1000, 10);
    await game.step(10);
    await game.page.evaluate(() => window.harness.view({ from: [0, 25, 0], to: [0, 0, -35] }));
    await showOverlays(game, 'Paths');
    await drawOverlays(game);
    const [squares, ...others] = await marksOf(game);
    expect(squares).toBeGreaterThan(1000);
    expect(others).toHaveLength(1);
    const labels = await game.page.locator('.seeker-labels p:visible').allInnerTexts();
    expect(labels.length).toBeLessThanOrEqual(24);
    expect(labels.join()).toMatch(/search: found/);
  },
  SLOW_TEST_MS,
);

test.each(['maze', 'siege', 'lab'])(
  'every overlay of %s can be on while it is played',
  async (id) => {
    const game = await openLevel(id);
    await showOverlays(game);
    const names = await game.page.locator('.overlays button[aria-pressed]').allInnerTexts();
    expect(names.slice(0, BUILT_IN.length)).toEqual(BUILT_IN);
    await showOverlays(game, ...names);
    await game.step(240);
    await drawOverlays(game);
    expect(await game.page.locator('.overlays button[aria-pressed="true"]').count()).toBe(names.length);
    expect((await marksOf(game)).length).toBeGreaterThanOrEqual(4);
  },
  SLOW_TEST_MS,
);
