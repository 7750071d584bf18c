import { clone, type Vec3 } from 'hotfoot/math';
import type { VoxelVolume } from '../../../core/world/blocks/volume.ts';

/** Remembers which blocks a round has touched, and what they were, so that the next round can start afresh. */
export class Wear {
  private readonly originals = new Map<number, { block: Vec3; material: number }>();
  readonly dispose: () => void;

  constructor(private readonly volume: VoxelVolume) {
    this.dispose = volume.onEdit((edit, replaced) => {
      const key = volume.keyOf(edit.x, edit.y, edit.z);
      if (!this.originals.has(key)) this.originals.set(key, { block: clone(edit), material: replaced });
    });
  }

  get blocks(): Vec3[] {
    return Array.from(this.originals.values(), ({ block }) => block);
  }

  isDamaged({ x, y, z }: Vec3): boolean {
    return this.volume.durabilityLeft(x, y, z) < this.volume.materialAt(x, y, z).durability;
  }

  undo(): void {
    for (const { block, material } of this.originals.values()) this.volume.set(block.x, block.y, block.z, material);
    this.originals.clear();
  }
}
