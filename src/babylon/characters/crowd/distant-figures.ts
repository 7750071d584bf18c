import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { BakedVertexAnimationManager } from '@babylonjs/core/BakedVertexAnimation/bakedVertexAnimationManager.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { grown } from '../../../core/typed-arrays.ts';
import type { Clip } from '../clips/clip.ts';
import type { Playhead } from '../playback/playhead.ts';
import type { PreparedModel } from '../prepare-model.ts';
import { FigureSpace } from '../rig/figure-space.ts';
import { PoseWriter } from '../rig/pose-writer.ts';
import type { ModelCopy } from './copy-model.ts';

/** First row, last row, offset and speed. */
const SETTINGS = 'bakedVertexAnimationSettingsInstanced';
const SETTINGS_FLOATS = 4;
const MATRIX_FLOATS = 16;
const FLOATS_PER_TEXEL = 4;
const FIRST_CAPACITY = 64;

/** Any number of figures in one draw call a mesh: thin instances, each showing one baked frame. */
export class DistantFigures {
  readonly meshes: readonly Mesh[];
  private readonly firstRows = new Map<Clip, number>();
  private readonly mirror: number;
  private matrices = new Float32Array(FIRST_CAPACITY * MATRIX_FLOATS);
  private settings = new Float32Array(FIRST_CAPACITY * SETTINGS_FLOATS);
  private count = 0;

  /** `skinned` are meshes of `copy`, which is posed to bake the frames. */
  constructor(prepared: PreparedModel, copy: ModelCopy, skinned: readonly Mesh[]) {
    const { measurement, chooser } = prepared;
    this.mirror = measurement.mirror;
    let rowCount = 0;
    for (const clip of chooser.clips.values()) {
      this.firstRows.set(clip, rowCount);
      rowCount += clip.frames.length;
    }
    const textures = skinned.length > 0 ? bakeFrames(prepared, copy, skinned) : [];
    this.meshes = skinned.map((source, index) => createInstanced(source, textures[index]));
    this.bind();
  }

  add(playhead: Playhead): void {
    if (this.count * MATRIX_FLOATS === this.matrices.length) this.grow();
    const { matrices, settings, mirror } = this;
    const { position, heading, pitch, overlay, clip } = playhead;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    const dip = Math.sin(pitch);
    const level = Math.cos(pitch);
    const at = this.count * MATRIX_FLOATS;
    matrices[at] = cos * mirror;
    matrices[at + 2] = -sin * mirror;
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
        ? this.rowOf(overlay, playhead.overlayPhase)
        : this.rowOf(clip, playhead.phase);
    settings[this.count * SETTINGS_FLOATS] = row;
    settings[this.count * SETTINGS_FLOATS + 1] = row;
    this.count++;
  }

  /** Draws what was added since the last flush. */
  flush(): void {
    const { count } = this;
    this.count = 0;
    for (const mesh of this.meshes) {
      // With no instances Babylon would draw the mesh itself.
      if (mesh.isEnabled(false) !== count > 0) mesh.setEnabled(count > 0);
      if (count === 0) continue;
      mesh.thinInstanceCount = count;
      mesh.thinInstanceBufferUpdated('matrix');
      mesh.thinInstanceBufferUpdated(SETTINGS);
    }
  }

  dispose(): void {
    for (const mesh of this.meshes) {
      mesh.bakedVertexAnimationManager?.texture?.dispose();
      mesh.dispose();
    }
  }

  private rowOf(clip: Clip, phase: number): number {
    return (this.firstRows.get(clip) ?? 0) + Math.round(phase * (clip.frames.length - 1));
  }

  private grow(): void {
    this.matrices = grown(this.matrices, 2 * this.matrices.length);
    this.settings = grown(this.settings, 2 * this.settings.length);
    this.bind();
  }

  private bind(): void {
    for (const mesh of this.meshes) {
      mesh.thinInstanceSetBuffer('matrix', this.matrices, MATRIX_FLOATS, false);
      mesh.thinInstanceSetBuffer(SETTINGS, this.settings, SETTINGS_FLOATS, false);
    }
  }
}

/** For each mesh, every frame of every clip as a row of bone matrices that lead to figure space. */
function bakeFrames({ measurement, chooser }: PreparedModel, copy: ModelCopy, skinned: readonly Mesh[]): RawTexture[] {
  const frames = [...chooser.clips.values()].flatMap((clip) => clip.frames);
  const writer = new PoseWriter(measurement, copy.tree);
  const space = new FigureSpace(measurement.mirror);
  space.place(copy.model.getAbsolutePosition(), 0);
  const worldToFigure = Matrix.Invert(space.matrix);
  const skeletons = new Set(skinned.map(({ skeleton }) => skeleton));
  const bone = new Matrix();
  const tables = skinned.map((mesh) => {
    const rowFloats = (mesh.skeleton?.bones.length ?? 0) * MATRIX_FLOATS;
    const toFigure = mesh.computeWorldMatrix(true).multiply(worldToFigure);
    return { mesh, rowFloats, toFigure, numbers: new Float32Array(frames.length * rowFloats) };
  });
  for (const [row, frame] of frames.entries()) {
    writer.write(frame, space);
    for (const skeleton of skeletons) skeleton?.prepare(true);
    for (const { mesh, rowFloats, toFigure, numbers } of tables) {
      const posed = mesh.skeleton?.getTransformMatrices(mesh) ?? [];
      for (let at = 0; at < rowFloats; at += MATRIX_FLOATS) {
        Matrix.FromArrayToRef(posed, at, bone).multiplyToArray(toFigure, numbers, row * rowFloats + at);
      }
    }
  }
  const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
  return tables.map(({ mesh, rowFloats, numbers }) => {
    const width = rowFloats / FLOATS_PER_TEXEL;
    return RawTexture.CreateRGBATexture(numbers, width, frames.length, mesh.getScene(), false, false, nearest, float);
  });
}

function createInstanced(source: Mesh, frames: RawTexture): Mesh {
  const scene = source.getScene();
  const mesh = new Mesh(`${source.name} (distant)`, scene);
  // Instance buffers belong to a geometry, so it cannot be shared.
  VertexData.ExtractFromMesh(source, true, true).applyToMesh(mesh);
  mesh.material = source.material;
  mesh.numBoneInfluencers = source.numBoneInfluencers;
  mesh.receiveShadows = source.receiveShadows;
  // Babylon turns the faces of a mirrored mesh round, but cannot see a mirror in the instances.
  const isMirrored = source.getWorldMatrix().determinant() < 0;
  mesh.sideOrientation = isMirrored ? 1 - source.sideOrientation : source.sideOrientation;
  // The shader declares the joints of the vertices only for a mesh that has a skeleton.
  mesh.skeleton = source.skeleton;
  mesh.bakedVertexAnimationManager = new BakedVertexAnimationManager(scene);
  mesh.bakedVertexAnimationManager.texture = frames;
  mesh.isPickable = false;
  // Bounding instances that all move costs more than drawing them.
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.doNotSyncBoundingInfo = true;
  mesh.setEnabled(false);
  return mesh;
}
