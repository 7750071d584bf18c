// Retakes the pictures in tools/pictures/list.ts from the built site. Give parts of their paths to retake only some.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TICKS_PER_SECOND } from 'hotfoot/math';
import sharp from 'sharp';
import { launchChromium } from '../test/browser/support/chromium.ts';
import { GamePage } from '../test/browser/support/game-page.ts';
import { serve } from '../test/browser/support/server.ts';
import { PICTURES } from './pictures/list.ts';
import { findLiveliest } from './pictures/liveliest.ts';
import type { Picture } from './pictures/picture.ts';

const PAGE_SIZE = { width: 1280, height: 720 };
const OVERSIZE = 1.5;
const FILM = { ticksPerFrame: 3, quality: 45, mostBytes: 3_000_000 };
const JPEG_QUALITY = 80;
/** Poses blend and dust rises only in drawn frames, so a few are drawn, tiny, before the one that is kept. */
const RUN_UP = { frames: 6, ticksPerFrame: 4, size: { width: 160, height: 90 } };
const RUN_UP_TICKS = RUN_UP.frames * RUN_UP.ticksPerFrame;

const filters = process.argv.slice(2);
const wanted = PICTURES.filter(({ path }) => filters.length === 0 || filters.some((part) => path.includes(part)));
if (wanted.length === 0) throw new Error(`No picture's path holds "${filters.join('" or "')}".`);

const server = await serve();
const browser = await launchChromium();

/** The page is always laid out at one size. A bare still is drawn a little larger than it is kept, for smooth edges. */
function sizeOf({ seconds, width, showsPage, query }: Picture): { width: number; height: number } {
  if (showsPage || !query) return PAGE_SIZE;
  const drawnWidth = seconds ? width : Math.min(PAGE_SIZE.width, Math.round(width * OVERSIZE));
  return { width: drawnWidth, height: Math.round((drawnWidth * PAGE_SIZE.height) / PAGE_SIZE.width) };
}

async function openLevel(picture: Picture): Promise<GamePage> {
  const { query, seed, showsPage } = picture;
  const context = { viewport: sizeOf(picture) };
  const game = await GamePage.open(browser, server.url, { query, seed, context, settings: { quality: 'high' } });
  const level = new URLSearchParams(query).get('level');
  await (level ? game.waitForLevel(level) : game.page.waitForFunction('harness.stage'));
  await game.page.addStyleTag({ content: `${showsPage ? '.key-list, .announcement' : '.hud'} { display: none }` });
  return game;
}

/** A seed plays the same each time, so the chase is scouted in one tab and played again in another. */
async function openAtLiveliest(picture: Picture): Promise<GamePage> {
  const scout = await openLevel(picture);
  const tick = await findLiveliest(scout, (picture.seconds ?? 0) * TICKS_PER_SECOND || 1, picture.withinSeconds ?? 60);
  await scout.close();

  const game = await openLevel(picture);
  await game.step(tick - RUN_UP_TICKS);
  await game.page.setViewportSize(RUN_UP.size);
  for (let frame = 0; frame < RUN_UP.frames; frame++) {
    await game.draw();
    await game.step(RUN_UP.ticksPerFrame);
  }
  await game.page.setViewportSize(sizeOf(picture));
  return game;
}

async function film(game: GamePage, seconds: number): Promise<Buffer> {
  const frames: Buffer[] = [];
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick += FILM.ticksPerFrame) {
    frames.push(await game.screenshot());
    await game.step(FILM.ticksPerFrame);
  }
  const delay = frames.map(() => (1000 * FILM.ticksPerFrame) / TICKS_PER_SECOND);
  const bytes = await sharp(frames, { join: { animated: true } })
    .webp({ quality: FILM.quality, delay, loop: 0 })
    .toBuffer();
  if (bytes.length > FILM.mostBytes) throw new Error(`The film takes ${bytes.length} bytes. Shorten it.`);
  return bytes;
}

async function still(game: GamePage, width: number): Promise<Buffer> {
  return sharp(await game.screenshot())
    .resize({ width })
    .jpeg({ quality: JPEG_QUALITY, mozjpeg: true })
    .toBuffer();
}

async function take(picture: Picture): Promise<void> {
  const { path, arrange, seconds, width } = picture;
  const game = await (arrange ? openLevel(picture) : openAtLiveliest(picture));
  await arrange?.(game);
  const bytes = await (seconds ? film(game, seconds) : still(game, width));
  await game.close();
  if (game.problems.length > 0) throw new Error(`While taking ${path}:\n${game.problems.join('\n')}`);

  const file = fileURLToPath(new URL(`../${path}`, import.meta.url));
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
  console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`);
}

try {
  for (const picture of wanted) await take(picture);
} finally {
  await browser.close();
  await server.close();
}
