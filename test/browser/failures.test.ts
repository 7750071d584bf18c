import type { GamePage } from './support/game-page.ts';
import { useSite } from './support/site.ts';

const open = useSite();
const query = '?level=rooftops';

const isChaseOn = ({ enemies }) => enemies.some(({ body }) => body.state === 'run');

/** The page's message. The browser itself logs a failed download, which is no fault of the page. */
async function messageOf(game: GamePage) {
  const message = await game.page.getByRole('alert').innerText();
  const others = game.problems.splice(0).filter((problem) => !problem.includes('Failed to load resource'));
  game.problems.push(...others);
  return message;
}

async function recovers(game: GamePage) {
  await game.click('Try again');
  await game.waitForLevel('rooftops');
  await game.stepUntil(isChaseOn, 30);
}

test('with no WebGL, the menu and a level both say so', async () => {
  const withoutWebGl = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const game = await open({ prepare: (page) => page.addInitScript(withoutWebGl) });
  expect(await messageOf(game)).toContain('WebGL');
  await game.click('Rooftops');
  await game.page.getByRole('dialog', { name: 'The game has stopped' }).waitFor();
  expect(await messageOf(game)).toContain('WebGL');
});

test.each([
  ['missing WASM', '**/*.wasm', { status: 404 }, /physics engine.*404/],
  ['damaged WASM', '**/*.wasm', { body: 'not a module' }, /physics engine.*damaged/],
  ['a missing model', '**/chaser*.glb', { status: 404 }, /model chaser\.glb.*404/],
  ['a missing script', '**/session*.js', { status: 404 }, /could not be downloaded/],
])('%s is named, and a second try works', async (_, files, response, message) => {
  const prepare = (page) => page.context().route(files, (route) => route.fulfill(response), { times: 1 });
  const game = await open({ query, prepare });
  expect(await messageOf(game)).toMatch(message);
  expect(await game.page.getAttribute('body', 'data-level')).toBeNull();
  await recovers(game);
});

test('a worker that crashes in mid-round is logged, and the chase goes on', async () => {
  const game = await open({ query });
  await game.waitForLevel('rooftops');
  const warning = game.page.waitForEvent('console', (message) => /route worker.*out of memory/.test(message.text()));
  const [worker] = await game.routeWorkers();
  await worker.evaluate(() => {
    setTimeout(() => {
      throw new Error('out of memory');
    });
  });
  await warning;
  await game.stepUntil(isChaseOn, 5);
});

test('where workers are forbidden, the chase runs all the same', async () => {
  const forbidWorkers = () => {
    window.Worker = class {
      constructor() {
        throw new Error('forbidden');
      }
    };
  };
  const prepare = (page) => page.addInitScript(forbidWorkers);
  const game = await open({ query, prepare });
  await game.waitForLevel('rooftops');
  await game.stepUntil(isChaseOn, 5);
  expect(game.problems.splice(0)).toEqual(Array(2).fill(expect.stringContaining('route worker failed: forbidden')));
});

test('a lost WebGL context is named; the round goes on when it returns, or starts anew if it does not', async () => {
  const game = await open({ query });
  const { page } = game;
  await game.waitForLevel('rooftops');
  await game.step(60);
  const picture = () => page.evaluate(`harness.draw().then(() => harness.stage.canvas.toDataURL('image/jpeg').length)`);
  const before = await picture();

  await page.evaluate(`window.context = harness.stage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')`);
  await page.evaluate('context.loseContext()');
  expect(await messageOf(game)).toContain('WebGL context');
  await page.evaluate('context.restoreContext()');
  await game.click('Resume');
  expect(await game.read(({ seconds }) => seconds)).toBeCloseTo(1);
  // A picture that lacked its textures, its shadows or its meshes would compress much further.
  expect((await picture()) / before).toBeCloseTo(1, 1);

  await page.evaluate('context.loseContext()');
  await recovers(game);
  expect((await picture()) / before).toBeGreaterThan(0.8);
});

test('blocked storage does not stop the game', async () => {
  const blockStorage = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  const game = await open({ settings: null, prepare: (page) => page.addInitScript(blockStorage) });
  await game.page.getByLabel('Difficulty').selectOption('hard');
  await game.openFromMenu('Rooftops', 'rooftops');
});
