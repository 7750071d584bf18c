import { createHeadlessScene } from 'hotfoot/node';
import { BAKE_DEFAULTS } from '../src/core/bake/bake.ts';
import { findChunks } from '../src/core/bake/find-chunks.ts';
import { scan } from '../src/core/bake/scan.ts';
import { CellGrid } from '../src/core/graph/cell-grid.ts';
import { boxAround, createLayout } from '../src/core/graph/layout.ts';
import { finish } from '../src/core/task.ts';
import { addLayoutColliders } from '../src/game/layout/colliders.ts';
import { ROOFTOPS_LAYOUT } from '../src/game/levels/rooftops/layout.ts';
import { HavokProbe } from '../test/support/physics/havok-probe.ts';
import { checkAnswer, formatNumber, medianMsInTurn } from './measure.ts';
import type { Benchmark } from './row.ts';
import { countDifferences, scanEveryCell } from './scan-every-cell.ts';

const ROUNDS = 5;

export const measure: Benchmark = async () => {
  const scene = await createHeadlessScene();
  addLayoutColliders(scene, ROOFTOPS_LAYOUT.pieces);
  const probe = new HavokProbe(scene);
  const { profile, cellSize } = BAKE_DEFAULTS;
  const layout = createLayout(cellSize);
  const box = boxAround(layout, ROOFTOPS_LAYOUT.bounds);
  let ours = new CellGrid(layout);
  let theirs = ours;
  const [hotfootMs, peerMs] = medianMsInTurn(
    ROUNDS,
    () => {
      ours = new CellGrid(layout);
      finish(scan(probe, [{ cells: ours, profile }], finish(findChunks(probe, [ours], box)), box));
    },
    () => {
      theirs = scanEveryCell(probe, layout, box, profile);
    },
  );
  const differences = countDifferences(ours, theirs);
  checkAnswer(differences === 0, `${differences} cells differ from a scan of every cell`);
  scene.getEngine().dispose();
  const notes = [
    `${formatNumber((box.endX - box.startX) * (box.endY - box.startY) * (box.endZ - box.startZ))} cells; both sides use the same fast Havok calls.`,
  ];
  return { ratio: peerMs / hotfootMs, hotfootMs, peerMs, peer: 'every cell', notes };
};
