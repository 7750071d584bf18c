import { AFTERMATH_TICKS, cardOf, endRound, storedBy } from './support/rounds.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const bestOf = (page, level) => page.locator(`.level:has(#title-${level}) .best`).innerText();

test('a win is stored at once, and any pause after the end shows the result', async () => {
  const game = await open({ query: '?level=rooftops' });
  const { page } = game;
  await game.waitForLevel('rooftops');
  const setHidden = (value) =>
    page.evaluate((isHidden) => {
      Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const pauses = [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('KeyP'),
    () => setHidden(true).then(() => setHidden(false)),
  ];

  for (const [round, pause] of pauses.entries()) {
    await game.step(60 - 10 * round);
    await endRound(game, 'won');
    // Nothing is left to do on the way out, so closing the tab now would lose nothing.
    expect((await storedBy(game)).bestTimes).toEqual({ 'rooftops/normal': await game.read(({ seconds }) => seconds) });
    await pause();
    expect(await cardOf(game)).toBe('You win');
    await game.step(AFTERMATH_TICKS);
    expect(await page.getByRole('dialog').innerText()).toContain('A new best time');
    await game.click('Retry');
  }

  await game.step(1);
  await endRound(game, 'lost');
  await page.keyboard.press('KeyP');
  expect(await cardOf(game)).toBe('You lose');
  await game.click('Levels');
  expect(await page.locator('.level', { hasText: 'Rooftops' }).locator('.best').innerText()).toBe('Best 0:00.6');
});

test('Pause and Settings set the difficulty of the next round, and Settings follows the M key', async () => {
  const game = await open({ query: '?level=rooftops' });
  const { page } = game;
  await game.waitForLevel('rooftops');
  const chasers = () => game.read(({ enemies }) => enemies.length);
  const onNormal = await chasers();
  await page.keyboard.press('Escape');
  await page.getByLabel('Difficulty').selectOption('hard');
  await game.click('Settings');
  expect(await page.getByLabel('Difficulty').inputValue()).toBe('hard');
  await page.getByLabel('Difficulty').selectOption('easy');

  // A list picks an option by its first letter, and here M would be Medium.
  await page.getByLabel('Quality').focus();
  for (const isMuted of [true, false]) {
    await page.keyboard.press('m');
    expect(await page.getByLabel('Mute').isChecked()).toBe(isMuted);
  }
  expect((await storedBy(game)).settings).toEqual({ quality: 'low', difficulty: 'easy', muted: false });

  await game.click('Done');
  expect(await page.getByLabel('Difficulty').inputValue()).toBe('easy');
  expect(await chasers()).toBe(onNormal);
  await game.click('Restart');
  await game.waitForLevel('rooftops');
  expect(await chasers()).toBeLessThan(onNormal);
});

test("Horde keeps its crowd's size, and a time counts for the smallest crowd of its round", async () => {
  const released = JSON.stringify({ version: 1, settings: { quality: 'low' }, bestTimes: { 'horde/normal': 61.5 } });
  const prepare = (page) =>
    page.addInitScript((text) => localStorage.hotfoot ?? localStorage.setItem('hotfoot', text), released);
  const game = await open({ query: '?level=horde', settings: null, prepare });
  const { page } = game;
  await game.waitForLevel('horde');
  for (const size of ['20', '40']) {
    await page.getByRole('slider').fill(size);
    await game.step(2);
  }
  await endRound(game, 'won');
  await game.step(AFTERMATH_TICKS);
  expect(await page.getByRole('dialog').innerText()).toContain('Best, 20 chasers');
  expect((await storedBy(game)).bestTimes).toEqual({
    'horde/normal': 61.5,
    'horde/normal/20 chasers': expect.any(Number),
  });

  await page.reload();
  await game.waitForLevel('horde');
  await page.waitForFunction('window.harness');
  await game.step(1);
  expect(await game.read(({ enemies }) => enemies.length)).toBe(40);
  expect(await page.getByRole('slider').inputValue()).toBe('40');

  await page.keyboard.press('Escape');
  await page.getByRole('slider').fill('500');
  await game.click('Levels');
  expect(await bestOf(page, 'horde')).toBe('Best 1:01.5');
});

test('an endless run is scored by its distance, which the menu then shows', async () => {
  const game = await open({ query: '?level=endless' });
  const { page } = game;
  await game.waitForLevel('endless');
  await page.keyboard.down('KeyW');
  await game.stepUntil(({ metres }) => metres >= 3, 3);
  await page.keyboard.up('KeyW');
  await endRound(game, 'lost');
  await game.step(AFTERMATH_TICKS);
  const metres = await game.read(({ metres }) => metres);
  expect(await page.getByRole('dialog').innerText()).toContain('A new best distance');
  expect((await storedBy(game)).bestDistances).toEqual({ 'endless/normal': metres });
  await game.click('Levels');
  expect(await bestOf(page, 'endless')).toBe(`Best ${metres} m`);
});
