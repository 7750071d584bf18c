import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { VoxelSearchOptions } from '../../core/search/voxels/options.ts';
import { VoxelSearch } from '../../core/search/voxels/voxel-search.ts';
import { AIR_MATERIAL } from '../../core/world/blocks/material.ts';
import { VoxelVolume } from '../../core/world/blocks/volume.ts';
import { checkPoint, toVector3 } from './arguments.ts';

export interface VoxelMaterial {
  /** The damage that breaks a block: 0 for what is not solid, such as water, and `Infinity` for bedrock. */
  durability: number;
  /** The cost of moving one block through it, from 1, which is that of air and the default. */
  crossCost?: number;
}

export interface VoxelPath {
  /** `unreachable`: unbreakable blocks seal the target off. `off-grid`: an end is in one, or outside the map. */
  status: 'found' | 'unreachable' | 'off-grid' | 'out-of-budget';
  /** Both ends, each turn, and each block to break. */
  blocks: Vector3[];
  /** The solid blocks on the way, in order. */
  breaks: Vector3[];
  /** In blocks. */
  length: number;
  cost: number;
}

/** Your own world of blocks, and the way of least resistance through it. Coordinates count blocks from 0. */
export class VoxelMap<Name extends string = string> {
  private readonly volume: VoxelVolume;
  private readonly search: VoxelSearch;
  private readonly names: Array<Name | 'air'>;

  /** It starts as air, which takes no memory. */
  constructor(size: Vector3, materials: Record<Name, VoxelMaterial>) {
    const entries = Object.entries<VoxelMaterial>(materials);
    this.names = ['air', ...entries.map(([name]) => name as Name)];
    this.volume = new VoxelVolume({
      size,
      materials: entries.map(([name, { durability, crossCost = 1 }]) => ({
        ...AIR_MATERIAL,
        name,
        durability,
        crossCost,
      })),
    });
    this.search = new VoxelSearch(this.volume);
  }

  /** Outside the map there is air. */
  getBlock({ x, y, z }: Vector3): Name | 'air' {
    return this.names[this.volume.get(Math.floor(x), Math.floor(y), Math.floor(z))];
  }

  setBlock({ x, y, z }: Vector3, material: Name | 'air'): void {
    const number = this.names.indexOf(material);
    if (number < 0) throw new RangeError(`There is no material "${material}". There are ${this.names.join(', ')}.`);
    this.volume.set(Math.floor(x), Math.floor(y), Math.floor(z), number);
  }

  /** Weakens a block, which makes it cheaper to go through, and says whether that broke it. */
  damageBlock({ x, y, z }: Vector3, damage: number): boolean {
    return this.volume.hit(Math.floor(x), Math.floor(y), Math.floor(z), damage);
  }

  /** Answers at once. With no options the path is the cheapest there is. */
  findPath(from: Vector3, to: Vector3, options: Partial<VoxelSearchOptions> = {}): VoxelPath {
    const [start, goal] = [checkPoint('from', from).floor(), checkPoint('to', to).floor()];
    const { status, path, breaks, length, cost } = this.search.find(start, goal, options);
    return { status, blocks: path.map(toVector3), breaks: breaks.map(toVector3), length, cost };
  }
}
