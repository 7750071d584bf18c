import type { GamePage } from './game-page.ts';

/** Ticks from a round's end until its result shows by itself. */
export const AFTERMATH_TICKS = 90;

/** Skips the playing: the round ends as if by the exit or the last catch, and one more tick passes. */
export async function endRound(game: GamePage, outcome: 'won' | 'lost'): Promise<void> {
  await game.read(`({ round, player }) => round.end('${outcome}', player.body.position)`);
  await game.step(1);
}

export function storedBy(game: GamePage) {
  return game.page.evaluate(() => JSON.parse(localStorage.hotfoot));
}

/** The title of the card on the screen, if there is one. */
export function cardOf(game: GamePage): Promise<string | undefined> {
  return game.page.evaluate(() => document.querySelector('[role="dialog"]')?.ariaLabel ?? undefined);
}

export function nextFrames(game: GamePage): Promise<unknown> {
  return game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
