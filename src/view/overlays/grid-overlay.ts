import type { Navigator } from '../../core/agents/navigator.ts';
import type { Task } from '../../core/task.ts';
import type { Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import { choice, slider } from '../ui/fields.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';
import { CELL_FILL, markGround, markVolume, type Slice, wholeHeight } from './cell-marks.ts';
import { COLOURS, entry, HARDEST_GROUND } from './colours.ts';
import { Marks } from './marks/marks.ts';
import { Rebuilder } from './rebuilder.ts';

type Cells = 'ground' | 'all';

/**
 * The share of a cell that a dot of air fills in a slice of one layer. More layers get smaller dots, to see through.
 */
const DOT_FILL = 0.8;
const DOT_SHRINKING = 0.7;

export const gridOverlay: BuiltInOverlay = {
  name: 'Grid',
  legend: [
    {
      colour: 'linear-gradient(90deg, white, black)',
      meaning: `Ground: white is easy, black costs ${HARDEST_GROUND}× as much`,
    },
    entry(COLOURS.slideOnly, 'Slide only'),
    entry(COLOURS.cramped, 'No room to stand'),
    entry(COLOURS.obstacle, 'Obstacle'),
    entry(COLOURS.air, 'Air'),
  ],
  show: (stage) => new GridDrawing(stage),
};

class GridDrawing implements PanelDrawing {
  readonly controls: HTMLElement;
  private readonly squares: Marks;
  private readonly cubes: Marks;
  private readonly dots: Marks;
  private readonly rebuilder: Rebuilder;
  private cells: Cells = 'ground';
  /** The layers that the two sliders are at. Either may be the higher. */
  private readonly ends: [number, number];

  constructor({ scene, game }: Stage) {
    const { cellSize, origin } = game.navigation.navigatorOf().graph.layout;
    const size = cellSize * CELL_FILL;
    this.squares = new Marks(scene, { shape: 'square', layer: 'grid', size, opacity: 0.85 });
    this.cubes = new Marks(scene, { shape: 'cube', layer: 'grid', size });
    this.dots = new Marks(scene, { shape: 'dot', layer: 'top', size });
    this.rebuilder = new Rebuilder(game, [this.squares, this.cubes, this.dots], (navigator) => this.build(navigator));
    const { lowest, highest } = wholeHeight(game.navigation.navigatorOf());
    this.ends = [lowest, highest];

    const sliders = ['Slice from', 'Slice to'].map((label, end) =>
      slider({
        label,
        value: this.ends[end],
        min: lowest,
        max: highest,
        step: 1,
        format: (layer) => `${(origin.y + (layer + 0.5) * cellSize).toFixed(1)} m`,
        onChange: (layer) => {
          this.ends[end] = layer;
          this.rebuilder.restart();
        },
      }),
    );
    const cells = choice<Cells>({
      label: 'Cells',
      value: this.cells,
      options: { ground: 'Ground only', all: 'All cells' },
      onChange: (chosen) => {
        this.cells = chosen;
        this.rebuilder.restart();
      },
    });
    this.controls = element('div', {}, cells, ...sliders);
    this.rebuilder.restart();
  }

  get isBusy(): boolean {
    return this.rebuilder.isBusy;
  }

  update(): void {
    this.rebuilder.update();
  }

  dispose(): void {
    this.rebuilder.dispose();
  }

  private *build(navigator: Navigator): Task<void> {
    const { squares, cubes, dots } = this;
    const slice: Slice = { lowest: Math.min(...this.ends), highest: Math.max(...this.ends) };
    yield* markGround(navigator, slice, squares);
    if (this.cells === 'all') yield* markVolume(navigator.bake.cells, slice, dots, cubes);
    dots.resize((navigator.graph.layout.cellSize * DOT_FILL) / (slice.highest - slice.lowest + 1) ** DOT_SHRINKING);
    // What the slice cuts off is still there in the scenery, and would hide the cut.
    for (const marks of [squares, cubes, dots])
      marks.showThroughScenery(slice.highest < wholeHeight(navigator).highest);
  }
}
