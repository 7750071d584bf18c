import type { GamePage } from './support/game-page.ts';
import { AFTERMATH_TICKS, cardOf, endRound, nextFrames, storedBy } from './support/rounds.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const focusedName = (game: GamePage) => game.page.evaluate(() => document.activeElement.textContent);
const headingOf = (game: GamePage) =>
  game.page.evaluate(() => Math.atan2(-window.harness.direction.x, -window.harness.direction.z));

async function finish(game: GamePage) {
  await endRound(game, 'lost');
  await game.step(AFTERMATH_TICKS);
}

async function centreOf(game: GamePage, name: string) {
  const { x, y, width, height } = await game.page.getByRole('button', { name, exact: true }).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { id: 'Test pad', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

test('a screen ignores the keys, buttons and sticks that were held as it opened, until they are let go', async () => {
  const game = await open({ query: '?level=rooftops', prepare: (page) => page.addInitScript(plugInPad) });
  const { page } = game;
  await game.waitForLevel('rooftops');

  const keys = ['Space', 'Enter', 'ArrowDown', 'ArrowRight'];
  for (const key of keys) await page.keyboard.down(key);
  await finish(game);
  // A key that is down already repeats.
  for (const key of [...keys, ...keys, ...keys]) await page.keyboard.down(key);
  for (const key of keys) await page.keyboard.up(key);
  expect([await cardOf(game), await focusedName(game)]).toEqual(['You lose', 'Retry']);
  await page.keyboard.press('Space');
  expect(await cardOf(game)).toBeUndefined();

  const setPad = async (script) => {
    await page.evaluate(script);
    await nextFrames(game);
  };
  await setPad('pad.axes[1] = 1; pad.buttons[0].pressed = true');
  await finish(game);
  await setPad('pad.axes[0] = 1; pad.axes[1] = 0.5');
  await setPad('pad.axes[0] = 0; pad.axes[1] = 1');
  await setPad('pad.axes[1] = 0; pad.buttons[0].pressed = false');
  expect([await cardOf(game), await focusedName(game)]).toEqual(['You lose', 'Retry']);
  expect((await storedBy(game)).settings).toEqual({ quality: 'low' });
  await setPad('pad.axes[1] = 1');
  expect(await focusedName(game)).not.toBe('Retry');
});

test('with keys alone, the camera trails and turns, and Space jumps wherever Tab has put the focus', async () => {
  const game = await open();
  const { page } = game;
  await page.keyboard.press('Enter');
  await game.waitForLevel('rooftops');
  await page.waitForFunction('document.pointerLockElement');
  const turnWhileStrafing = async (key) => {
    await game.step(1);
    const before = await headingOf(game);
    await page.keyboard.down(key);
    await game.step(20);
    await page.keyboard.up(key);
    await game.stepUntil(({ player }) => player.body.state === 'idle', 2);
    return (await headingOf(game)) - before;
  };
  expect(await turnWhileStrafing('KeyD')).toBeLessThan(-0.1);

  const before = await headingOf(game);
  await page.keyboard.down('KeyJ');
  await nextFrames(game);
  await page.keyboard.up('KeyJ');
  await game.step(1);
  expect(await headingOf(game)).toBeGreaterThan(before);

  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Pause');
  await page.keyboard.press('Space');
  expect(await cardOf(game)).toBeUndefined();
  await game.stepUntil(({ player }) => player.body.state === 'jump', 1);

  // A hand on the mouse keeps the camera where it is put, however long it rests.
  await page.mouse.move(400, 200);
  await page.mouse.move(402, 200);
  await game.step(180);
  expect(await turnWhileStrafing('KeyA')).toBeCloseTo(0);
});

test("a double click's second half does not press what the first has opened", async () => {
  // The level's download is held up, so that Cancel stays on the screen.
  const prepare = (page) => page.context().route('**/*.wasm', () => {});
  const game = await open({ prepare });
  const { page } = game;
  const click = async ({ x, y }, clickCount) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await click(await centreOf(game, 'Play'), 1);
  const cancel = await centreOf(game, 'Cancel');
  await click(cancel, 2);
  expect(await cardOf(game)).toBe('Rooftops');
  await click(cancel, 1);
  expect(await cardOf(game)).toBeUndefined();
});

test("on an upright phone, nothing covers Siege's slots, and a finger that was down presses nothing", async () => {
  const context = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const game = await open({ query: '?level=siege', context });
  const { page } = game;
  await game.waitForLevel('siege');
  await game.step(1);
  const overlaps = () =>
    page.evaluate(() => {
      const selector = '.slots button, .touch-buttons button, .stick, .scoreboard, .status, .pause, .hint';
      const nodes = [...document.querySelectorAll<HTMLElement>(selector)].filter((node) => node.offsetWidth > 0);
      const slots = nodes.filter((node) => node.matches('.slots button'));
      const meets = (one: DOMRect, other: DOMRect) =>
        one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
      return slots.map((slot) =>
        nodes
          .filter((node) => node !== slot && meets(node.getBoundingClientRect(), slot.getBoundingClientRect()))
          .map((node) => node.className),
      );
    });
  for (const [width, height] of [
    [320, 568],
    [412, 915],
    [768, 1024],
    [740, 360],
    [568, 320],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    expect([width, await overlaps()]).toEqual([width, [[], [], []]]);
  }

  await finish(game);
  const retry = await centreOf(game, 'Retry');
  await page.touchscreen.tap(retry.x, retry.y);
  await game.step(1);
  // The round ends between the finger's landing and its lifting, which are too close together to be sent apart.
  await page.evaluate((ticks) => {
    const end = () => {
      const { round, player } = window.harness.stage.game;
      round.end('lost', player.body.position);
      window.harness.advance(ticks);
    };
    addEventListener('touchstart', end, { once: true });
  }, AFTERMATH_TICKS);
  await page.touchscreen.tap(retry.x + 80, retry.y);
  await nextFrames(game);
  expect(await cardOf(game)).toBe('You lose');
});
