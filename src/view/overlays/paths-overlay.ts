import { COLOURS } from 'hotfoot/debug';
import type { Frame, Stage } from '../levels/level-view.ts';
import { type BuiltInOverlay, type PanelDrawing, seekersOf } from './built-in.ts';
import { entry, legendOfMoves } from './colours.ts';
import { GameView } from './game-view.ts';
import { Labels } from './labels.ts';

export const pathsOverlay: BuiltInOverlay = {
  name: 'Paths',
  legend: [
    entry(COLOURS.path, 'Where each seeker plans to run'),
    entry(COLOURS.turn, 'Where it starts to turn a corner'),
    ...legendOfMoves(['jump', 'climb', 'fall', 'slide', 'ladder', 'squeeze', 'dig', 'ride']),
  ],
  show: showPaths,
};

function showPaths(stage: Stage): PanelDrawing {
  const view = new GameView(stage.game, { paths: true });
  const labels = new Labels(stage);
  return {
    get isBusy(): boolean {
      return view.current.isBusy;
    },
    update: ({ blend }: Frame) => labels.update(seekersOf(stage.game), blend),
    dispose(): void {
      view.dispose();
      labels.dispose();
    },
  };
}
