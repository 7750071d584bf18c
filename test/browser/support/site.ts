import { launchChromium } from './chromium.ts';
import { GamePage, type PageOptions } from './game-page.ts';
import { serve } from './server.ts';

/**
 * Call once at the top of a test file. It gives a function that opens the built site in a new tab. A test fails if its
 * tab has `problems` left at the end, so one that expects some empties the list.
 */
export function useSite(): (options?: PageOptions) => Promise<GamePage> {
  const opened: GamePage[] = [];
  let server;
  let browser;

  beforeAll(async () => {
    server = await serve();
    browser = await launchChromium();
  });

  afterEach(async () => {
    const pages = opened.splice(0);
    const problems = pages.flatMap((page) => page.problems);
    await Promise.all(pages.map((page) => page.close()));
    expect(problems).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (options) => {
    const page = await GamePage.open(browser, server.url, options);
    opened.push(page);
    return page;
  };
}
