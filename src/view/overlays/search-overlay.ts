import { COLOURS } from 'hotfoot/debug';
import { distance } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import { choice } from '../ui/fields.ts';
import { type BuiltInOverlay, drawingOf, type PanelDrawing, type Seeker, seekersOf } from './built-in.ts';
import { entry } from './colours.ts';
import { GameView } from './game-view.ts';

type Whose = 'nearest' | 'all';

export const searchOverlay: BuiltInOverlay = {
  name: 'Last search',
  legend: [
    entry(COLOURS.closed, 'Closed: cells that it looked at'),
    entry(COLOURS.open, 'Open: next in line when it ended'),
  ],
  show: showSearches,
};

function showSearches(stage: Stage): PanelDrawing {
  const view = new GameView(stage.game, { searches: true, agents: [] });
  const note = element('p', { className: 'note' });
  let whose: Whose = 'nearest';
  const field = choice<Whose>({
    label: 'Whose',
    value: whose,
    options: { nearest: 'Nearest enemy', all: 'Every seeker' },
    onChange: (chosen) => {
      whose = chosen;
    },
  });
  return drawingOf(view, element('div', {}, field, note), () => {
    const nearest = whose === 'nearest' && nearestEnemy(stage);
    view.set({ agents: nearest ? [nearest.agent] : null });
    const { cells, crowds } = view.current.searched;
    const notes = [
      crowds > 0 && 'The crowd shares one flood from its target. Each band is a second of running.',
      cells > 0 && `${cells.toLocaleString('en')} cells expanded.`,
    ];
    setText(note, notes.filter(Boolean).join(' ') || 'No search of the grid yet. A waypoint table needs none.');
  });
}

/** Nearest is to whoever the camera follows, so an enemy that is being watched is the one. */
function nearestEnemy({ game, followed }: Stage): Seeker | undefined {
  const metresTo = ({ body }: Seeker): number => distance(body.position, followed.body.position);
  const enemies = seekersOf(game).filter((seeker) => seeker !== game.player);
  return enemies.reduce((nearest, seeker) => (metresTo(seeker) < metresTo(nearest) ? seeker : nearest), enemies[0]);
}
