import type { GamePage } from './support/game-page.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const PHONE = { hasTouch: true, isMobile: true };
const focusedName = (game: GamePage) => game.page.evaluate(() => document.activeElement.textContent);

test.each([
  ['upright', { width: 375, height: 667 }],
  ['on its side', { width: 740, height: 360 }],
])('a phone, %s, plays by touch', async (_, viewport) => {
  const game = await open({ context: { ...PHONE, viewport } });
  const { page } = game;
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  const misfits = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('button')]
        .filter((button) => button.offsetWidth > 0)
        .filter((button) => {
          const { left, right, width, height } = button.getBoundingClientRect();
          return left < 0 || right > innerWidth || Math.min(width, height) < 40;
        })
        .map((button) => button.textContent),
    );
  expect(await misfits()).toEqual([]);
  await tap('Rooftops');
  await game.waitForLevel('rooftops');
  await game.step(1);
  expect(await misfits()).toEqual([]);

  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Moves are delivered with the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const thumb = { id: 1, x: 90, y: viewport.height - 90 };
  const pushed = { ...thumb, y: thumb.y - 60 };
  await touch('touchStart', thumb);
  await touch('touchMove', pushed);
  await game.stepUntil(({ player }) => player.body.velocity.z < -5, 2);

  const { x, y } = await page.getByRole('button', { name: 'Jump' }).boundingBox();
  await touch('touchStart', pushed, { id: 2, x: x + 40, y: y + 40 });
  await game.stepUntil(({ player }) => player.body.state === 'jump' && player.body.velocity.z < -5, 1);
  await touch('touchEnd');
  await game.stepUntil(({ player }) => player.body.state === 'idle', 3);

  const finger = { id: 3, x: viewport.width * 0.6, y: viewport.height * 0.4 };
  await touch('touchStart', finger);
  await touch('touchMove', { ...finger, x: finger.x + 100 });
  await touch('touchEnd');
  await game.step(1);
  expect(await page.evaluate(() => window.harness.direction.x)).toBeGreaterThan(0.3);

  await tap('Pause');
  expect(await misfits()).toEqual([]);
  await tap('Levels');
  expect(await page.getAttribute('body', 'data-level')).toBeNull();
});

test('a gamepad works the menus and the runner', async () => {
  const plugIn = () => {
    window.pad = {
      id: 'Test pad',
      index: 1,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad];
  };
  const game = await open({ prepare: (page) => page.addInitScript(plugIn) });
  const { page } = game;
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
  const nextFrame = 'new Promise(requestAnimationFrame)';
  const press = (index) =>
    page.evaluate(`(async () => {
      pad.buttons[${index}].pressed = true;
      await ${nextFrame};
      pad.buttons[${index}].pressed = false;
      await ${nextFrame};
    })()`);

  await press(DOWN);
  expect(await focusedName(game)).toBe('Play');
  await press(A);
  await game.waitForLevel('rooftops');
  await page.evaluate(`pad.axes[1] = -1; ${nextFrame}`);
  await game.stepUntil(({ player }) => player.body.velocity.z < -5, 2);
  await press(A);
  await game.stepUntil(({ player }) => player.body.state === 'jump', 1);
  await page.evaluate(`pad.axes[1] = 0; ${nextFrame}`);

  for (const button of [START, DOWN, DOWN]) await press(button);
  expect(await focusedName(game)).toBe('Settings');
  await press(A);
  await page.getByLabel('Volume').focus();
  await press(RIGHT);
  expect(await page.evaluate(() => JSON.parse(localStorage.hotfoot).settings.volume)).toBe(0.75);
  for (const button of [B, B]) await press(button);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the arrow keys work the menu, and keys go by their place and not their letter', async () => {
  const game = await open();
  const { page } = game;
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  expect(await focusedName(game)).toBe('Watch');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await game.waitForLevel('rooftops');

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z', windowsVirtualKeyCode: 90 });
  await game.stepUntil(({ player }) => player.body.velocity.z < -5, 2);
});
