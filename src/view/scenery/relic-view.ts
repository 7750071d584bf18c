import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { type Vec3, vec3 } from 'hotfoot/math';
import type { Outline } from '../../game/layout/solids.ts';
import { Batch } from './batch.ts';
import type { Environment } from './environment.ts';
import { addFloorRing, addHalo, addShaft } from './glow.ts';
import { mix, PALETTE } from './palette.ts';

const HOVER_HEIGHT = 1.15;
const RAYS = 8;
const RING_SIDES = 16;
const GEM: Outline = [
  [0, -1],
  [1, 0],
  [0, 1],
];

/** A golden sun wheel around a gem. Its facets are painted light and dark, so it shines in the shade too. */
function sunWheel(): Batch {
  const batch = new Batch();
  const [bright, deep] = [mix(PALETTE.gold, PALETTE.sunDisc, 0.55), mix(PALETTE.gold, PALETTE.clay, 0.55)];
  const at = (turns: number, radius: number, z = 0): Vec3 =>
    vec3(Math.sin(turns * 2 * Math.PI) * radius, Math.cos(turns * 2 * Math.PI) * radius, z);
  for (const z of [-0.06, 0.06]) {
    for (let side = 0; side < RING_SIDES; side++) {
      const [from, to] = [side / RING_SIDES, (side + 1) / RING_SIDES];
      batch.polygon([at(from, 0.2), at(to, 0.2), at(to, 0.25, z), at(from, 0.25, z)], deep);
      batch.polygon([at(from, 0.3), at(to, 0.3), at(to, 0.25, z), at(from, 0.25, z)], PALETTE.gold);
    }
    for (let ray = 0; ray < RAYS; ray++) {
      const [root, tip] = [at(ray / RAYS, 0.28, z), at(ray / RAYS, ray % 2 ? 0.44 : 0.54)];
      batch.polygon([root, tip, at((ray - 0.35) / RAYS, 0.29)], bright);
      batch.polygon([root, tip, at((ray + 0.35) / RAYS, 0.29)], deep);
    }
  }
  batch.lathe(vec3(), 0.11, 0.16, GEM, [PALETTE.flame, PALETTE.sunDisc, PALETTE.gold], 4);
  return batch;
}

/** A relic that turns above a point on the floor, under a shaft of light that shows from afar. */
export class RelicView {
  private readonly root: TransformNode;

  constructor(environment: Environment, floor: Vec3) {
    const { unlit, glow } = environment.materials;
    this.root = new TransformNode('relic', environment.scene);
    this.root.position.set(floor.x, floor.y, floor.z);

    const [halo, light] = [new Batch(), new Batch()];
    addHalo(halo, vec3(), 1.2, PALETTE.gold.scale(0.4));
    addFloorRing(light, 0.8, PALETTE.gold.scale(0.6));
    for (const radius of [0.05, 0.13]) addShaft(light, radius, [HOVER_HEIGHT + 0.6, 20], PALETTE.gold.scale(0.24));
    const wheel = sunWheel().toMesh('relic wheel', unlit);
    const aura = halo.toMesh('relic halo', glow);
    aura.billboardMode = TransformNode.BILLBOARDMODE_ALL;
    for (const mesh of [wheel, aura, light.toMesh('relic light', glow)]) mesh.parent = this.root;

    environment.animate(this.root, (seconds) => {
      wheel.rotation.y = seconds * 1.6;
      wheel.position.y = aura.position.y = HOVER_HEIGHT + 0.1 * Math.sin(seconds * 2.2);
    });
  }

  setCollected(isCollected: boolean): void {
    this.root.setEnabled(!isCollected);
  }

  dispose(): void {
    this.root.dispose();
  }
}
