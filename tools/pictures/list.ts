import { type Picture, viewFrom } from './picture.ts';

const MENU_WIDTH = 560;

export const PICTURES: readonly Picture[] = [
  { path: 'assets/pictures/rooftops.jpg', query: '?level=rooftops&watch', width: MENU_WIDTH, seed: 2 },
  { path: 'assets/pictures/horde.jpg', query: '?level=horde&watch', width: MENU_WIDTH },
  { path: 'docs/pictures/rooftops.jpg', query: '?level=rooftops&watch', width: 1280, showsPage: true },
  { path: 'docs/pictures/chase.webp', query: '?level=rooftops&watch', width: 640, seconds: 6 },
  {
    path: 'docs/pictures/layout-rooftops.jpg',
    query: '?level=rooftops',
    width: 960,
    arrange: (game) => viewFrom(game, [34, 52, 62], [2, 0, 6]),
  },
];
