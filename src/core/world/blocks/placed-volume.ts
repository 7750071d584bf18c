import { type Bounds, type Vec3, vec3 } from '../../vec3.ts';
import type { VoxelVolume } from './volume.ts';

/** Where a volume lies in the world. */
export interface Placement {
  /** The lowest corner of block (0, 0, 0). */
  readonly origin: Vec3;
  /** The side of a block, in metres. */
  readonly blockSize: number;
}

/** A volume in the world. Block coordinates go on beyond it. */
export class PlacedVolume implements Placement {
  readonly origin: Vec3;
  readonly blockSize: number;
  readonly bounds: Bounds;

  constructor(
    readonly volume: VoxelVolume,
    { origin, blockSize }: Placement,
  ) {
    this.origin = origin;
    this.blockSize = blockSize;
    this.bounds = { min: origin, max: this.pointAt(volume.size.x, volume.size.y, volume.size.z) };
  }

  /** The block that holds a point of the world. */
  blockAt(point: Vec3): Vec3 {
    const { origin, blockSize } = this;
    return vec3(
      Math.floor((point.x - origin.x) / blockSize),
      Math.floor((point.y - origin.y) / blockSize),
      Math.floor((point.z - origin.z) / blockSize),
    );
  }

  /** The point of the world at these block coordinates, which may have fractions. */
  pointAt(x: number, y: number, z: number): Vec3 {
    const { origin, blockSize } = this;
    return vec3(origin.x + x * blockSize, origin.y + y * blockSize, origin.z + z * blockSize);
  }

  centreOf({ x, y, z }: Vec3): Vec3 {
    return this.pointAt(x + 0.5, y + 0.5, z + 0.5);
  }

  boundsOf({ x, y, z }: Vec3): Bounds {
    return { min: this.pointAt(x, y, z), max: this.pointAt(x + 1, y + 1, z + 1) };
  }
}
