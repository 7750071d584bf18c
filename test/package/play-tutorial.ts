import { launchChromium } from '../browser/support/chromium.ts';

const PROGRAM = '/src/main.ts';
/** Along X. */
const GAP = { west: -1.25, east: 1.25 };

/** Plays docs/examples/tutorial.ts by its keys. SCREENSHOT names a file for a picture of the chase. */
export async function playTutorial(url) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(url, { timeout: 0 });
    const game = await page.evaluateHandle(`import('${PROGRAM}')`);

    /** Steps ticks until `isDone` holds in the page, since software drawing is too slow to time a jump by. */
    const runUntil = (isDone) =>
      game.evaluate(
        async ({ navigation, ...figures }, [source, gap]) => {
          const holds = new Function(`return ${source}`)();
          navigation.autoUpdate = false;
          for (let tick = 0; tick < 1200; tick++) {
            if (holds({ ...figures, gap })) return;
            navigation.update(1 / 60);
            await navigation.whenSettled();
          }
          throw new Error(`Still false after 20 s: ${source}`);
        },
        [String(isDone), GAP],
      );

    await runUntil(({ player, chasers }) => player.state === 'idle' && chasers.length === 5);
    await page.keyboard.down('KeyD');
    await runUntil(({ player, gap }) => player.position.x > gap.west - 0.3);
    await page.keyboard.down('Space');
    await runUntil(({ player }) => player.state === 'jump');
    await runUntil(({ player }) => player.position.x > 9);
    await page.keyboard.up('KeyD');
    await page.keyboard.up('Space');

    await runUntil(({ chasers, gap }) =>
      chasers.some(({ move, position }) => move === 'jump' && position.x > gap.west + 1),
    );
    await page.waitForFunction(({ view }) => !view.isBusy, game);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT, timeout: 0 });
    const drawn = await game.evaluate(({ navigation }) => navigation.scene.getActiveMeshes().length);
    const ownMeshes = 10;
    expect(drawn).toBeGreaterThan(ownMeshes);

    await runUntil(() => document.querySelector('p').textContent.startsWith('Caught!'));
    expect(await game.evaluate(({ player }) => player.position.x)).toBeCloseTo(-5, 0);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
}
