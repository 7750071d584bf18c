import { toObj } from '../support/level-files.ts';
import { floor, slope } from '../support/shapes.ts';
import type { GamePage } from './support/game-page.ts';
import { cardOf } from './support/rounds.ts';
import { useSite } from './support/site.ts';

const open = useSite();

const YARD = floor([-10, 10], 0, [-5, 5]);
const queryOf = (game: GamePage) => new URL(game.page.url()).search;

function drop(game: GamePage, name: string, content: string | Uint8Array) {
  return game.page.evaluate(
    ([fileName, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

test('Back and Forward go between the menu, levels and files, in one page', async () => {
  const game = await open();
  const { page } = game;
  const arrive = async (id, query) => {
    if (id) await game.waitForLevel(id);
    else await page.locator('.menu').waitFor();
    expect(queryOf(game)).toBe(query);
  };
  await page.evaluate('window.isFirstPage = true');
  await page.locator('.level', { hasText: 'Search Lab' }).getByRole('button', { name: 'Watch' }).click();
  await arrive('lab', '?level=lab&watch');
  await page.goBack();
  await arrive(undefined, '');
  await page.goForward();
  await arrive('lab', '?level=lab&watch');

  await drop(game, 'yard.obj', toObj(YARD));
  await arrive('file', '');
  await page.goBack();
  await arrive('lab', '?level=lab&watch');
  await page.goForward();
  await arrive('file', '');
  await page.keyboard.press('KeyP');
  await game.click('Levels');
  await arrive(undefined, '');

  // A file that fails is not tried again on the way back.
  await drop(game, 'broken.glb', 'hello');
  await page.getByRole('alert').getByText('broken.glb').waitFor();
  await page.goBack();
  await arrive(undefined, '');
  await page.goBack();
  await arrive('file', '');
  expect(await page.evaluate('window.isFirstPage')).toBe(true);
});

test('a drop that fails at any stage is told, and the round goes on', async () => {
  const game = await open({ query: '?level=rooftops' });
  const { page } = game;
  await game.waitForLevel('rooftops');
  await game.draw();
  const census = () => page.evaluate(() => window.harness.census());
  const { scenes, bodies } = await census();
  const seconds = () => game.read((played) => played.seconds);
  const drops = {
    'notes.txt': 'hello',
    'broken.glb': 'hello',
    // It is read without fault, and only the bake finds it too steep to stand on.
    'steep.obj': toObj(slope([0, 4], 6)),
  };
  for (const [index, [name, content]] of Object.entries(drops).entries()) {
    await drop(game, name, content);
    await page.getByRole('alert').getByText(name).waitFor();
    await game.step(30);
    expect([await page.getAttribute('body', 'data-level'), await cardOf(game)]).toEqual(['rooftops', undefined]);
    expect(await seconds()).toBeCloseTo(0.5 * (index + 1));
  }
  expect(await page.getByRole('alert').innerText()).toMatch(/a body can stand on.*the Scale box and the Up list/);
  await game.draw();
  expect(await census()).toMatchObject({ scenes, bodies });
  expect(queryOf(game)).toBe('?level=rooftops');

  await page.keyboard.press('KeyP');
  await drop(game, 'broken.glb', 'hello');
  await page.getByRole('alert').getByText('broken.glb').waitFor();
  expect(await cardOf(game)).toBe('Paused');

  await drop(game, 'yard.obj', toObj(YARD));
  await game.waitForLevel('file');
  await game.stepUntil(({ lives }) => lives < 3, 20);
  await game.draw();
  expect([(await census()).scenes, await page.getByRole('alert').count()]).toEqual([1, 0]);
});

test('Scale and Up stay with the file that they were set for', async () => {
  const game = await open();
  const { page } = game;
  const widthOf = async (name) => {
    await drop(game, name, toObj(YARD));
    await game.waitForLevel('file');
    const width = await game.read(({ bounds }) => bounds.max.x - bounds.min.x);
    await page.keyboard.press('KeyP');
    await game.click('Levels');
    return width;
  };
  await page.getByLabel('Scale').fill('2');
  await page.getByLabel('Up axis').selectOption('y');
  expect([await widthOf('yard.obj'), await widthOf('yard.obj'), await widthOf('court.obj')]).toEqual([40, 40, 20]);
  expect([await page.getByLabel('Scale').inputValue(), await page.getByLabel('Up axis').inputValue()]).toEqual([
    '1',
    '',
  ]);
});
