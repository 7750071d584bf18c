import type { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { BoundingInfo } from '@babylonjs/core/Culling/boundingInfo.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Animator } from './animator.ts';
import type { Model } from './model.ts';
import type { Playhead } from './playhead.ts';
import { applyPose, createSkeleton } from './skeleton.ts';
import type { Wardrobe } from './wardrobe.ts';

/** How far any pose reaches from the feet, in heights of the figure at rest. */
const POSE_REACH = 1.5;

/** A skinned mesh in full detail, posed by whichever playhead it is given. */
export class Figure {
  readonly mesh: Mesh;
  private readonly glow: Mesh | undefined;
  private readonly skeleton: Skeleton;
  private readonly animator: Animator;

  constructor(
    scene: Scene,
    model: Model,
    private readonly wardrobe: Wardrobe,
  ) {
    this.skeleton = createSkeleton(scene, model);
    this.animator = new Animator(model);
    this.mesh = wardrobe.createMesh(model.kind, model.body, wardrobe.cloth);
    this.glow = model.glow && wardrobe.createMesh(`${model.kind}-glow`, model.glow, wardrobe.glow);
    const reach = this.mesh.getBoundingInfo().maximum.y * POSE_REACH;
    for (const part of this.glow ? [this.mesh, this.glow] : [this.mesh]) {
      part.skeleton = this.skeleton;
      part.setBoundingInfo(new BoundingInfo(new Vector3(-reach, 0, -reach), new Vector3(reach, reach, reach)));
    }
    if (this.glow) {
      this.glow.parent = this.mesh;
      this.glow.setEnabled(true);
    }
  }

  show(playhead: Playhead, seconds: number): void {
    const { position, overlay } = playhead;
    this.animator.update(playhead, seconds);
    applyPose(this.skeleton, this.animator.pose);
    this.mesh.position.set(position.x, position.y, position.z);
    this.mesh.rotation.set(playhead.pitch, playhead.heading, playhead.roll);
    const isWarning = playhead.overlayPhase < (overlay?.windUp ?? 0);
    this.mesh.material = isWarning ? this.wardrobe.warning : this.wardrobe.cloth;
    if (!this.mesh.isEnabled(false)) this.mesh.setEnabled(true);
  }

  hide(): void {
    this.mesh.setEnabled(false);
    this.animator.forget();
  }

  dispose(): void {
    this.mesh.dispose();
    this.skeleton.dispose();
  }
}
