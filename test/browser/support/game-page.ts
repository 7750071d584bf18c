import { TICKS_PER_SECOND } from 'hotfoot/math';
import type { Browser, BrowserContextOptions, Page, Worker } from 'playwright-core';
import type { Game } from '../../../src/game/game.ts';
import type { HarnessRequest } from '../../../src/view/app/harness.ts';

/** Generous, because a software renderer on a busy machine is slow, and nothing here measures time. */
const PATIENCE_MS = 60_000;

export interface PageOptions extends Partial<HarnessRequest> {
  /** Such as `?level=maze&watch`. */
  query?: string;
  context?: BrowserContextOptions;
  /** Stored settings to start with. The default is the lowest quality. */
  settings?: Record<string, unknown> | null;
  /** Runs before the page is opened, to add routes or scripts. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** The game in a browser tab. By default time passes only by `step` and `stepUntil`, and frames are drawn by `draw`. */
export class GamePage {
  /** Console errors, uncaught exceptions and requests to other hosts. */
  readonly problems: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(browser: Browser, siteUrl: string, options: PageOptions = {}): Promise<GamePage> {
    const { query = '', hasManualClock = true, seed = 1, settings = { quality: 'low' } } = options;
    const context = await browser.newContext({ viewport: { width: 800, height: 450 }, ...options.context });
    context.setDefaultTimeout(PATIENCE_MS);
    const game = new GamePage(await context.newPage());
    await game.watchForProblems(new URL(siteUrl).origin);
    await game.page.addInitScript(
      ({ request, stored }) => {
        window.harnessRequest = request;
        if (stored && location.protocol === 'http:' && !localStorage.hotfoot) localStorage.hotfoot = stored;
      },
      { request: { hasManualClock, seed }, stored: settings && JSON.stringify({ version: 1, settings }) },
    );
    await options.prepare?.(game.page);
    await game.page.goto(siteUrl + query);
    await game.page.waitForFunction('window.harness');
    return game;
  }

  /** Clicks the button of exactly this name. */
  async click(name: string): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Waits until the level runs. Fails at once, with the page's message, if it cannot. */
  async waitForLevel(id: string): Promise<void> {
    const problem = this.page.locator('.problem:visible');
    await this.page.locator(`body[data-level="${id}"]`).or(problem).first().waitFor({ state: 'attached' });
    if (await problem.count()) throw new Error(`${await problem.first().innerText()}\n${this.problems.join('\n')}`);
  }

  /** Bake workers are shared, and come and go by the clock. */
  async routeWorkers(): Promise<Worker[]> {
    const workers = this.page.workers();
    const names = await Promise.all(workers.map((worker) => worker.evaluate('self.name').catch(() => undefined)));
    return workers.filter((_, index) => names[index] !== undefined && names[index] !== 'hotfoot-bake');
  }

  /** Goes to the menu from wherever the page is, and starts a level by its button. */
  async openFromMenu(name: string, id: string): Promise<void> {
    if (await this.page.locator('body[data-level]').count()) {
      if (!(await this.page.getByRole('button', { name: 'Levels' }).isVisible()))
        await this.page.keyboard.press('Escape');
      await this.click('Levels');
    }
    await this.click(name);
    await this.waitForLevel(id);
  }

  /** Reads the running game. The function runs in the page, so it cannot use the test's variables. */
  read<Value, Played extends Game = Game>(reader: (game: Played) => Value): Promise<Value> {
    return this.page.evaluate(`(${reader})(harness.stage.game)`);
  }

  async step(ticks: number): Promise<void> {
    await this.advance(ticks, 'false');
  }

  /** Steps until the condition, which runs in the page, holds after a tick. Throws after that much game time. */
  async stepUntil<Played extends Game = Game>(condition: (game: Played) => unknown, seconds = 60): Promise<void> {
    const isMet = await this.advance(seconds * TICKS_PER_SECOND, `(${condition})(harness.stage.game)`);
    if (!isMet) throw new Error(`Still false after ${seconds} s of play: ${condition}`);
  }

  async draw(): Promise<void> {
    await this.page.evaluate(() => window.harness.draw());
  }

  /** Draws a frame and saves it. The path's extension chooses PNG or JPEG. */
  async screenshot(path?: string): Promise<Buffer> {
    await this.draw();
    return this.page.screenshot({ path, animations: 'disabled' });
  }

  async close(): Promise<void> {
    await this.page.context().close();
  }

  private advance(ticks: number, stopCondition: string): Promise<boolean> {
    return this.page.evaluate(`(async () => {
      for (let tick = 1; tick <= ${ticks}; tick++) {
        harness.advance(1);
        await harness.settle();
        if (${stopCondition}) return true;
      }
      return false;
    })()`);
  }

  private async watchForProblems(origin: string): Promise<void> {
    const { page, problems } = this;
    page.on('console', (message) => message.type() === 'error' && problems.push(`Console: ${message.text()}`));
    page.on('pageerror', (error) => problems.push(`Uncaught: ${error.stack ?? error.message}`));
    await page.context().route(
      (url) => url.protocol.startsWith('http') && url.origin !== origin,
      (route) => {
        problems.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
  }
}
