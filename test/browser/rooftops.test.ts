import type { GamePage } from './support/game-page.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const feetOf = (game: GamePage) => game.read(({ player }) => ({ ...player.body.position }));
const secondsOf = (game: GamePage) => game.read(({ seconds }) => seconds);

async function openRooftops(options = {}) {
  const game = await open({ query: '?level=rooftops', settings: { quality: 'low', difficulty: 'easy' }, ...options });
  await game.waitForLevel('rooftops');
  return game;
}

/** Keeps W down, and holds the key for a moment once the condition holds. */
async function runUntil(game: GamePage, condition, key: string) {
  await game.stepUntil(condition, 5);
  await game.page.keyboard.down(key);
  await game.step(20);
  await game.page.keyboard.up(key);
}

/** Skips the way there: puts the player two metres from the next goal, facing it. */
function skipToNextGoal(game: GamePage) {
  return game.page.evaluate(() => {
    const { relics, exit, player, navigation } = window.harness.stage.game;
    const { x, y, z } = (relics.find(({ taken }) => !taken) ?? exit).position;
    for (let heading = 0; heading < 2 * Math.PI; heading += Math.PI / 4) {
      const from = navigation.getClosestPoint(
        { x: x - 2.5 * Math.sin(heading), y, z: z - 2.5 * Math.cos(heading) },
        0.4,
      );
      if (!from || navigation.probe.ray({ ...from, y: y + 1 }, { x, y: y + 1, z })) continue;
      player.spawn(from);
      window.harness.look(Math.atan2(x - from.x, z - from.z));
      return;
    }
    throw new Error('There is no open ground beside the goal.');
  });
}

test('the keys jump, climb and slide to the first relic; the rest and the exit win, and the time is kept', async () => {
  const game = await openRooftops();
  const { page } = game;
  await page.keyboard.down('KeyW');
  await game.stepUntil(({ player }) => player.body.position.z < 34, 5);
  expect(await page.locator('.hint').innerText()).toMatch(/Space\s+Hold to jump/);
  await runUntil(game, ({ player }) => player.body.position.z < 33, 'Space');
  expect(await game.read(({ player }) => player.body.grounded)).toBe(false);
  await runUntil(game, ({ player }) => player.body.grounded && player.body.position.z < 25.4, 'Space');
  await game.stepUntil(({ player }) => player.body.state === 'climb', 2);
  await runUntil(game, ({ player }) => player.body.state === 'run' && player.body.position.z < 20.3, 'KeyC');
  await game.stepUntil(({ player }) => player.body.state === 'slide', 1);
  await game.stepUntil(({ events }) => events.some(({ kind }) => kind === 'relic'), 5);
  expect(await page.getByRole('img', { name: 'Relics: 1 of 5' }).isVisible()).toBe(true);
  await game.draw();
  expect(await page.locator('.marker.relic').count()).toBe(4);

  while ((await game.read(({ outcome }) => outcome)) === 'playing') {
    await skipToNextGoal(game);
    await game.stepUntil(({ events }) => events.some(({ kind }) => kind === 'relic' || kind === 'won'), 3);
  }
  await page.keyboard.up('KeyW');
  await game.step(90);
  expect(await page.getByRole('dialog', { name: 'You win' }).innerText()).toContain('A new best time');

  await game.click('Levels');
  await page.reload();
  expect(await page.locator('.level', { hasText: 'Rooftops' }).locator('.best').innerText()).toMatch(
    /^Best 0:\d\d\.\d$/,
  );
});

test('E slams the door at hand, and the hint that says so goes', async () => {
  const game = await openRooftops();
  const hint = game.page.locator('.hint');
  await game.page.evaluate(() => window.harness.stage.game.player.spawn({ x: -14, y: 0, z: 0 }));
  await runUntil(game, () => true, 'KeyW');
  await game.stepUntil(({ hint }) => hint?.control === 'use', 1);
  expect(await hint.innerText()).toMatch(/E\s+Slam the door/);
  await game.page.keyboard.press('KeyE');
  await game.stepUntil(({ doors }) => !doors[0].isOpen, 1);
  await game.draw();
  expect(await game.read(({ hint }) => hint?.control)).not.toBe('use');
});

