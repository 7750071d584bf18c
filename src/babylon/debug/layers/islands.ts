import { ANYONE } from '../../../core/agents/navigator/features.ts';
import { NONE } from '../../../core/graph/graph-fields.ts';
import { nearestPlace } from '../../../core/graph/nearest-place.ts';
import { findRegions } from '../../../core/graph/regions.ts';
import { cellsOf, centreOfCell } from '../../../core/graph/wide-cells.ts';
import type { Task } from '../../../core/task.ts';
import { type Vec3, vec3 } from '../../../core/vec3.ts';
import { COLOURS } from '../colours.ts';
import { BakedLayer, CELL_FILL, type Layer, type LayerContext } from './layer.ts';

const PLACES_A_PAUSE = 5000;

export function islandsLayer({ navigator, settings, marks }: LayerContext): Layer {
  const { graph } = navigator;
  const squares = marks({ shape: 'square', order: 'islands', size: graph.layout.cellSize * CELL_FILL, opacity: 0.8 });
  const centre = vec3();
  let drawnFrom = settings.reachFrom;

  /** The colours change only when the point passes a point of no return, and not while it is off the ground. */
  function viewpoint(): Vec3 | null {
    const [before, now] = [drawnFrom, settings.reachFrom];
    const isAsBefore =
      before && now && (!navigator.locate(now) || (navigator.canReach(before, now) && navigator.canReach(now, before)));
    if (!isAsBefore) drawnFrom = now;
    return drawnFrom;
  }

  function startingPlace(): number {
    const point = settings.reachFrom;
    if (point) return navigator.locate(point)?.place ?? nearestPlace(graph, point);
    const { regionOf, largest } = findRegions(navigator.islands, navigator.zoning.pricesFor(ANYONE));
    return largest === NONE ? NONE : regionOf.indexOf(largest);
  }

  function* build(): Task<void> {
    const { islands } = navigator;
    const start = startingPlace();
    if (start === NONE) return;
    const [there, back] = [
      navigator.reachableFrom(start, ANYONE),
      islands.leadingTo(start, navigator.zoning.pricesFor(ANYONE)),
    ];
    for (let place = 0; place < islands.islandOf.length; place++) {
      if (place % PLACES_A_PAUSE === 0 || graph.isWide(place)) yield place / islands.islandOf.length;
      const island = islands.islandOf[place];
      if (island === NONE || graph.places.column[place] === NONE) continue;
      const reached = back[island] ? COLOURS.roundTrip : COLOURS.noWayBack;
      const colour = there[island] ? reached : COLOURS.outOfReach;
      for (let cell = 0; cell < cellsOf(graph, place); cell++)
        squares.add(centreOfCell(graph, place, cell, centre), colour);
    }
  }
  return new BakedLayer(navigator, [squares], build, () => [viewpoint()]);
}
