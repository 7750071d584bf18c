import { COLOURS } from 'hotfoot/debug';
import type { Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import { type BuiltInOverlay, drawingOf, type PanelDrawing } from './built-in.ts';
import { entry } from './colours.ts';
import { GameView } from './game-view.ts';

export const sensesOverlay: BuiltInOverlay = {
  name: 'Senses',
  legend: [
    entry(COLOURS.sight, 'What a guard can see'),
    entry(COLOURS.noise, 'A noise, and the farthest that it can carry'),
    entry(COLOURS.lastKnown, 'Where a guard last saw or heard something'),
  ],
  show: showSenses,
};

function showSenses({ game }: Stage): PanelDrawing {
  const hasGuards = game.enemies.some(({ agent }) => agent?.behaviour?.sight);
  const note = hasGuards ? 'Noises go round walls, not through them.' : 'These enemies always know where you are.';
  return drawingOf(new GameView(game, { senses: true }), element('p', { className: 'note' }, note));
}
