import { showCourtyard } from './courtyard.ts';
import { LAB_PICTURES, showLabAlone } from './lab.ts';
import { showMarket } from './market.ts';
import { type Picture, viewFrom } from './picture.ts';

const MENU_WIDTH = 560;

export const PICTURES: readonly Picture[] = [
  { path: 'assets/pictures/rooftops.jpg', query: '?level=rooftops&watch', width: MENU_WIDTH, seed: 2 },
  { path: 'assets/pictures/market.jpg', query: '?level=market', width: MENU_WIDTH, arrange: showMarket },
  { path: 'assets/pictures/maze.jpg', query: '?level=maze&watch', width: MENU_WIDTH },
  {
    path: 'assets/pictures/siege.jpg',
    query: '?level=siege&watch',
    width: MENU_WIDTH,
    async arrange(game): Promise<void> {
      await game.stepUntil(({ events }) => events.some(({ kind }) => kind === 'block-broken'), 120);
      const { x, y, z } = await game.read(({ events }) => events.filter(({ kind }) => kind === 'block-broken')[0].at);
      // The fort is at the origin, so this is outside the breach, and a little to one side.
      const [outX, outZ] = [x / Math.hypot(x, z), z / Math.hypot(x, z)];
      await viewFrom(game, [x + 10 * outX + 6 * outZ, y + 6, z + 10 * outZ - 6 * outX], [x, y + 1, z]);
    },
  },
  { path: 'assets/pictures/lab.jpg', query: '?level=lab', width: MENU_WIDTH, arrange: showLabAlone },
  { path: 'assets/pictures/horde.jpg', query: '?level=horde&watch', width: MENU_WIDTH, withinSeconds: 20 },
  {
    path: 'assets/pictures/endless.jpg',
    query: '?level=endless&watch',
    width: MENU_WIDTH,
    async arrange(game): Promise<void> {
      await game.step(420);
      await viewFrom(game, [5, 10.5, 9], [0, 0.5, -22]);
    },
  },
  { path: 'docs/pictures/menu.jpg', query: '', width: 960 },
  { path: 'docs/pictures/rooftops.jpg', query: '?level=rooftops&watch', width: 1280, showsPage: true },
  { path: 'docs/pictures/market.jpg', query: '?level=market', width: 1280, arrange: showMarket },
  { path: 'docs/pictures/chase.webp', query: '?level=rooftops&watch', width: 640, seconds: 6 },
  {
    path: 'docs/pictures/layout-rooftops.jpg',
    query: '?level=rooftops',
    width: 960,
    arrange: (game) => viewFrom(game, [34, 52, 62], [2, 0, 6]),
  },
  {
    path: 'docs/pictures/voxels.jpg',
    query: '?level=siege',
    width: 960,
    async arrange(game): Promise<void> {
      await game.page.evaluate('harness.stage.game.waves.index = 2');
      await game.page.keyboard.press('KeyE');
      await game.page.keyboard.press('KeyO');
      for (const overlay of ['Paths', 'Ways in']) await game.page.getByText(overlay).first().dispatchEvent('click');
      await game.step(200);
      await viewFrom(game, [24, 24, 38], [-3, -2, 3]);
    },
  },
  ...LAB_PICTURES,
  { path: 'docs/pictures/courtyard.jpg', query: '?level=rooftops', width: 960, arrange: showCourtyard },
  {
    path: 'docs/pictures/waypoints.jpg',
    query: '?level=maze',
    width: 1280,
    showsPage: true,
    async arrange(game): Promise<void> {
      await game.step(200);
      await game.page.keyboard.press('KeyO');
      await game.click('Paths');
      await game.click('Waypoints');
      await game.page.addStyleTag({ content: '.hud { visibility: hidden } .overlays { visibility: visible }' });
      await viewFrom(game, [14, 84, 14], [14, 0, 7]);
    },
  },
];
