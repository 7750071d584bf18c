import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import type { GamePage } from '../../test/browser/support/game-page.ts';
import { viewFrom } from './picture.ts';

const FILE = '.cache/courtyard.glb';
/** Long enough for the sand creature to rise. */
const TICKS = 150;

/** Opens the manual's example level, and looks down on it. */
export async function showCourtyard(game: GamePage): Promise<void> {
  mkdirSync('.cache', { recursive: true });
  execFileSync(process.execPath, ['--import', 'tsx', 'docs/examples/courtyard.ts', FILE]);
  await game.page.keyboard.press('Escape');
  await game.click('Levels');
  await game.page.locator('input[type="file"]').setInputFiles(FILE);
  await game.waitForLevel('file');
  await game.step(TICKS);
  await viewFrom(game, [11, 15, 24], [-1, -1, 1]);
}
