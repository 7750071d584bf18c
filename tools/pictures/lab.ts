import type { LabGame } from '../../src/game/levels/lab/lab-game.ts';
import type { GamePage } from '../../test/browser/support/game-page.ts';
import { drawOverlays, showOverlays } from '../../test/browser/support/overlays.ts';
import { type Picture, viewFrom } from './picture.ts';

const WIDTH = 960;

function lab(name: string, arrange: (game: GamePage) => Promise<void>): Picture {
  return { path: `docs/pictures/${name}.jpg`, query: '?level=lab', width: WIDTH, showsPage: true, arrange };
}

/** The market of Rooftops from above, three seconds into a chase. */
function overlay(name: string, names: string[], adjust?: (game: GamePage) => Promise<unknown>): Picture {
  async function arrange(game: GamePage): Promise<void> {
    await game.page.addStyleTag({ content: '.hud .bottom, .hud .top, .markers { visibility: hidden }' });
    await viewFrom(game, [9, 27, 29], [5, 0, 7]);
    await game.step(120);
    await showOverlays(game, ...names);
    await adjust?.(game);
    await game.step(60);
    await drawOverlays(game);
  }
  const path = `docs/pictures/overlay-${name}.jpg`;
  return { path, query: '?level=rooftops&watch', width: WIDTH, showsPage: true, arrange };
}

async function showAllCells({ page }: GamePage): Promise<void> {
  await page.getByLabel('Cells').selectOption('all');
}

/** The lab's camera leaves room for its panel. This puts the yard that many metres right of the middle instead. */
async function frameYard(game: GamePage, metres: number, zoom = 1): Promise<void> {
  await game.draw();
  await game.page.evaluate(`{
    const camera = harness.stage.scene.activeCamera;
    camera.targetScreenOffset.x = ${metres};
    camera.radius /= ${zoom};
  }`);
}

async function runToTheGap(game: GamePage): Promise<void> {
  await game.stepUntil(({ player }: LabGame) => player.move === 'jump');
  await game.step(20);
  await game.draw();
}

export async function showLabAlone(game: GamePage): Promise<void> {
  await runToTheGap(game);
  await frameYard(game, 0, 1.25);
}

function overlayInLab(name: string, overlayName: string): Picture {
  return lab(`overlay-${name}`, async (game) => {
    await game.page.addStyleTag({ content: '.lab { visibility: hidden }' });
    await frameYard(game, -5);
    await showOverlays(game, overlayName);
    await drawOverlays(game);
  });
}

export const LAB_PICTURES: readonly Picture[] = [
  lab('lab-search', async (game) => {
    await game.step(100);
    await game.draw();
  }),
  lab('lab-route', runToTheGap),
  // Rates show only after a second of real time.
  overlay('paths', ['Paths', 'Figures'], ({ page }) => page.waitForTimeout(1000)),
  overlay('search', ['Paths', 'Last search']),
  overlay('ground', ['Grid']),
  overlay('cells', ['Grid'], showAllCells),
  overlay('slice', ['Grid'], async (game) => {
    await showAllCells(game);
    await game.page.getByLabel('Slice to').fill('1');
  }),
  overlayInLab('links', 'Links'),
  overlayInLab('reach', 'Reach'),
  overlayInLab('why-not', 'Why not'),
];
