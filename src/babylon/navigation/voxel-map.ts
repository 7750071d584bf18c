import type { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Observable } from '@babylonjs/core/Misc/observable.js';
import type { VoxelSearchOptions } from '../../core/search/voxels/options.ts';
import { VoxelSearch } from '../../core/search/voxels/voxel-search.ts';
import { clone, type Vec3, vec3 } from '../../core/vec3.ts';
import { meshChunk } from '../../core/world/blocks/chunk-mesh.ts';
import { AIR_MATERIAL } from '../../core/world/blocks/material.ts';
import { PlacedVolume } from '../../core/world/blocks/placed-volume.ts';
import { type BlockEdit, VoxelVolume } from '../../core/world/blocks/volume.ts';
import { checkPoint, checkPositive, toVector3 } from './arguments.ts';
import type { BlocksOptions } from './options.ts';

export interface VoxelMaterial {
  /** The damage that breaks a block: 0 for what is not solid, such as water, and `Infinity` for bedrock. */
  durability: number;
  /** The cost of moving one block through it, from 1, which is that of air and the default. */
  crossCost?: number;
  /** Red, green and blue in sRGB, from 0 to 1, for whoever draws it. White by default. */
  colour?: readonly [number, number, number];
}

export interface VoxelEdit {
  readonly block: Vector3;
  /** What the block is made of now, and what it was before. They are the same if it was only damaged or mended. */
  readonly material: string;
  readonly previous: string;
  /** All that it has taken so far. */
  readonly damage: number;
}

/** The faces of a chunk that no other block hides, in block coordinates, anticlockwise from outside. */
export interface VoxelFaces<Name extends string = string> {
  positions: number[];
  normals: number[];
  /** From 0 to 1 across each face, upright on the sides. */
  uvs: number[];
  indices: number[];
  /** For each vertex, how many of the three blocks around its corner are solid: for shading. */
  crowding: number[];
  /** For each face, which is four vertices, its block's material. */
  materials: Name[];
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
  /** Told the position of each block that is set or broken, whoever does it, so that you can draw it. */
  readonly onBlockChangedObservable = new Observable<Vector3>();
  /** Told of those changes with what was there before, and of each blow too. */
  readonly onEditObservable = new Observable<VoxelEdit>();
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
    this.volume.onEdited = (edit, replaced): void => this.announce(edit, replaced);
  }

  /** Blocks along each axis. */
  get size(): Vector3 {
    return toVector3(this.volume.size);
  }

  /** It is drawn in chunks of 16³ blocks, which are numbered from 0 to just below this. */
  get chunkCount(): number {
    return this.volume.layout.count;
  }

  getMaterial(name: Name | 'air'): Required<VoxelMaterial> {
    const { durability, crossCost, colour } = this.volume.materials[this.numberOf(name)];
    return { durability, crossCost, colour };
  }

  /** Outside the map there is air. */
  getBlock({ x, y, z }: Vec3): Name | 'air' {
    return this.names[this.volume.get(Math.floor(x), Math.floor(y), Math.floor(z))];
  }

  setBlock({ x, y, z }: Vec3, material: Name | 'air'): void {
    this.volume.set(Math.floor(x), Math.floor(y), Math.floor(z), this.numberOf(material));
  }

  /** Sets every block from `min` to `max`, both included. */
  fill(min: Vec3, max: Vec3, material: Name | 'air'): void {
    this.volume.fill(this.blockWithin('min', min), this.blockWithin('max', max), this.numberOf(material));
  }

  /** The damage that would break a block now. It is 0 for what is not solid. */
  getDurability({ x, y, z }: Vec3): number {
    return this.volume.durabilityLeft(Math.floor(x), Math.floor(y), Math.floor(z));
  }

  /** The chunks that look different after a block has changed. */
  getChunksAround(block: Vec3): number[] {
    return [...this.volume.layout.chunksAround(this.blockWithin('block', block))];
  }

  getFaces(chunk: number): VoxelFaces<Name> {
    if (!(Number.isInteger(chunk) && chunk >= 0 && chunk < this.chunkCount)) {
      throw new RangeError(`chunk must be a whole number from 0 to ${this.chunkCount - 1}, not ${chunk}.`);
    }
    const faces = meshChunk(this.volume, chunk);
    return { ...faces, materials: faces.materials.map((material) => this.names[material] as Name) };
  }

  /** Weakens a block, which makes it cheaper to go through, and says whether that broke it. */
  damageBlock({ x, y, z }: Vec3, damage: number): boolean {
    return this.volume.hit(Math.floor(x), Math.floor(y), Math.floor(z), damage);
  }

  /**
   * Makes later searches among unbreakable walls faster, and changes no cost. `findPath` does this by itself once its
   * searches have taken about as long, so call it only to have that pause while a level loads.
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

  private numberOf(material: Name | 'air'): number {
    const number = this.names.indexOf(material);
    if (number >= 0) return number;
    throw new RangeError(`There is no material "${material}". There are ${this.names.join(', ')}.`);
  }

  private blockWithin(name: string, point: Vec3): Vec3 {
    const block = toVector3(checkPoint(name, point)).floor();
    if (this.volume.contains(block.x, block.y, block.z)) return clone(block);
    throw new RangeError(`${name} must be a block of the map, not ${block.x}, ${block.y}, ${block.z}.`);
  }

  private announce(edit: BlockEdit, replaced: number): void {
    const { onBlockChangedObservable, onEditObservable, names } = this;
    if (edit.material !== replaced && onBlockChangedObservable.hasObservers()) {
      onBlockChangedObservable.notifyObservers(toVector3(edit));
    }
    if (!onEditObservable.hasObservers()) return;
    const [material, previous] = [names[edit.material], names[replaced]];
    onEditObservable.notifyObservers({ block: toVector3(edit), material, previous, damage: edit.damage });
  }

  /** Made on first use, since many maps are only stood on. */
  private get search(): VoxelSearch {
    this.startedSearch ??= new VoxelSearch(this.volume);
    return this.startedSearch;
  }
}

/** @internal Checks the arguments of `addBlocks`. */
export function placedVolumeOf<Name extends string>(map: VoxelMap<Name>, options: BlocksOptions): PlacedVolume {
  if (!(map instanceof VoxelMap)) throw new TypeError('map must be a VoxelMap.');
  const { origin = vec3(), blockSize = 1 } = options;
  return new PlacedVolume(map.volume, {
    origin: clone(checkPoint('origin', origin)),
    blockSize: checkPositive('blockSize', blockSize),
  });
}

function createVolume(size: Vec3, materials: Record<string, VoxelMaterial>): VoxelVolume {
  return new VoxelVolume({
    size,
    materials: Object.entries(materials).map(([name, { durability, crossCost = 1, colour = AIR_MATERIAL.colour }]) => ({
      name,
      durability,
      crossCost,
      colour,
    })),
  });
}
