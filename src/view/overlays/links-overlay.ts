import type { Navigator } from '../../core/agents/navigator.ts';
import { NONE } from '../../core/graph/graph-fields.ts';
import { MOVES, traceOf } from '../../core/moves/registry.ts';
import { stepOf } from '../../core/search/routes/place-space.ts';
import type { Task } from '../../core/task.ts';
import type { Stage } from '../levels/level-view.ts';
import { element, setText } from '../ui/dom.ts';
import { checkbox } from '../ui/fields.ts';
import { capitalise } from '../ui/format.ts';
import type { BuiltInOverlay, PanelDrawing } from './built-in.ts';
import { colourOfMove, cssOf } from './colours.ts';
import { swatch } from './legend.ts';
import { Marks } from './marks/marks.ts';
import { Rebuilder } from './rebuilder.ts';

const LINKS_A_PAUSE = 200;

/** Its switches are its legend. */
export const linksOverlay: BuiltInOverlay = { name: 'Links', legend: [], show: showLinks };

function showLinks({ scene, game }: Stage): PanelDrawing {
  const arcs = new Marks(scene, { shape: 'stroke', layer: 'links', size: 1.5, opacity: 0.9 });
  const landings = new Marks(scene, { shape: 'square', layer: 'links', size: 0.2 });
  const moves = MOVES.filter(({ baked }) => baked).map(({ name }) => ({
    name,
    isShown: true,
    count: element('span', { className: 'readout' }),
  }));

  function* build({ graph, profile }: Navigator): Task<void> {
    const hidden = moves.filter(({ isShown }) => !isShown).map(({ name }) => name);
    const counts: Record<string, number> = {};
    for (let link = 0; link < graph.linkCount; link++) {
      if (link % LINKS_A_PAUSE === 0) yield link / graph.linkCount;
      if (graph.links.from[link] === NONE) continue;
      const step = stepOf(graph, link);
      counts[step.move] = (counts[step.move] ?? 0) + 1;
      if (hidden.includes(step.move)) continue;
      const colour = colourOfMove(step.move);
      arcs.addLine(traceOf(profile, step), colour);
      landings.add(step.to.x, step.to.y, step.to.z, colour);
    }
    for (const { name, count } of moves) setText(count, (counts[name] ?? 0).toLocaleString('en'));
  }

  const rebuilder = new Rebuilder(game, [arcs, landings], build);
  const switches = moves.map((move) => {
    const onChange = (isShown: boolean): void => {
      move.isShown = isShown;
      rebuilder.restart();
    };
    const row = checkbox({ label: ` ${capitalise(move.name)}`, value: true, onChange });
    row.firstElementChild?.prepend(swatch(cssOf(colourOfMove(move.name))));
    row.firstElementChild?.after(move.count);
    return row;
  });
  const note = element('p', { className: 'note' }, 'Every move that the bake has proven. Each ends at a square.');
  rebuilder.restart();

  return {
    controls: element('div', {}, note, ...switches),
    get isBusy(): boolean {
      return rebuilder.isBusy;
    },
    update: () => rebuilder.update(),
    dispose: () => rebuilder.dispose(),
  };
}
