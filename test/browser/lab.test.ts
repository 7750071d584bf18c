import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { distance, vec3 } from 'hotfoot/math';
import type { GamePage } from './support/game-page.ts';
import { useSite } from './support/site.ts';

const open = useSite();

async function openLab(hash = '', context = {}) {
  const game = await open({
    query: `?level=lab${hash}`,
    context: { viewport: { width: 960, height: 540 }, ...context },
  });
  await game.waitForLevel('lab');
  await game.draw();
  return game;
}

async function pixelOf(game: GamePage, { x, y, z }): Promise<[number, number]> {
  const transform = await game.page.evaluate(() => Array.from(window.harness.stage.scene.getTransformMatrix().m));
  const seen = Vector3.TransformCoordinates(new Vector3(x, y, z), Matrix.FromArray(transform));
  const { width, height } = game.page.viewportSize();
  return [((1 + seen.x) / 2) * width, ((1 - seen.y) / 2) * height];
}

async function drag(game: GamePage, from, to) {
  const { mouse } = game.page;
  await mouse.move(...(await pixelOf(game, from)));
  await mouse.down();
  await mouse.move(...(await pixelOf(game, to)), { steps: 3 });
  await mouse.up();
}

/** How many squares of one name the last frame drew. */
async function marksDrawn(game: GamePage, name: string) {
  await game.draw();
  return game.page.evaluate((wanted) => {
    const meshes = window.harness.stage.scene.meshes.filter((mesh) => mesh.name === wanted && mesh.isVisible);
    return meshes.reduce((sum, mesh) => sum + mesh.getTotalVertices() / 4, 0);
  }, name);
}

const alphaOf = (game: GamePage): Promise<number> => game.page.evaluate('harness.stage.scene.activeCamera.alpha');

const progress = async (game: GamePage) => {
  await game.draw();
  return game.page.locator('.lab .progress').innerText();
};

test('a click moves the target to the cell under it, and the seeker runs there', async () => {
  const game = await openLab();
  const clicked = vec3(3.25, 0, -4.75);
  await game.page.mouse.click(...(await pixelOf(game, clicked)));
  expect(distance(await game.read((lab) => lab.target), clicked)).toBeLessThan(0.1);
  await game.stepUntil((lab) => lab.player.hasStopped, 20);
  expect(distance(await game.read((lab) => lab.player.body.position), clicked)).toBeLessThan(0.6);
  expect(await progress(game)).toMatch(/^Found after \d+ cells. Arrived.$/);
});

test('a search is paused, stepped, played and finished', async () => {
  const game = await openLab();
  await game.page.getByLabel('Breadth-first').check();
  await game.click('Pause the search');
  await game.click('Step');
  await game.step(10);
  expect(await progress(game)).toBe('1 cell expanded');
  expect(await marksDrawn(game, 'search')).toBe(1 + 8);
  await game.page.keyboard.press('l');
  expect(await progress(game)).toBe('2 cells expanded');

  await game.click('Play the search');
  await game.step(12);
  expect(await game.read((lab) => lab.player.trial.stepsTaken)).toBeCloseTo(2 + 100, -1);
  await game.click('Finish');
  const cells = await game.page
    .getByRole('row', { name: /Breadth-first/ })
    .getByRole('cell')
    .first()
    .innerText();
  expect(await progress(game)).toBe(`Found after ${cells} cells. Running…`);
  expect(await marksDrawn(game, 'hotfoot paths squares')).toBeGreaterThan(30);
});

test('painting, seekers and settings all come back from the address', async () => {
  const game = await openLab();
  const { page } = game;
  const alpha = await alphaOf(game);
  await drag(game, await game.read((lab) => lab.player.start), vec3(-12.25, 0, -0.75));
  await game.click('Seeker');
  await page.mouse.click(...(await pixelOf(game, vec3(3.25, 0, -6.25))));
  await game.click('Wall');
  await drag(game, vec3(-8.5, 0, -8.5), vec3(-4.5, 0, -8.5));
  await page.getByText('Settings').click();
  await page.getByLabel('Slide length').fill('0');
  await game.draw();
  expect(await alphaOf(game)).toBe(alpha);

  const edited = await game.read((lab) => lab.labCase);
  expect(edited.map.slice(30, 45)).toBe('ppppppwwwwwpppp');
  expect(distance(edited.starts[0], vec3(-12.25, 0, -0.75))).toBeLessThan(0.1);
  await page.waitForURL(/slideLength=0/);
  const shared = await openLab(new URL(page.url()).hash);
  const opened = await shared.read((lab) => lab.labCase);
  expect(opened).toMatchObject({ map: edited.map, settings: edited.settings, starts: { length: 2 }, selected: 1 });
  expect(distance(opened.starts[1], edited.starts[1])).toBeLessThan(0.02);
  expect(await shared.page.getByLabel('Slide length').inputValue()).toBe('0');
});

test('the seeker is still drawn after a setting has replaced the bake', async () => {
  const game = await openLab();
  const figuresDrawn = async () => {
    await game.draw();
    return game.page.evaluate(
      () => window.harness.stage.scene.meshes.filter((mesh) => mesh.skeleton && mesh.isEnabled()).length,
    );
  };
  const before = await figuresDrawn();
  await game.page.getByText('Settings').click();
  await game.page.getByLabel('Slide length').fill('0');
  await game.page.waitForFunction(() => window.harness.stage.game.navigation.profile.slideLength === 0);
  expect(before).toBeGreaterThan(0);
  expect(await figuresDrawn()).toBe(before);
});

test('a drag orbits the camera, and leaves the target alone', async () => {
  const game = await openLab();
  const before = { alpha: await alphaOf(game), target: await game.read((lab) => lab.target) };
  await drag(game, vec3(-4, 0, -7), vec3(4, 0, -7));
  await game.draw();
  expect(await alphaOf(game)).not.toBeCloseTo(before.alpha, 2);
  expect(await game.read((lab) => lab.target)).toEqual(before.target);
});

test('on a phone, a damaged link gets a message and the default layout, and a tap moves the target', async () => {
  const game = await openLab('#v=1&method=<b>', {
    viewport: { width: 390, height: 760 },
    hasTouch: true,
    isMobile: true,
  });
  const notice = game.page.getByRole('alert');
  expect(await notice.innerText()).toMatch(/damaged.*default layout/);
  expect(await game.read((lab) => lab.target.y)).toBeCloseTo(2);

  const tapped = vec3(-5.25, 0, -7.25);
  await game.page.touchscreen.tap(...(await pixelOf(game, tapped)));
  await game.draw();
  expect(distance(await game.read((lab) => lab.target), tapped)).toBeLessThan(0.1);
  expect(await notice.isVisible()).toBe(false);
});
