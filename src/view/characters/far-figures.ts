import { BakedVertexAnimationManager } from '@babylonjs/core/BakedVertexAnimation/bakedVertexAnimationManager.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { ATTRIBUTE_FLOATS, InstanceBatch, MATRIX_FLOATS } from '../effects/instance-batch.ts';
import { BakedClips } from './baked-clips.ts';
import type { Model } from './model.ts';
import type { Playhead } from './playhead.ts';
import { createSkeleton } from './skeleton.ts';
import type { Wardrobe } from './wardrobe.ts';

/** First row, last row, offset and speed. */
const SETTINGS = 'bakedVertexAnimationSettingsInstanced';
const FIRST_CAPACITY = 64;

/** Any number of figures in one draw call: thin instances, each showing one baked frame. */
export class FarFigures {
  readonly mesh: Mesh;
  private readonly baked: BakedClips;
  private readonly batch: InstanceBatch;
  private count = 0;

  constructor(scene: Scene, model: Model, wardrobe: Wardrobe) {
    this.baked = new BakedClips(scene, model);
    this.mesh = wardrobe.createMesh(`${model.kind}-far`, model.far ?? model.body, wardrobe.cloth);
    // The shader declares the joints of the vertices only for a mesh that has a skeleton.
    this.mesh.skeleton = createSkeleton(scene, model);
    this.mesh.bakedVertexAnimationManager = new BakedVertexAnimationManager(scene);
    this.mesh.bakedVertexAnimationManager.texture = this.baked.texture;
    this.batch = new InstanceBatch(this.mesh, SETTINGS, FIRST_CAPACITY);
  }

  add(playhead: Playhead): void {
    if (this.count === this.batch.capacity) this.batch.grow();
    const { matrices, attributes } = this.batch;
    const { position, heading, pitch, overlay, clip } = playhead;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    const dip = Math.sin(pitch);
    const level = Math.cos(pitch);
    const at = this.count * MATRIX_FLOATS;
    matrices[at] = cos;
    matrices[at + 2] = -sin;
    matrices[at + 4] = sin * dip;
    matrices[at + 5] = level;
    matrices[at + 6] = cos * dip;
    matrices[at + 8] = sin * level;
    matrices[at + 9] = -dip;
    matrices[at + 10] = cos * level;
    matrices[at + 12] = position.x;
    matrices[at + 13] = position.y;
    matrices[at + 14] = position.z;
    matrices[at + 15] = 1;

    // A baked frame cannot be split at the waist, so running legs win over an overlay.
    const row =
      overlay && playhead.overlayTakesLegs
        ? this.baked.rowOf(overlay, playhead.overlayPhase)
        : this.baked.rowOf(clip, playhead.phase);
    attributes[this.count * ATTRIBUTE_FLOATS] = row;
    attributes[this.count * ATTRIBUTE_FLOATS + 1] = row;
    this.count++;
  }

  /** Draws what was added since the last flush. */
  flush(): void {
    this.batch.draw(this.count);
    this.count = 0;
  }

  dispose(): void {
    this.mesh.skeleton?.dispose();
    this.mesh.dispose();
    this.baked.texture.dispose();
  }
}
