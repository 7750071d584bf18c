import { PROOF_MARGIN } from '../../motor/body-shapes.ts';
import type { Profile } from '../../motor/profile.ts';
import { type Vec3, vec3 } from '../../vec3.ts';
import type { VoxelVolume } from '../../world/blocks/volume.ts';

/** Room on each side of a body in the hole that it digs. */
const ELBOW_ROOM = 2 * PROOF_MARGIN;

/**
 * The holes in which a body could stand, dug or not. They lie in square columns just wide enough for it. A stance is
 * a column and the layer of blocks that the feet are in, as one number.
 */
export class Stances {
  /** The side of a column and the height of a body, in blocks. */
  readonly width: number;
  readonly height: number;
  readonly count: number;
  private readonly alongX: number;
  private readonly alongZ: number;
  private readonly columns: number;

  constructor(
    private readonly volume: VoxelVolume,
    profile: Profile,
  ) {
    this.width = Math.ceil((2 * (profile.radius + ELBOW_ROOM)) / volume.blockSize);
    this.height = Math.ceil((profile.height + ELBOW_ROOM) / volume.blockSize);
    this.alongX = Math.ceil(volume.size.x / this.width) | 0;
    this.alongZ = Math.ceil(volume.size.z / this.width) | 0;
    this.columns = this.alongX * this.alongZ;
    // One can stand on the top layer.
    this.count = this.columns * (volume.size.y + 1);
  }

  at(column: number, layer: number): number {
    return layer * this.columns + column;
  }

  columnOf(stance: number): number {
    return stance % this.columns;
  }

  layerOf(stance: number): number {
    return (stance / this.columns) | 0;
  }

  /** Undefined beyond the volume. */
  columnBeside(column: number, dx: number, dz: number): number | undefined {
    return this.columnAt((column % this.alongX) + dx, ((column / this.alongX) | 0) + dz);
  }

  /** The stance of feet at this point of the world, if they are within the volume. */
  under(x: number, y: number, z: number): number | undefined {
    const { origin, blockSize, size } = this.volume;
    const side = this.width * blockSize;
    const column = this.columnAt(Math.floor((x - origin.x) / side), Math.floor((z - origin.z) / side));
    const layer = Math.round((y - origin.y) / blockSize);
    return column === undefined || layer < 0 || layer > size.y ? undefined : this.at(column | 0, layer | 0);
  }

  feetOf(stance: number, out: Vec3 = vec3()): Vec3 {
    const { origin, blockSize } = this.volume;
    const column = this.columnOf(stance);
    out.x = origin.x + (this.firstX(column) + this.width / 2) * blockSize;
    out.y = origin.y + this.layerOf(stance) * blockSize;
    out.z = origin.z + (this.firstZ(column) + this.width / 2) * blockSize;
    return out;
  }

  /** Whether the block under the middle of the feet is solid. */
  hasFloor(column: number, layer: number): boolean {
    const middle = this.width >> 1;
    return this.volume.isSolid(this.firstX(column) + middle, layer - 1, this.firstZ(column) + middle);
  }

  /** The durability in a column from layer `low` up to, but not in, `high`. Adds its blocks to `blocks`, top first. */
  durabilityIn(column: number, low: number, high: number, blocks?: Vec3[]): number {
    const firstX = this.firstX(column);
    const firstZ = this.firstZ(column);
    let durability = 0;
    for (let y = high - 1; y >= low; y--) {
      for (let z = firstZ; z < firstZ + this.width; z++) {
        for (let x = firstX; x < firstX + this.width; x++) {
          const left = this.volume.durabilityLeft(x, y, z);
          durability += left;
          if (left > 0) blocks?.push(vec3(x, y, z));
        }
      }
    }
    return durability;
  }

  private columnAt(x: number, z: number): number | undefined {
    return x >= 0 && z >= 0 && x < this.alongX && z < this.alongZ ? z * this.alongX + x : undefined;
  }

  private firstX(column: number): number {
    return (column % this.alongX) * this.width;
  }

  private firstZ(column: number): number {
    return ((column / this.alongX) | 0) * this.width;
  }
}