test('standing still loses, with a marker for the chasers out of view; Retry starts afresh', async () => {
  const game = await openRooftops({ settings: { quality: 'low', difficulty: 'hard' } });
  const start = await feetOf(game);
  await game.stepUntil(({ lives }) => lives === 2, 120);
  await game.page.evaluate(() => window.harness.look(0, -0.9));
  await game.step(1);
  await game.draw();
  expect(await game.page.locator('.marker.enemy').count()).toBeGreaterThan(0);

  await game.stepUntil(({ outcome }) => outcome === 'lost');
  await game.step(90);
  await game.page.getByRole('dialog', { name: 'You lose' }).waitFor();
  await game.page.keyboard.press('Enter');
  await game.step(1);
  expect(await game.page.getByRole('img', { name: 'Lives: 3 of 3' }).isVisible()).toBe(true);
  expect(await feetOf(game)).toEqual({
    x: expect.closeTo(start.x),
    y: expect.closeTo(start.y),
    z: expect.closeTo(start.z),
  });
});

test('Esc pauses and resumes; the mouse looks, as the settings say; sounds play until muted', async () => {
  const countSounds = () => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.sounds = 0;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.sounds++;
      start.call(this, when);
    };
  };
  const game = await openRooftops({ prepare: (page) => page.addInitScript(countSounds) });
  const { page } = game;
  const riseOfViewFromMouse = async () => {
    await page.evaluate(() => window.harness.look(Math.PI, 0));
    await page.mouse.move(400, 200);
    await page.mouse.down();
    await page.evaluate(() => window.harness.look(Math.PI, 0));
    await page.mouse.move(400, 240, { steps: 2 });
    await page.mouse.up();
    await game.step(1);
    return page.evaluate(() => window.harness.direction.y);
  };
  const usual = await riseOfViewFromMouse();
  expect(usual).toBeLessThan(0);

  await page.keyboard.press('Escape');
  const pausedAt = await secondsOf(game);
  await game.step(30);
  expect(await secondsOf(game)).toBe(pausedAt);
  await game.click('Settings');
  await page.getByLabel('Inverted look').check();
  await page.getByLabel('Sensitivity').fill('2');
  await game.click('Done');
  await page.keyboard.press('Escape');
  expect(await riseOfViewFromMouse()).toBeCloseTo(-2 * usual, 1);

  const soundsOfJump = async () => {
    await page.evaluate('window.sounds = 0');
    await page.keyboard.press('Space');
    await game.step(60);
    return page.evaluate('window.sounds');
  };
  expect(await soundsOfJump()).toBeGreaterThan(0);
  await page.keyboard.press('KeyM');
  expect(await soundsOfJump()).toBe(0);
});

test('by the real clock, the runner runs, and a hidden tab pauses with no fast-forward', async () => {
  const game = await openRooftops({ hasManualClock: false, context: { viewport: { width: 400, height: 300 } } });
  const { page } = game;
  const start = await feetOf(game);
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction((z) => window.harness.stage.game.player.body.position.z < z - 1, start.z);
  await page.keyboard.up('ArrowUp');

  const setHidden = (value) =>
    page.evaluate((isHidden) => {
      Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  const hiddenAt = await secondsOf(game);
  await page.waitForTimeout(1000);
  await setHidden(false);
  const secondsOnReturn = await page.getByRole('button', { name: 'Resume' }).evaluate(async (resume: HTMLElement) => {
    resume.click();
    await new Promise(requestAnimationFrame);
    return window.harness.stage.game.seconds;
  });
  expect(secondsOnReturn - hiddenAt).toBeLessThan(0.25);
});

test('watch mode follows any agent, flies, and slows down', async () => {
  const game = await openRooftops({ query: '?level=rooftops&watch' });
  const { page } = game;
  await game.stepUntil(({ relics }) => relics.some(({ taken }) => taken));

  await page.keyboard.press('KeyN');
  await game.step(1);
  expect(await page.locator('.followed').innerText()).toBe('Chaser 1');
  const metresTo = () =>
    page.evaluate(() => {
      const [eye, feet] = [window.harness.position, window.harness.stage.game.enemies[0].body.position];
      return Math.hypot(eye.x - feet.x, eye.y - feet.y, eye.z - feet.z);
    });
  expect(await metresTo()).toBeLessThan(9);

  await game.click('Fly');
  await game.click('Slow motion');
  const before = await secondsOf(game);
  await page.keyboard.down('Space');
  await game.step(120);
  expect(await metresTo()).toBeGreaterThan(25);
  expect((await secondsOf(game)) - before).toBeCloseTo(0.5, 1);
});
