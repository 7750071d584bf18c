import { useSite } from './support/site.ts';

const open = useSite();

test('keys build a wall and take it down; the called wave plans through blocks in the worker, and breaks in', async () => {
  const game = await open({ settings: { quality: 'low', difficulty: 'easy' } });
  const { page } = game;
  const hold = async (key, kind) => {
    await page.keyboard.down(key);
    await game.stepUntil(`({ events }) => events.some(({ kind }) => kind === '${kind}')`, 3);
    await page.keyboard.up(key);
    await game.step(10);
  };
  const hasSlot = (text) => page.getByRole('button', { name: text }).isVisible();
  await game.openFromMenu('Siege', 'siege');
  await page.evaluate(() => window.harness.look(0, 0.5));
  await page.keyboard.press('Digit3');
  await game.stepUntil(({ builder }) => builder.aim?.canPlace, 1);

  await hold('KeyF', 'block-placed');
  expect(await hasSlot(/Stone\s*7/)).toBe(true);
  await hold('KeyQ', 'block-broken');
  expect(await hasSlot(/Stone\s*8/)).toBe(true);

  await page.keyboard.press('KeyE');
  await game.stepUntil(({ enemies }) => enemies[0]?.agent.path?.steps.some(({ move }) => move === 'dig'), 20);
  await game.stepUntil(({ events }) => events.some(({ material }) => material === 'wood'), 25);
  await game.draw();
  const isDrawn = (name) =>
    page.evaluate(`harness.stage.scene.meshes.some((mesh) => mesh.name === '${name}' && mesh.isEnabled())`);
  expect(await isDrawn('cracks')).toBe(true);
  await game.stepUntil(({ lives }) => lives < 3, 25);
  expect(game.problems).toEqual([]);
});
