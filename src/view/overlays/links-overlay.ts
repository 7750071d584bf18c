import { colourOfMove } from 'hotfoot/debug';
import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import { checkbox } from '../ui/fields.ts';
import { capitalise } from '../ui/format.ts';
import { type BuiltInOverlay, drawingOf, type PanelDrawing } from './built-in.ts';
import { cssOf } from './colours.ts';
import { GameView } from './game-view.ts';
import { swatch } from './legend.ts';

/** Its switches are its legend. */
export const linksOverlay: BuiltInOverlay = { name: 'Links', legend: [], show: showLinks };

function showLinks({ game }: Stage): PanelDrawing {
  const view = new GameView(game, { links: true });
  const note = element('p', { className: 'note' }, 'Every move that the bake has proven. Each ends at a square.');
  const controls = element('div', {}, note);
  const readouts = new Map<string, HTMLElement>();

  function addSwitch(move: string): HTMLElement {
    const onChange = (isShown: boolean): void => {
      const others = view.current.hiddenMoves.filter((name) => name !== move);
      view.set({ hiddenMoves: isShown ? others : [...others, move] });
    };
    const row = checkbox({ label: ` ${capitalise(move)}`, value: true, onChange });
    const readout = element('span', { className: 'readout' });
    row.firstElementChild?.prepend(swatch(cssOf(colourOfMove(move))));
    row.firstElementChild?.after(readout);
    controls.append(row);
    readouts.set(move, readout);
    return readout;
  }

  return drawingOf(view, controls, () => {
    for (const [move, count] of Object.entries(view.current.linkCounts)) {
      setText(readouts.get(move) ?? addSwitch(move), count.toLocaleString('en'));
    }
  });
}
