import { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import { vec3 } from 'hotfoot/math';
import { STEP_X, STEP_Y, STEP_Z, STRAIGHT_STEPS } from '../../core/search/voxels/steps.ts';
import { type ChunkMesh, meshChunk } from '../../core/world/blocks/chunk-mesh.ts';
import { AIR } from '../../core/world/blocks/material.ts';
import type { BlockEdit, VoxelVolume } from '../../core/world/blocks/volume.ts';
import { Effects } from '../effects/effects.ts';
import type { Environment } from '../scenery/environment.ts';
import { grainMaterial } from '../scenery/materials.ts';
import { atlasPoint, BLOCK_ATLAS } from './block-atlas.ts';
import { Cracks } from './cracks.ts';

/** The light that reaches a corner, by how many blocks crowd it. */
const CORNER_LIGHT = [1, 0.82, 0.68, 0.56];
const VERTICES_PER_FACE = 4;
const CHIPS_PER_HIT = 5;
const CHIPS_PER_BREAK = 22;
/** More breaks than this between two frames are a level being put back, not blows. */
const MOST_BURSTS_PER_FRAME = 12;

/** Draws a volume, a mesh for each chunk, and follows its edits with cracks and debris. */
export class VoxelView {
  private readonly meshes = new Map<number, Mesh>();
  private readonly staleChunks = new Set<number>();
  private readonly blows: Array<{ edit: BlockEdit; material: number }> = [];
  private readonly material: Material;
  private readonly cracks: Cracks;
  private readonly effects: Effects;
  private readonly stopListening: () => void;

  constructor(
    private readonly environment: Environment,
    private readonly volume: VoxelVolume,
  ) {
    const { scene } = environment;
    this.material = grainMaterial(scene, 'blocks', BLOCK_ATLAS);
    this.cracks = new Cracks(scene, volume);
    this.effects = new Effects(scene);
    for (let chunk = 0; chunk < volume.layout.count; chunk++) this.remesh(chunk);
    this.stopListening = volume.onEdit((edit, replaced) => this.note(edit, replaced));
  }

  /** Call before each frame, with the game time since the last. */
  update(seconds: number): void {
    for (const chunk of this.staleChunks) this.remesh(chunk);
    this.staleChunks.clear();
    this.cracks.update();
    const blows = this.blows.splice(0);
    if (blows.length <= MOST_BURSTS_PER_FRAME) for (const { edit, material } of blows) this.throwDebris(edit, material);
    this.effects.update(seconds);
  }

  dispose(): void {
    this.stopListening();
    for (const mesh of this.meshes.values()) mesh.dispose();
    this.material.dispose(false, true);
    this.cracks.dispose();
    this.effects.dispose();
  }

  private note(edit: BlockEdit, replaced: number): void {
    this.cracks.note(edit);
    if (edit.damage > 0 || edit.material === AIR) this.blows.push({ edit, material: replaced });
    if (edit.material === replaced) return;
    for (const chunk of this.volume.layout.chunksAround(edit)) this.staleChunks.add(chunk);
  }

  private throwDebris(edit: BlockEdit, material: number): void {
    const [r, g, b] = this.volume.materials[material].colour;
    const { volume, effects } = this;
    const { x, y, z } = edit;
    if (edit.material === AIR) {
      effects.burst(volume.centreOf(edit), { r, g, b }, CHIPS_PER_BREAK);
      effects.dust(volume.pointAt(x + 0.5, y, z + 0.5), volume.blockSize);
      return;
    }
    // The block still stands, and would hide chips that came from its middle.
    for (const step of STRAIGHT_STEPS) {
      const [dx, dy, dz] = [STEP_X[step], STEP_Y[step], STEP_Z[step]];
      if (volume.isSolid(x + dx, y + dy, z + dz)) continue;
      effects.burst(volume.centreOf(vec3(x + dx / 2, y + dy / 2, z + dz / 2)), { r, g, b }, CHIPS_PER_HIT);
    }
  }

  private remesh(chunk: number): void {
    this.meshes.get(chunk)?.dispose();
    this.meshes.delete(chunk);
    const faces = meshChunk(this.volume, chunk);
    if (faces.indices.length === 0) return;
    const mesh = new Mesh('chunk', this.environment.scene);
    this.paint(faces).applyToMesh(mesh);
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.material = this.material;
    mesh.isPickable = false;
    mesh.receiveShadows = true;
    mesh.freezeWorldMatrix();
    this.environment.addStillShadowCaster(mesh);
    this.meshes.set(chunk, mesh);
  }

  private paint({ positions, normals, indices, uvs: onFace, crowding, materials }: ChunkMesh): VertexData {
    const colors: number[] = [];
    const uvs: number[] = [];
    crowding.forEach((blocks, vertex) => {
      const { name, colour } = this.volume.materials[materials[Math.floor(vertex / VERTICES_PER_FACE)]];
      const light = CORNER_LIGHT[blocks];
      colors.push(colour[0] * light, colour[1] * light, colour[2] * light, 1);
      uvs.push(...atlasPoint(name, onFace[2 * vertex], onFace[2 * vertex + 1]));
    });
    return Object.assign(new VertexData(), { positions, normals, indices, colors, uvs });
  }
}
