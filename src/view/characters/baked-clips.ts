import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Clip } from './clip.ts';
import type { Model } from './model.ts';
import { applyPose, createSkeleton } from './skeleton.ts';

const FLOATS_PER_TEXEL = 4;
const FLOATS_PER_MATRIX = 16;

/** Every frame of every clip as a row of bone matrices, for the vertex shader to read. */
export class BakedClips {
  readonly texture: RawTexture;
  private readonly firstRows = new Map<Clip, number>();

  constructor(scene: Scene, model: Model) {
    const clips = [...model.clips.values()];
    const rowCount = clips.reduce((sum, clip) => sum + clip.frames.length, 0);
    const rowFloats = model.joints.length * FLOATS_PER_MATRIX;
    const matrices = new Float32Array(rowCount * rowFloats);
    const skeleton = createSkeleton(scene, model);
    let row = 0;
    for (const clip of clips) {
      this.firstRows.set(clip, row);
      for (const frame of clip.frames) {
        applyPose(skeleton, frame);
        skeleton.prepare(true);
        matrices.set(skeleton.getTransformMatrices(null).subarray(0, rowFloats), row++ * rowFloats);
      }
    }
    skeleton.dispose();
    this.texture = RawTexture.CreateRGBATexture(
      matrices,
      rowFloats / FLOATS_PER_TEXEL,
      rowCount,
      scene,
      false,
      false,
      Constants.TEXTURE_NEAREST_SAMPLINGMODE,
      Constants.TEXTURETYPE_FLOAT,
    );
  }

  rowOf(clip: Clip, phase: number): number {
    return (this.firstRows.get(clip) ?? 0) + Math.round(phase * (clip.frames.length - 1));
  }
}
