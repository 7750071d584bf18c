import { COLOURS } from 'hotfoot/debug';
import type { Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import { choice, slider } from '../ui/fields.ts';
import { type BuiltInOverlay, drawingOf, type PanelDrawing } from './built-in.ts';
import { entry } from './colours.ts';
import { GameView } from './game-view.ts';

export const gridOverlay: BuiltInOverlay = {
  name: 'Grid',
  legend: [
    { colour: 'linear-gradient(90deg, white, black)', meaning: 'Ground: white is easy, black costs 2× as much' },
    entry(COLOURS.slideOnly, 'Slide only'),
    entry(COLOURS.cramped, 'No room to stand'),
    entry(COLOURS.obstacle, 'Obstacle'),
    entry(COLOURS.air, 'Air'),
  ],
  show: showGrid,
};

function showGrid({ game }: Stage): PanelDrawing {
  const view = new GameView(game, { ground: true, areas: true, doors: true });
  const step = game.navigation.cells.size;
  const [lowest, highest] = [Math.floor(game.bounds.min.y), Math.ceil(game.bounds.max.y)];
  /** The heights that the two sliders are at. Either may be the higher. */
  const ends = [lowest, highest];
  const sliders = ['Slice from', 'Slice to'].map((label, end) =>
    slider({
      label,
      value: ends[end],
      min: lowest,
      max: highest,
      step,
      format: (metres) => `${metres.toFixed(1)} m`,
      onChange: (metres) => {
        ends[end] = metres;
        const [min, max] = [Math.min(...ends), Math.max(...ends)];
        view.set({ slice: min === lowest && max === highest ? null : { min, max } });
      },
    }),
  );
  const cells = choice<'ground' | 'all'>({
    label: 'Cells',
    value: 'ground',
    options: { ground: 'Ground only', all: 'All cells' },
    onChange: (chosen) => view.set({ cells: chosen === 'all' }),
  });
  return drawingOf(view, element('div', {}, cells, ...sliders));
}
