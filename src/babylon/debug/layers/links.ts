import { solidPriceOf } from '../../../core/agents/navigator/zoning.ts';
import { NONE } from '../../../core/graph/graph-fields.ts';
import type { Task } from '../../../core/task.ts';
import { COLOURS, colourOfMove } from '../colours.ts';
import { lineOfLink } from '../path-pen.ts';
import { BakedLayer, type Layer, type LayerContext } from './layer.ts';

const LINKS_A_PAUSE = 200;

/** Each link is the line that the feet follow, and ends at a square. */
export function linksLayer({ navigator, settings, findings, marks }: LayerContext): Layer {
  const { graph, bake } = navigator;
  const arcs = marks({ shape: 'stroke', order: 'links', size: 1.5, opacity: 0.9 });
  const landings = marks({ shape: 'square', order: 'links', size: 0.2 });
  function* build(): Task<void> {
    const counts = new Map(bake.moves.filter(({ baked }) => baked).map(({ name }) => [name, 0]));
    for (let link = 0; link < graph.linkCount; link++) {
      if (graph.links.from[link] !== NONE) addLink(link, counts);
      if (link % LINKS_A_PAUSE === 0) yield link / graph.linkCount;
    }
    findings.linkCounts = Object.fromEntries(counts);
  }
  function addLink(link: number, counts: Map<string, number>): void {
    const move = graph.moveNames[graph.links.move[link]];
    counts.set(move, (counts.get(move) ?? 0) + 1);
    if (settings.hiddenMoves.includes(move)) return;
    const isClosed = solidPriceOf(navigator.zoning.atLink(link)) === Infinity;
    const colour = isClosed ? COLOURS.closedLink : colourOfMove(move);
    arcs.addLine(lineOfLink(navigator, link), colour);
    landings.add(graph.pointOf(graph.links.to[link]), colour);
  }
  return new BakedLayer(navigator, [arcs, landings], build, () => [settings.hiddenMoves]);
}
