import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsShapeBox, PhysicsShapeContainer } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Bounds } from '../../core/vec3.ts';
import { mergedBoxes } from '../../core/world/blocks/merged-boxes.ts';
import type { VoxelVolume } from '../../core/world/blocks/volume.ts';
import { Collider } from '../physics/colliders.ts';

/**
 * Keeps a Havok body for each chunk of a volume; an edit rebuilds its own chunk at once. A body is made of merged
 * boxes, not of the chunk's mesh, because Havok's meshes are hollow.
 */
export class VoxelColliders {
  private readonly colliders = new Map<number, Collider>();
  /** Boxes of one size share a shape. */
  private readonly boxShapes = new Map<string, PhysicsShapeBox>();
  private readonly stopListening: () => void;

  constructor(
    private readonly scene: Scene,
    private readonly volume: VoxelVolume,
  ) {
    for (let chunk = 0; chunk < volume.layout.count; chunk++) this.rebuild(chunk);
    this.stopListening = volume.onEdit(({ x, y, z }, replaced) => {
      const wasSolid = volume.materials[replaced].durability > 0;
      if (wasSolid !== volume.isSolid(x, y, z)) this.rebuild(volume.layout.chunkOf(x, y, z));
    });
  }

  dispose(): void {
    this.stopListening();
    for (const collider of this.colliders.values()) collider.dispose();
    for (const shape of this.boxShapes.values()) shape.dispose();
    this.colliders.clear();
    this.boxShapes.clear();
  }

  private rebuild(chunk: number): void {
    this.colliders.get(chunk)?.dispose();
    this.colliders.delete(chunk);
    const boxes = mergedBoxes(this.volume, chunk);
    if (boxes.length === 0) return;
    const container = new PhysicsShapeContainer(this.scene);
    for (const box of boxes) {
      const { min, max } = box;
      const { x, y, z } = this.volume.pointAt((min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2);
      container.addChild(this.shapeOf(box), new Vector3(x, y, z));
    }
    this.colliders.set(chunk, new Collider(this.scene, container));
  }

  private shapeOf({ min, max }: Bounds): PhysicsShapeBox {
    const size = new Vector3(max.x - min.x, max.y - min.y, max.z - min.z).scaleInPlace(this.volume.blockSize);
    const key = size.toString();
    const shape =
      this.boxShapes.get(key) ?? new PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), size, this.scene);
    this.boxShapes.set(key, shape);
    return shape;
  }
}
