import type { NavigationBlocks, VoxelEdit } from 'hotfoot';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Vec3 } from 'hotfoot/math';
import { seededRandom } from 'hotfoot/math';

const STAGES = 4;
const TEXELS = 64;
const BRANCHES = 7;
/** Lifts the cracks off the block's faces. */
const SWELL = 1.008;

/** Shows how worn each damaged block is, in one draw call for each stage of wear. */
export class Cracks {
  private readonly stages: Mesh[];
  private readonly damaged = new Map<string, { centre: Vec3; stage: number }>();
  private isStale = false;

  constructor(
    scene: Scene,
    private readonly placed: NavigationBlocks,
  ) {
    this.stages = Array.from({ length: STAGES }, (_, stage) => createStage(scene, placed.blockSize, stage));
  }

  note({ block, material, damage }: VoxelEdit): void {
    const { placed, damaged } = this;
    const key = block.toString();
    const stage = Math.floor((STAGES * damage) / placed.map.getMaterial(material).durability);
    if (damage > 0) damaged.set(key, { centre: placed.centreOf(block), stage });
    else if (!damaged.delete(key)) return;
    this.isStale = true;
  }

  update(): void {
    if (!this.isStale) return;
    this.isStale = false;
    this.stages.forEach((mesh, stage) => {
      const blocks = [...this.damaged.values()].filter((block) => block.stage === stage);
      const matrices = blocks.flatMap(({ centre: { x, y, z } }) => [...Matrix.Translation(x, y, z).m]);
      mesh.setEnabled(blocks.length > 0);
      if (blocks.length > 0) mesh.thinInstanceSetBuffer('matrix', Float32Array.from(matrices));
    });
  }

  dispose(): void {
    for (const mesh of this.stages) mesh.dispose(false, true);
  }
}

function createStage(scene: Scene, blockSize: number, stage: number): Mesh {
  const material = new StandardMaterial('cracks', scene);
  material.disableLighting = true;
  material.opacityTexture = RawTexture.CreateRGBATexture(drawCracks((stage + 1) / STAGES), TEXELS, TEXELS, scene, true);
  const mesh = CreateBox('cracks', { size: blockSize * SWELL }, scene);
  mesh.material = material;
  mesh.isPickable = false;
  mesh.setEnabled(false);
  return mesh;
}

/** Jagged lines out from the middle. Every stage draws the same ones, only further. */
function drawCracks(wear: number): Uint8Array {
  const texels = new Uint8Array(TEXELS * TEXELS * 4);
  const darken = (x: number, y: number): void => {
    if (Math.min(x, y) >= 0 && Math.max(x, y) < TEXELS) texels[(Math.floor(y) * TEXELS + Math.floor(x)) * 4 + 3] = 215;
  };
  for (let branch = 0; branch < BRANCHES; branch++) {
    const random = seededRandom(branch);
    const outwards = (2 * Math.PI * (branch + random() / 2)) / BRANCHES;
    const length = TEXELS * (0.12 + 0.55 * wear) * (0.6 + 0.4 * random());
    let [x, y, angle] = [TEXELS / 2, TEXELS / 2, outwards];
    for (let drawn = 0; drawn < length; drawn++) {
      if (random() < 0.25) angle = outwards + 2 * (random() - 0.5);
      x += Math.cos(angle);
      y += Math.sin(angle);
      darken(x, y);
      // A crack is wider towards its root.
      if (drawn < 0.7 * length) darken(x + 1, y);
      if (drawn < 0.4 * length) darken(x, y + 1);
    }
  }
  return texels;
}
