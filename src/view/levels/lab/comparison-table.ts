import type { Comparison, Score } from '../../../game/levels/lab/comparison.ts';
import { METHODS, type Method } from '../../../game/levels/lab/lab-case.ts';
import type { LabGame } from '../../../game/levels/lab/lab-game.ts';
import { element, setText } from '../../ui/dom.ts';

const NAMES: Readonly<Record<Method, string>> = {
  'breadth-first': 'Breadth-first',
  dijkstra: 'Dijkstra',
  'a-star': 'A*',
  waypoints: 'Waypoints',
};

const COLUMNS: ReadonlyArray<{ name: string; meaning: string; textOf(score: Score): string }> = [
  { name: 'Cells', meaning: 'Cells expanded', textOf: ({ expansions }) => String(expansions) },
  {
    name: 'Steps',
    meaning: 'Cells, moves or hops on the route',
    textOf: ({ status, hops }) => (status === 'found' ? String(hops) : '–'),
  },
  {
    name: 'Cost',
    meaning: 'Seconds to run the route, with penalties',
    textOf: ({ status, cost }) => (status === 'found' ? `${cost.toFixed(1)} s` : 'none'),
  },
  { name: 'ms', meaning: 'Milliseconds to find the route', textOf: ({ ms }) => ms.toFixed(2) },
];

/** The methods side by side on the selected seeker's trip. A row also chooses its method. */
export class ComparisonTable {
  readonly root: HTMLElement;
  private readonly rows: Array<{ method: Method; radio: HTMLInputElement; cells: HTMLElement[]; row: HTMLElement }>;
  private shown: Comparison | undefined;

  constructor(private readonly game: LabGame) {
    this.rows = METHODS.map((method) => {
      const radio = element('input', { type: 'radio', name: 'lab-method', onchange: () => game.change({ method }) });
      const cells = COLUMNS.map(() => element('td', { onclick: () => radio.click() }));
      const name = element('th', { scope: 'row' }, element('label', {}, radio, NAMES[method]));
      return { method, radio, cells, row: element('tr', {}, name, ...cells) };
    });
    const headings = COLUMNS.map(({ name, meaning }) => element('th', { scope: 'col', title: meaning }, name));
    this.root = element(
      'table',
      {},
      element('thead', {}, element('tr', {}, element('th', { scope: 'col' }, 'Search'), ...headings)),
      element('tbody', {}, ...this.rows.map(({ row }) => row)),
    );
  }

  update(): void {
    const { comparison, labCase } = this.game;
    if (comparison === this.shown) return;
    this.shown = comparison;
    for (const { method, radio, cells } of this.rows) {
      const score = comparison[method];
      radio.checked = method === labCase.settings.method;
      for (const [index, { textOf }] of COLUMNS.entries()) setText(cells[index], score ? textOf(score) : '…');
    }
  }
}
