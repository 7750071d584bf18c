import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { VoxelSearchOptions } from '../../core/search/voxels/options.ts';
import { VoxelSearch } from '../../core/search/voxels/voxel-search.ts';
import type { Vec3 } from '../../core/vec3.ts';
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
  /** How many blocks the search expanded, which is what `budget` limits. */
  expanded: number;
}

/** Your own world of blocks, and the way of least resistance through it. Coordinates count blocks from 0. */
export class VoxelMap<Name extends string = string> {
  /** @internal */
  readonly volume: VoxelVolume;
  private readonly names: Array<Name | 'air'>;
  private startedSearch: VoxelSearch | undefined;

  /** It starts as air, which takes no memory. */
  constructor(size: Vec3, materials: Record<Name, VoxelMaterial>);
  /** @internal */
  constructor(volume: VoxelVolume);
  constructor(sizeOrVolume: Vec3 | VoxelVolume, materials: Record<string, VoxelMaterial> = {}) {
    this.volume = sizeOrVolume instanceof VoxelVolume ? sizeOrVolume : createVolume(sizeOrVolume, materials);
    this.names = this.volume.materials.map(({ name }) => name as Name | 'air');
  }

  /** Blocks along each axis. */
  get size(): Vector3 {
    return toVector3(this.volume.size);
  }

  /** Outside the map there is air. */
  getBlock({ x, y, z }: Vec3): Name | 'air' {
    return this.names[this.volume.get(Math.floor(x), Math.floor(y), Math.floor(z))];
  }

  setBlock({ x, y, z }: Vec3, material: Name | 'air'): void {
    const number = this.names.indexOf(material);
    if (number < 0) throw new RangeError(`There is no material "${material}". There are ${this.names.join(', ')}.`);
    this.volume.set(Math.floor(x), Math.floor(y), Math.floor(z), number);
  }

  /** Weakens a block, which makes it cheaper to go through, and says whether that broke it. */
  damageBlock({ x, y, z }: Vec3, damage: number): boolean {
    return this.volume.hit(Math.floor(x), Math.floor(y), Math.floor(z), damage);
  }

  /**
   * Makes later searches among unbreakable walls faster, and changes no cost. It floods the map nine times, so it pays
   * from about 200 searches. Call it again after removing an unbreakable block.
   */
  prepare(): void {
    this.search.prepare();
  }

  /** Answers at once. With no options the path is the cheapest there is. */
  findPath(from: Vec3, to: Vec3, options: Partial<VoxelSearchOptions> = {}): VoxelPath {
    const [start, goal] = [toVector3(checkPoint('from', from)).floor(), toVector3(checkPoint('to', to)).floor()];
    const { status, path, breaks, length, cost, expanded } = this.search.find(start, goal, options);
    return { status, blocks: path.map(toVector3), breaks: breaks.map(toVector3), length, cost, expanded };
  }

  /** Made on first use, since many maps are only stood on. */
  private get search(): VoxelSearch {
    this.startedSearch ??= new VoxelSearch(this.volume);
    return this.startedSearch;
  }
}

function createVolume(size: Vec3, materials: Record<string, VoxelMaterial>): VoxelVolume {
  return new VoxelVolume({
    size,
    materials: Object.entries(materials).map(([name, { durability, crossCost = 1 }]) => ({
      ...AIR_MATERIAL,
      name,
      durability,
      crossCost,
    })),
  });
}
