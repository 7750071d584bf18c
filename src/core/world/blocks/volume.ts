import { clone, type Vec3 } from '../../vec3.ts';
import { type Chunk, ChunkLayout, placeInChunk } from './chunks.ts';
import { AIR, AIR_MATERIAL, checkMaterials, type Material } from './material.ts';

export interface VolumeOptions {
  /** Blocks along each axis. */
  size: Vec3;
  /** Numbered from 1, in this order. */
  materials: readonly Material[];
}

/** A block's new state. */
export interface BlockEdit extends Vec3 {
  material: number;
  damage: number;
}

/** `replaced` is the material that was there before: the same one if the block was only damaged or mended. */
export type EditListener = (edit: BlockEdit, replaced: number) => void;

/** Plain data, for a worker. */
export interface VolumeSnapshot extends VolumeOptions {
  chunks: Chunk[];
  damage: Map<number, number>;
}

const LONGEST_SIDE = 8192;
/** A block's key is a 32-bit integer. */
const MOST_BLOCKS = 2 ** 31 - 1;

/** A box of blocks, stored in chunks. A chunk of one material, such as open air, takes no array. */
export class VoxelVolume {
  readonly size: Vec3;
  /** By number, air included. */
  readonly materials: readonly Material[];
  readonly layout: ChunkLayout;
  /** Called after all the listeners, so that it may ask them things, or make further edits. */
  onEdited: EditListener | undefined;
  // The sides again. V8 stores the fields of every Vec3 as floats, and a search is faster on integers.
  private readonly sizeX: number = 0;
  private readonly sizeY: number = 0;
  private readonly sizeZ: number = 0;
  private chunks: Chunk[];
  private damage = new Map<number, number>();
  private readonly listeners = new Set<EditListener>();

  constructor({ size, materials }: VolumeOptions) {
    checkSize(size);
    checkMaterials(materials);
    this.size = clone(size);
    this.sizeX = size.x | 0;
    this.sizeY = size.y | 0;
    this.sizeZ = size.z | 0;
    this.materials = [AIR_MATERIAL, ...materials];
    this.layout = new ChunkLayout(this.size);
    this.chunks = new Array<Chunk>(this.layout.count).fill(AIR);
  }

  /** Takes the snapshot's arrays over. */
  static from(snapshot: VolumeSnapshot): VoxelVolume {
    const volume = new VoxelVolume(snapshot);
    volume.chunks = snapshot.chunks;
    volume.damage = snapshot.damage;
    return volume;
  }

  /** Shares its arrays with the volume: post or clone it before the next edit. */
  snapshot(): VolumeSnapshot {
    const { size, chunks, damage } = this;
    return { size, chunks, damage, materials: this.materials.slice(1) };
  }

  contains(x: number, y: number, z: number): boolean {
    return x >= 0 && y >= 0 && z >= 0 && x < this.sizeX && y < this.sizeY && z < this.sizeZ;
  }

  /** A number that only this block has, below the count of blocks. */
  keyOf(x: number, y: number, z: number): number {
    return (Math.imul(Math.imul(y, this.sizeZ) + z, this.sizeX) + x) | 0;
  }

  chunkAt(index: number): Chunk {
    return this.chunks[index];
  }

  /** A block's material number; air outside the volume. */
  get(x: number, y: number, z: number): number {
    if (!this.contains(x, y, z)) return AIR;
    const chunk = this.chunks[this.layout.chunkOf(x, y, z)];
    return typeof chunk === 'number' ? chunk : chunk[placeInChunk(x, y, z)];
  }

  materialAt(x: number, y: number, z: number): Material {
    return this.materials[this.get(x, y, z)];
  }

  isSolid(x: number, y: number, z: number): boolean {
    return this.materialAt(x, y, z).durability > 0;
  }

  /** The damage that would break the block now. */
  durabilityLeft(x: number, y: number, z: number): number {
    const { durability } = this.materialAt(x, y, z);
    return durability > 0 ? durability - (this.damage.get(this.keyOf(x, y, z)) ?? 0) : 0;
  }

  /** Puts an undamaged block in place. */
  set(x: number, y: number, z: number, material: number): void {
    this.apply({ x, y, z, material, damage: 0 });
  }

  /** Sets every block from `min` to `max`, both included. */
  fill(min: Vec3, max: Vec3, material: number): void {
    for (let y = min.y; y <= max.y; y++) {
      for (let z = min.z; z <= max.z; z++) {
        for (let x = min.x; x <= max.x; x++) this.set(x, y, z, material);
      }
    }
  }

  /** Damages a block, and says whether that broke it. */
  hit(x: number, y: number, z: number, amount: number): boolean {
    if (!(amount >= 0)) throw new RangeError(`Damage must be 0 or more, not ${amount}.`);
    const left = this.durabilityLeft(x, y, z);
    if (left === 0 || left === Infinity) return false;
    const breaks = amount >= left;
    const material = this.get(x, y, z);
    if (breaks) this.set(x, y, z, AIR);
    else this.apply({ x, y, z, material, damage: this.materials[material].durability - left + amount });
    return breaks;
  }

  apply(edit: BlockEdit): void {
    const { x, y, z, material, damage } = edit;
    if (!this.contains(x, y, z) || !Number.isInteger(x) || !Number.isInteger(y) || !Number.isInteger(z)) {
      throw new RangeError(`The volume has no block at ${x}, ${y}, ${z}.`);
    }
    if (!this.materials[material]) throw new RangeError(`The volume has no material number ${material}.`);
    const replaced = this.get(x, y, z);
    const key = this.keyOf(x, y, z);
    if (replaced === material && (this.damage.get(key) ?? 0) === damage) return;
    if (replaced !== material) this.writableChunk(this.layout.chunkOf(x, y, z))[placeInChunk(x, y, z)] = material;
    if (damage > 0) this.damage.set(key, damage);
    else this.damage.delete(key);
    for (const listener of this.listeners) listener(edit, replaced);
    this.onEdited?.(edit, replaced);
  }

  /** Calls the listener after every change, until the returned function is called. */
  onEdit(listener: EditListener): () => void {
    this.listeners.add(listener);
    return (): void => void this.listeners.delete(listener);
  }

  /** Frees the arrays of chunks that have come to hold one material. Worth a call after building a world. */
  compact(): void {
    this.chunks = this.chunks.map((chunk) =>
      typeof chunk !== 'number' && chunk.every((material) => material === chunk[0]) ? chunk[0] : chunk,
    );
  }

  private writableChunk(index: number): Uint8Array {
    const chunk = this.chunks[index];
    if (typeof chunk !== 'number') return chunk;
    const blocks = new Uint8Array(this.layout.blocksPerChunk).fill(chunk);
    this.chunks[index] = blocks;
    return blocks;
  }
}

function checkSize({ x, y, z }: Vec3): void {
  if (![x, y, z].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE)) {
    throw new RangeError(`A volume's sides must be whole numbers from 1 to ${LONGEST_SIDE}, not ${x} × ${y} × ${z}.`);
  }
  if (x * y * z > MOST_BLOCKS) {
    throw new RangeError(`A volume has at most ${MOST_BLOCKS} blocks, and ${x} × ${y} × ${z} is more.`);
  }
}
