import type { GamePage } from './game-page.ts';

/** Draws frames until no overlay is still being built. */
export async function drawOverlays(game: GamePage): Promise<void> {
  do {
    await game.draw();
  } while (await game.page.locator('.overlays [aria-busy="true"]').count());
}

/** Opens the panel if it is shut, and leaves just these overlays on. */
export async function showOverlays(game: GamePage, ...names: string[]): Promise<void> {
  const panel = game.page.getByRole('region', { name: 'Overlays' });
  if (!(await panel.count())) await game.page.keyboard.press('o');
  await panel.waitFor();
  for (const button of await panel.locator('button[aria-pressed]').all()) {
    const isOn = (await button.getAttribute('aria-pressed')) === 'true';
    if (isOn !== names.includes(await button.innerText())) await button.click();
  }
}
