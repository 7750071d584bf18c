import type { BlockColliders } from '../core/agents/block-world.ts';
import { type Bounds, vec3 } from '../core/vec3.ts';
import { mergedBoxes } from '../core/world/blocks/merged-boxes.ts';
import type { PlacedVolume } from '../core/world/blocks/placed-volume.ts';
import { IDENTITY } from '../core/world/geometry/pose.ts';
import { PLAIN_SURFACE } from '../core/world/probe.ts';
import type { Part, Solid } from '../core/world/solid.ts';
import type { HavokLevel } from './level.ts';
import type { Collider } from './world.ts';

/**
 * A solid for each chunk of a volume, made of merged boxes, since Havok's meshes are hollow. They are not fixtures,
 * whose every change has their whole bounds rebaked: whoever edits a block rebakes around that block alone.
 */
export class ChunkColliders implements BlockColliders {
  private readonly chunks = new Map<number, { baked: Collider; live: Collider }>();

  constructor(
    private readonly level: HavokLevel,
    private readonly placed: PlacedVolume,
    private readonly onDispose: () => void,
  ) {
    for (let chunk = 0; chunk < placed.volume.layout.count; chunk++) this.rebuild(chunk);
  }

  rebuild(chunk: number): void {
    const { level, placed } = this;
    this.remove(chunk);
    const parts = mergedBoxes(placed.volume, chunk).map((box) => this.partOf(box));
    if (parts.length === 0) return;
    const pose = { position: placed.origin, rotation: IDENTITY.rotation };
    const solid: Solid = { shape: { kind: 'group', parts }, pose, surface: PLAIN_SURFACE };
    this.chunks.set(chunk, { baked: level.baked.add(solid), live: level.live.add(solid) });
  }

  setBaked(isBaked: boolean): void {
    for (const { baked } of this.chunks.values()) baked.setEnabled(isBaked);
  }

  dispose(): void {
    for (const chunk of this.chunks.keys()) this.remove(chunk);
    this.onDispose();
  }

  private remove(chunk: number): void {
    const colliders = this.chunks.get(chunk);
    colliders?.baked.dispose();
    colliders?.live.dispose();
    this.chunks.delete(chunk);
  }

  private partOf({ min, max }: Bounds): Part {
    const { blockSize } = this.placed;
    const size = vec3((max.x - min.x) * blockSize, (max.y - min.y) * blockSize, (max.z - min.z) * blockSize);
    const position = vec3(
      min.x * blockSize + size.x / 2,
      min.y * blockSize + size.y / 2,
      min.z * blockSize + size.z / 2,
    );
    return { shape: { kind: 'box', size }, pose: { ...IDENTITY, position } };
  }
}
