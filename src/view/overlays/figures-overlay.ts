import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';

/** Rates are averages over this long, which also keeps the figures still enough to read. */
const WINDOW_MS = 1000;
const NO_FIGURE = '–';

export const figuresOverlay: BuiltInOverlay = { name: 'Figures', legend: [], show: showFigures };

function milliseconds(ms: number): string {
  return `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}

function showFigures({ game, timings }: Stage): PanelDrawing {
  const list = element('dl', { className: 'figures' });
  const [frame, simulation, searches, answer, bake] = [
    'Frame',
    'Simulation, a tick',
    'Worker searches a second',
    'Time to answer',
    'Bake',
  ].map((name) => {
    list.append(element('dt', {}, name));
    return list.appendChild(element('dd', {}, NO_FIGURE));
  });
  let last = { ...game.navigation.statistics, at: performance.now() };

  function showTimings(): void {
    setText(frame, milliseconds(timings.frameMs));
    setText(simulation, milliseconds(timings.tickMs));
    setText(bake, milliseconds(game.navigation.statistics.bakeMs));
  }

  showTimings();
  return {
    controls: list,
    update(): void {
      const now = { ...game.navigation.statistics, at: performance.now() };
      if (now.at - last.at < WINDOW_MS) return;
      // The count starts again when the lab bakes anew.
      const answers = Math.max(0, now.searches - last.searches);
      setText(searches, ((answers * 1000) / (now.at - last.at)).toFixed(1));
      if (answers > 0) setText(answer, milliseconds((now.waitedMs - last.waitedMs) / answers));
      showTimings();
      last = now;
    },
    dispose: () => list.remove(),
  };
}
