import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Barrier } from 'hotfoot/levels';
import { clamp } from 'hotfoot/math';
import type { GameEvent } from '../../../game/events.ts';
import type { Lever } from '../../../game/levels/file/gates.ts';
import type { Effects } from '../../effects/effects.ts';
import { Batch } from '../../scenery/batch.ts';
import type { Environment } from '../../scenery/environment.ts';
import { PALETTE } from '../../scenery/palette.ts';
import type { LevelMeshes } from './level-meshes.ts';

const GATE_SECONDS = 0.25;
const LEVER_THROW = 0.6;
const CHIPS_PER_HIT = 6;
const CHIPS_PER_BREAK = 40;

interface DrawnBarrier {
  barrier: Barrier;
  root: TransformNode;
  /** From 0, shut, to 1. */
  openness: number;
}

/** Draws gates that wind up into their own top edge, their levers, and things that break. */
export class BarriersView {
  private readonly barriers: DrawnBarrier[];
  private readonly handles: Array<{ lever: Lever; handle: Mesh }>;

  constructor(environment: Environment, barriers: readonly Barrier[], levers: readonly Lever[], meshes: LevelMeshes) {
    this.barriers = barriers.map((barrier) => {
      const root = new TransformNode('barrier', environment.scene);
      for (const mesh of meshes.draw(barrier.parts)) {
        mesh.parent = root;
        environment.addShadowCaster(mesh);
      }
      return { barrier, root, openness: Number(barrier.isOpen) };
    });
    this.handles = levers.map((lever) => ({ lever, handle: drawLever(environment, lever) }));
  }

  update(seconds: number): void {
    for (const drawn of this.barriers) {
      const { barrier, root } = drawn;
      const change = barrier.tag.role === 'gate' ? seconds / GATE_SECONDS : 1;
      drawn.openness = clamp(drawn.openness + (barrier.isOpen || barrier.door?.isBlocked ? change : -change), 0, 1);
      root.setEnabled(drawn.openness < 1);
      root.scaling.y = 1 - drawn.openness;
      root.position.y = barrier.bounds.max.y * drawn.openness;
    }
    for (const { lever, handle } of this.handles)
      handle.rotation.x = lever.gates[0].isOpen ? LEVER_THROW : -LEVER_THROW;
  }
}

export function throwDebris(effects: Effects, { kind, at }: GameEvent): void {
  if (kind === 'block-hit') effects.burst(at, PALETTE.wood, CHIPS_PER_HIT);
  if (kind === 'block-broken') effects.burst(at, PALETTE.wood, CHIPS_PER_BREAK);
}

/** Draws the lever's block, and gives its handle. */
function drawLever({ materials }: Environment, { position }: Lever): Mesh {
  const [block, shaft] = [new Batch(), new Batch()];
  block.box({ x: [-0.2, 0.2], y: [0, 0.3], z: [-0.3, 0.3] }, PALETTE.stone);
  shaft.box({ x: [-0.04, 0.04], y: [0, 0.9], z: [-0.04, 0.04] }, PALETTE.darkWood);
  shaft.box({ x: [-0.16, 0.16], y: [0.9, 1.02], z: [-0.06, 0.06] }, PALETTE.gold);
  const [base, handle] = [block, shaft].map((batch) => batch.toMesh('lever', materials.grains.plain));
  base.position.set(position.x, position.y, position.z);
  handle.parent = base;
  handle.position.y = 0.15;
  return handle;
}
