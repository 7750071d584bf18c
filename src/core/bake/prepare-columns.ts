import { type ColumnRect, cellCentre, type GridLayout } from '../graph/layout.ts';
import type { Task } from '../task.ts';
import { PieceMap } from '../world/pieces/piece-map.ts';
import type { Probe } from '../world/probe.ts';

/** Does, with pauses, the reading of the solids that the first queries in these columns would do in one go. */
export function* prepareColumns(probe: Probe, layout: GridLayout, rect: ColumnRect, progress = 0): Task<void> {
  const min = cellCentre(layout, rect.startX, 0, rect.startZ);
  const max = cellCentre(layout, rect.endX - 1, 0, rect.endZ - 1);
  for (const _ of PieceMap.of(probe)?.preparePatches({ min, max }) ?? []) yield progress;
}
