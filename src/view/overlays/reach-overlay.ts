import { clone } from 'hotfoot/math';
import type { Stage } from '../levels/level-view.ts';
import { element } from '../ui/dom.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';
import { CELL_FILL, markReach } from './cell-marks.ts';
import { COLOURS, entry } from './colours.ts';
import { Marks } from './marks/marks.ts';
import { Rebuilder } from './rebuilder.ts';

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
  const { scene, game } = stage;
  const size = game.navigation.navigatorOf().graph.layout.cellSize * CELL_FILL;
  const squares = new Marks(scene, { shape: 'square', layer: 'reach', size, opacity: 0.8 });
  /** Where the body last stood on the grid. */
  let here = clone(stage.followed.body.position);

  const rebuilder = new Rebuilder(game, [squares], function* (navigator) {
    const place = navigator.locate(navigator.closestPoint(here) ?? here)?.place;
    if (place !== undefined) yield* markReach(navigator, place, squares);
  });

  /** The colours change only when the body passes a point of no return. */
  function follow(): void {
    const navigator = game.navigation.navigatorOf();
    const { position, grounded } = stage.followed.body;
    if (!grounded || !navigator.locate(position)) return;
    const isSameRegion = navigator.canReach(here, position) && navigator.canReach(position, here);
    here = clone(position);
    if (!isSameRegion) rebuilder.restart();
  }

  rebuilder.restart();
  return {
    controls: element('p', { className: 'note' }, '“Here” is the player, or whoever is being watched.'),
    get isBusy(): boolean {
      return rebuilder.isBusy;
    },
    update(): void {
      follow();
      rebuilder.update();
    },
    dispose: () => rebuilder.dispose(),
  };
}
