// @ts-nocheck
import { distance } from 'hotfoot/math';
import { FieldGuide } from '../../core/agents/field-guide.ts';
import type { Guide } from '../../core/agents/guide.ts';
import { RouteGuide } from '../../core/agents/route-guide.ts';
import { CUT_OFF_COST } from '../../core/search/routes/chase-field.ts';
import type { SearchReport } from '../../core/search/routes/route.ts';
import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import { choice } from '../ui/fields.ts';
import { type BuiltInOverlay, type PanelDrawing, type Seeker, seekersOf } from './built-in.ts';
import { CELL_FILL } from './cell-marks.ts';
import { COLOURS, entry } from './colours.ts';
import { Marks } from './marks/marks.ts';

type Whose = 'nearest' | 'all';
/** One seeker's search, or the field that a crowd shares. */
type Search = SearchReport | Float32Array;

/** Every other second of a field is darker, which shows how it spread. */
const DARKER_CLOSED = 0x3a7fd0;

export const searchOverlay: BuiltInOverlay = {
  name: 'Last search',
  legend: [
    entry(COLOURS.closed, 'Closed: cells that it looked at'),
    entry(COLOURS.open, 'Open: next in line when it ended'),
  ],
  show: (stage) => new SearchDrawing(stage),
};

function lastSearchOf(guide: Guide): Search | undefined {
  if (guide instanceof FieldGuide) return guide.crowd.field;
  const report = guide instanceof RouteGuide ? guide.route?.search : guide.lastSearch;
  return report?.closed && report;
}

class SearchDrawing implements PanelDrawing {
  readonly controls: HTMLElement;
  private readonly note = element('p', { className: 'note' });
  private readonly squares: Marks;
  /** The guides that have been asked for their sets, which they do not send otherwise. */
  private readonly explaining = new Set<RouteGuide>();
  private whose: Whose = 'nearest';
  private drawn: Search[] | undefined;

  constructor(private readonly stage: Stage) {
    const size = stage.game.navigation.navigatorOf().graph.layout.cellSize * CELL_FILL;
    this.squares = new Marks(stage.scene, { shape: 'square', layer: 'search', size, opacity: 0.85 });
    const whose = choice<Whose>({
      label: 'Whose',
      value: this.whose,
      options: { nearest: 'Nearest enemy', all: 'Every seeker' },
      onChange: (chosen) => {
        this.whose = chosen;
      },
    });
    this.controls = element('div', {}, whose, this.note);
    this.update();
  }

  update(): void {
    const seekers = seekersOf(this.stage.game);
    // All are asked, so that there is no blank when another becomes the nearest.
    this.askToExplain(seekers.map(({ agent }) => agent.guide).filter((guide) => guide instanceof RouteGuide));
    const chosen = this.choose(seekers).map(({ agent }) => lastSearchOf(agent.guide));
    const searches = [...new Set(chosen)].filter((search) => search !== undefined);
    const { drawn } = this;
    if (searches.length === drawn?.length && searches.every((search, index) => search === drawn[index])) return;
    this.drawn = searches;
    this.draw(searches);
  }

  dispose(): void {
    this.askToExplain([]);
    this.squares.dispose();
  }

  /** Nearest is to whoever the camera follows, so an enemy that is being watched is the one. */
  private choose(seekers: Seeker[]): Seeker[] {
    const enemies = seekers.filter(({ actor }) => actor !== this.stage.game.player);
    if (this.whose === 'all' || enemies.length === 0) return seekers;
    const metresTo = ({ body }: Seeker): number => distance(body.position, this.stage.followed.body.position);
    return [enemies.reduce((nearest, seeker) => (metresTo(seeker) < metresTo(nearest) ? seeker : nearest))];
  }

  private askToExplain(guides: readonly RouteGuide[]): void {
    for (const guide of this.explaining) {
      if (guides.includes(guide)) continue;
      guide.options = { ...guide.options, explain: false };
      this.explaining.delete(guide);
    }
    for (const guide of guides) {
      if (!guide.options.explain) guide.options = { ...guide.options, explain: true };
      if (!this.explaining.has(guide)) guide.replan();
      this.explaining.add(guide);
    }
  }

  private draw(searches: readonly Search[]): void {
    const fields = searches.filter((search) => search instanceof Float32Array);
    const reports = searches.filter((search) => 'expansions' in search);
    for (const field of fields) this.addField(field);
    for (const { closed = [] } of reports) this.squares.addAll(closed, COLOURS.closed);
    for (const { open = [] } of reports) this.squares.addAll(open, COLOURS.open);
    this.squares.show();
    const expansions = reports.reduce((sum, report) => sum + report.expansions, 0);
    const notes = [
      fields.length > 0 && 'The crowd shares one flood from its target. Each band is a second of running.',
      reports.length > 0 && `${expansions.toLocaleString('en')} cells expanded.`,
    ];
    setText(this.note, notes.filter(Boolean).join(' ') || 'No search of the grid yet. A waypoint table needs none.');
  }

  private addField(field: Float32Array): void {
    const { x, y, z } = this.stage.game.navigation.navigatorOf().graph.places;
    for (let place = 0; place < field.length; place++) {
      if (field[place] >= CUT_OFF_COST) continue;
      this.squares.add(x[place], y[place], z[place], Math.floor(field[place]) % 2 ? DARKER_CLOSED : COLOURS.closed);
    }
  }
}
