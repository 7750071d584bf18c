import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { NavigationBlocks } from 'hotfoot';
import type { Vec3 } from 'hotfoot/math';
import type { Aim } from '../../../game/levels/siege/builder.ts';
import { PALETTE } from '../../scenery/palette.ts';
import { createGhost } from './ghosts.ts';

/** Sizes in blocks, just off 1 so that no face flickers against a real one. */
const AROUND = 1.012;
const WITHIN = 0.97;
const GHOST_OPACITY = 0.5;

/** Outlines the block that would be broken, and shows a ghost of the one that would be placed. */
export class BlockPreview {
  private readonly colour = new Color3();
  private readonly outline: Mesh;
  private readonly ghost: Mesh;

  constructor(
    scene: Scene,
    private readonly blocks: NavigationBlocks,
  ) {
    this.outline = createGhost(scene, blocks.blockSize * AROUND, PALETTE.recess, 0);
    this.ghost = createGhost(scene, blocks.blockSize * WITHIN, this.colour, GHOST_OPACITY);
  }

  show(aim: Aim | undefined, material: string): void {
    this.colour.fromArray(this.blocks.map.getMaterial(material).colour);
    this.put(this.outline, aim?.block);
    this.put(this.ghost, aim?.canPlace ? aim.beside : undefined);
  }

  private put(mesh: Mesh, block: Vec3 | undefined): void {
    mesh.setEnabled(block !== undefined);
    if (!block) return;
    const { x, y, z } = this.blocks.centreOf(block);
    mesh.position.set(x, y, z);
  }
}
