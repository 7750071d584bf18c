import type { Scene } from '@babylonjs/core/scene.js';
import { createHeadlessScene } from 'hotfoot/node';
import { posesOf } from '../src/babylon/physics/body-poses.ts';
import { shapeOf } from '../src/babylon/physics/body-shapes.ts';
import { havokOf, physicsBodiesOf } from '../src/babylon/physics/havok-plugin.ts';
import { BAKE_DEFAULTS } from '../src/core/bake/bake.ts';
import { findChunks } from '../src/core/bake/find-chunks.ts';
import { scan } from '../src/core/bake/scan.ts';
import { CellGrid } from '../src/core/graph/cell-grid.ts';
import { boxAround, createLayout } from '../src/core/graph/layout.ts';
import { finish } from '../src/core/task.ts';
import { PLAIN_SURFACE } from '../src/core/world/probe.ts';
import type { Solid } from '../src/core/world/solid.ts';
import { addLayoutColliders } from '../src/game/layout/colliders.ts';
import { ROOFTOPS_LAYOUT } from '../src/game/levels/rooftops/layout.ts';
import { probeOn } from '../src/havok/job-probe.ts';
import { plainSolidOf } from '../src/havok/plain-solids.ts';
import { EVERY_LAYER } from '../src/havok/queries.ts';
import { checkAnswer, formatNumber, median, spreadOf, timeMs } from './measure.ts';
import type { Benchmark } from './row.ts';
import { countDifferences, scanEveryCell } from './scan-every-cell.ts';

const ROUNDS = 5;

export const measure: Benchmark = async () => {
  const scene = await createHeadlessScene();
  addLayoutColliders(scene, ROOFTOPS_LAYOUT.pieces);
  const havok = havokOf(scene);
  const { profile, cellSize } = BAKE_DEFAULTS;
  const layout = createLayout(cellSize);
  const box = boxAround(layout, ROOFTOPS_LAYOUT.bounds);
  const [ourTimes, theirTimes]: number[][] = [[], []];
  // The first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    // With new solids, nothing that an earlier round learnt of their shapes is kept.
    const probe = probeOn(havok, solidsOf(scene));
    const ours = new CellGrid(layout);
    let theirs = ours;
    const ourMs = timeMs(() =>
      finish(scan(probe, [{ cells: ours, profile }], finish(findChunks(probe, [ours], box)), box)),
    );
    const theirMs = timeMs(() => {
      theirs = scanEveryCell(probe, layout, box, profile);
    });
    probe.dispose();
    const differences = countDifferences(ours, theirs);
    checkAnswer(differences === 0, `${differences} cells differ from a scan of every cell`);
    if (round === 0) continue;
    ourTimes.push(ourMs);
    theirTimes.push(theirMs);
  }
  scene.getEngine().dispose();
  const [hotfootMs, peerMs] = [median(ourTimes), median(theirTimes)];
  const spread = spreadOf(ourTimes.map((ms, round) => theirTimes[round] / ms));
  const cellCount = (box.endX - box.startX) * (box.endY - box.startY) * (box.endZ - box.startZ);
  const notes = [`${formatNumber(cellCount)} cells; both sides use the same Havok world, in one thread.`];
  return { ratio: peerMs / hotfootMs, spread, hotfootMs, peerMs, peer: 'every cell', notes };
};

/** As a job of a bake gets them. */
function solidsOf(scene: Scene): Solid[] {
  return physicsBodiesOf(scene).flatMap((body) => {
    const shape = shapeOf(body, EVERY_LAYER);
    const solids = shape ? posesOf(body).map((pose) => ({ shape, pose, surface: PLAIN_SURFACE })) : [];
    return solids.map((solid) => plainSolidOf(havokOf(scene), solid) ?? solid);
  });
}
