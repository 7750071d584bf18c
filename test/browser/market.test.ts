import { COLOURS } from 'hotfoot/debug';
import sharp from 'sharp';
import { drawOverlays, showOverlays } from './support/overlays.ts';
import { useSite } from './support/site.ts';

const open = useSite();
const SLOW_TEST_MS = 300_000;

const speedOf = (game) => game.read(({ player }) => Math.hypot(player.body.velocity.x, player.body.velocity.z));
const shownSigns = (game) =>
  game.page.evaluate(() =>
    window.harness.stage.scene.meshes
      .filter((mesh) => /^sign /.test(mesh.name) && mesh.isEnabled())
      .map(({ name }) => name),
  );

test(
  'keys sneak and throw, a guard shows what it knows, and the night is readable by two lights',
  async () => {
    const game = await open();
    const { page } = game;
    await game.openFromMenu('Night Market', 'market');
    const { channels } = await sharp(await game.screenshot()).stats();
    const brightness = (channels[0].mean + channels[1].mean + channels[2].mean) / 3;
    expect(brightness).toBeGreaterThan(50);
    expect(brightness).toBeLessThan(120);
    expect(await page.evaluate(() => window.harness.stage.scene.lights.length)).toBe(2);
    expect(await shownSigns(game)).toEqual(Array(8).fill('sign calm'));

    await page.keyboard.press('KeyQ');
    await page.keyboard.down('KeyW');
    await game.step(30);
    expect(await speedOf(game)).toBeCloseTo(2.7, 1);
    await page.getByText('Sneaking').waitFor();
    await page.keyboard.press('KeyQ');
    await game.step(20);
    expect(await speedOf(game)).toBeCloseTo(6, 1);
    await page.keyboard.up('KeyW');

    await page.keyboard.press('KeyF');
    await game.stepUntil(({ enemies }) => enemies.some(({ awareness }) => awareness === 'suspicious'), 10);
    await game.draw();
    expect(await shownSigns(game)).toContain('sign suspicious');

    await showOverlays(game, 'Senses');
    await drawOverlays(game);
    const colours = await page.evaluate(() => [
      ...window.harness.stage.scene.getMeshByName('hotfoot senses strokes').getVerticesData('color'),
    ]);
    const isDrawn = (colour) =>
      colours.some(
        (_, at) =>
          at % 4 === 0 &&
          [16, 8, 0].every((shift, channel) => Math.round(255 * colours[at + channel]) === ((colour >> shift) & 0xff)),
      );
    expect([COLOURS.sight, COLOURS.lastKnown].map(isDrawn)).toEqual([true, true]);

    await game.stepUntil(({ enemies }) => enemies.some(({ awareness }) => awareness === 'chasing'), 60);
    await game.draw();
    expect(await shownSigns(game)).toContain('sign chasing');
    expect(game.problems).toEqual([]);
  },
  SLOW_TEST_MS,
);

test(
  'a tap on a touch screen sneaks',
  async () => {
    const game = await open({ query: '?level=market', context: { hasTouch: true, isMobile: true } });
    await game.waitForLevel('market');
    await game.step(1);
    await game.page.getByRole('button', { name: 'Sneak' }).tap();
    await game.step(5);
    expect(await game.read(({ sneak }) => sneak.isOn)).toBe(true);
    expect(game.problems).toEqual([]);
  },
  SLOW_TEST_MS,
);
