import { COLOURS } from 'hotfoot/debug';
import type { Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import { type BuiltInOverlay, drawingOf, type PanelDrawing } from './built-in.ts';
import { entry } from './colours.ts';
import { GameView } from './game-view.ts';

export const reachOverlay: BuiltInOverlay = {
  name: 'Reach',
  legend: [
    entry(COLOURS.roundTrip, 'Can be reached, with a way back'),
    entry(COLOURS.noWayBack, 'Can be reached, but no way back'),
    entry(COLOURS.outOfReach, 'Cannot be reached'),
  ],
  show: showReach,
};

function showReach(stage: Stage): PanelDrawing {
  const view = new GameView(stage.game, { islands: true, reachFrom: stage.followed.body.position });
  const note = element('p', { className: 'note' }, '“Here” is the player, or whoever is being watched.');
  return drawingOf(view, note, () => {
    const { position, grounded } = stage.followed.body;
    if (grounded) view.set({ reachFrom: position });
  });
}
