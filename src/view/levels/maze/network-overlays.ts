import { type NavigationViewOptions, WAYPOINT_COLOURS } from 'hotfoot/debug';
import { CREATURE } from '../../../game/levels/maze/creature.ts';
import type { MazeGame } from '../../../game/levels/maze/maze-game.ts';
import { entry } from '../../overlays/colours.ts';
import { GameView } from '../../overlays/game-view.ts';
import type { Drawing, Overlay } from '../level-view.ts';

export function networkOverlays(game: MazeGame): Overlay[] {
  const { waypoint, plain, closed, given, damaging, dear, pockets, border } = WAYPOINT_COLOURS;
  return [
    {
      name: 'Waypoints',
      legend: [
        entry(waypoint, 'Waypoint'),
        entry(plain, 'Plain link'),
        entry(closed, 'Closed by a gate'),
        entry(given, 'Ferry ride'),
        entry(damaging, 'Damaging: fire'),
        entry(dear, 'Slow: quicksand'),
      ],
      show: (): Drawing => draw(game, { waypoints: true, paths: true }),
    },
    {
      name: 'Sub-networks',
      legend: [entry(pockets[0], 'Each colour is a pocket with its own table'), entry(border, 'A way between pockets')],
      show: (): Drawing => draw(game, { pockets: true }),
    },
  ];
}

function draw(game: MazeGame, layers: NavigationViewOptions): Drawing {
  const view = new GameView(game, { ...layers, type: CREATURE });
  return {
    update: (): void => view.set({ agents: game.enemies.map(({ agent }) => agent) }),
    dispose: (): void => view.dispose(),
  };
}
