// Saves a picture of the built site: npx tsx tools/screenshot.ts '?level=rooftops&watch' chase.jpg --seconds 5
import { parseArgs } from 'node:util';
import { TICKS_PER_SECOND } from 'hotfoot/math';
import { launchChromium } from '../test/browser/support/chromium.ts';
import { GamePage } from '../test/browser/support/game-page.ts';
import { serve } from '../test/browser/support/server.ts';
import { viewFrom } from './pictures/picture.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '1' },
    quality: { type: 'string', default: 'high' },
    /** Six numbers: where the camera is, and what it looks at. */
    view: { type: 'string' },
  },
});
const [query, path] = positionals;
const level = new URLSearchParams(query).get('level');
if (!level || !path) throw new Error("Give a query such as '?level=rooftops&watch', and a .jpg or .png to write.");

const server = await serve();
const browser = await launchChromium();
try {
  const context = { viewport: { width: 960, height: 540 } };
  const game = await GamePage.open(browser, server.url, { query, context, settings: { quality: values.quality } });
  await game.waitForLevel(level);
  await game.step(Number(values.seconds) * TICKS_PER_SECOND);
  if (values.view) {
    const [x, y, z, toX, toY, toZ] = values.view.split(',').map(Number);
    await viewFrom(game, [x, y, z], [toX, toY, toZ]);
  }
  await game.screenshot(path);
  for (const problem of game.problems) console.error(problem);
} finally {
  await browser.close();
  await server.close();
}
